"""Every present, with its name. Its picture is the sprite `present-<key>`."""

from enum import Enum, unique

from minz_game.words.narration.line import Line


@unique
class Present(Enum):
    """The presents in the order of finding. Wardrobes rely on it: add a new one at the end."""

    PARTY_HAT = Line("A party hat!")
    BIG_BOW = Line("A big pink bow!")
    ROUND_GLASSES = Line("A pair of round glasses!")
    PIRATE_HAT = Line("A pirate's hat!")
    DUCKLING = Line("A little yellow duck!")
    WIZARD_HAT = Line("A wizard's hat!")
    FLOWER_WREATH = Line("A ring of flowers!")
    FIREFIGHTER_HELMET = Line("A firefighter's helmet!")
    UNICORN_HORN = Line("A unicorn's horn!")
    COWBOY_HAT = Line("A cowboy hat!")
    SUNGLASSES = Line("A pair of sunglasses!")
    CHEF_HAT = Line("A chef's hat!")
    FROG_HAT = Line("A green frog hat!")
    BUTTERFLY = Line("A blue butterfly!")
    TOP_HAT = Line("A purple top hat!")
    STRAWBERRY_HAT = Line("A strawberry hat!")
    DIVING_MASK = Line("A diving mask!")
    BOBBLE_HAT = Line("A warm woolly hat!")
    ANTLERS = Line("A reindeer's antlers!")
    SUN_HAT = Line("A straw hat for the sun!")
    PROPELLER_CAP = Line("A cap with a propeller!")
    TOADSTOOL_HAT = Line("A spotty mushroom hat!")
    FLOWER_GLASSES = Line("A pair of flower glasses!")
    PAPER_HAT = Line("A little paper boat!")
    BEE_FEELERS = Line("A bumblebee's feelers!")
    VIKING_HELMET = Line("A Viking's helmet!")
    CUPCAKE = Line("A cupcake with a cherry!")
    BERET = Line("A painter's hat!")
    RAINBOW = Line("A little rainbow!")
    SUNFLOWER = Line("A big sunflower!")

    @property
    def key(self) -> str:
        return self.name.lower().replace("_", "-")

    @property
    def picture(self) -> str:
        return f"present-{self.key}"

    @property
    def line(self) -> Line:
        return self.value


PRESENTS = tuple(Present)
