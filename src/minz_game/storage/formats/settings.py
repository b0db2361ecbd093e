"""What the family has chosen, remembered from one start to the next."""

from dataclasses import dataclass, field

from minz_game.presentation.languages import Language
from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Cat, PlayedBy, Seat


def _first_seats() -> tuple[Seat, ...]:
    return tuple(Seat(cat, PlayedBy.PERSON if cat is Cat.MINZ else PlayedBy.FRIEND) for cat in Cat)


@dataclass(frozen=True)
class ChildAids:
    """What a small child's seat brings, unless a grown-up has said otherwise."""

    short_game: bool = True
    stops_early: bool = True
    helper: bool = True


@dataclass(frozen=True)
class Settings:
    language: Language | None = None
    """None follows the system."""
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    volume: int = 70
    """From 0 to 100."""
    muted: bool = False
    narration: Narration = Narration.FOR_CHILDREN
    show_dog_reach: bool = False
    full_screen: bool = False
    seats: tuple[Seat, ...] = field(default_factory=_first_seats)
    """One for each of the five cats, in their order, so that a sleeping cat keeps its name."""
    asleep: frozenset[Cat] = frozenset({Cat.LUNA, Cat.COCO, Cat.HUGO})
    house_rules: HouseRules = field(default_factory=HouseRules)
    child_aids: ChildAids = field(default_factory=ChildAids)
    gate: bool = False
    """The gate is shut even though nobody is a small child."""
    first_start: bool = False
    """The two pictures of the first start have been shown, and neither has been chosen."""
    real_dice: bool = False
    room: str = ""
    """The key of the chosen room. Empty, or unknown, means the living room."""
    last_game_since: int = 0
    """When a grown-up called the last game, in seconds since 1970. 0 if nobody has."""
    sleeping_since: int = 0
    """When the cats went to sleep, in seconds since 1970. 0 if they are up."""
