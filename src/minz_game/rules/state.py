"""One moment of a game, as a frozen and hashable value."""

from enum import Enum, auto
from typing import NamedTuple

from minz_game.presentation.terminal import printable
from minz_game.rules.actions import Roll
from minz_game.rules.board import Board
from minz_game.rules.outcome import Outcome
from minz_game.rules.position import Position
from minz_game.rules.setup import Seat, Setup
from minz_game.rules.squares import Place


class Phase(Enum):
    """What the game is waiting for."""

    ROLL_FOR_START = auto()
    ROLL = auto()
    MOVE_CAT = auto()
    MOVE_BOWL = auto()
    MOVE_DOG = auto()
    SEND_CAT = auto()
    OVER = auto()


class Actor(Enum):
    """Who takes the next action."""

    SEAT = auto()
    """The seat of `state.player` chooses it."""
    DICE = auto()
    BELLO = auto()
    """He plays by himself, and his move is the one legal action."""
    NOBODY = auto()


class GameState(NamedTuple):
    """The set-up, the position and how far the turn has come. `apply` makes the next one."""

    setup: Setup
    cats: tuple[Place, ...]
    eaten: tuple[int, ...]
    food: int
    dog: Place
    bowl: Place
    player: int
    phase: Phase = Phase.ROLL
    dice: Roll | None = None
    """This turn's roll, once it is made."""
    contenders: tuple[int, ...] = ()
    """Who is in this round of rolling for the start."""
    start_faces: tuple[int, ...] = ()
    """What the first of the contenders have rolled."""
    actions_taken: int = 0
    rolls_made: int = 0
    """How many of those actions were rolls, the rolls for the start included."""
    dog_eaten: int = 0
    """Bello's fish. He takes none in a race."""
    outcome: Outcome | None = None
    """None until the game is over."""

    @property
    def board(self) -> Board:
        return self.setup.board

    @property
    def rows(self) -> tuple[str, ...]:
        """The room's rows, in the letters of its file."""
        return self.setup.board.rows

    @property
    def seat(self) -> Seat:
        """The mover's seat."""
        return self.setup.seats[self.player]

    @property
    def cat(self) -> Place:
        """Where the mover's cat is."""
        return self.cats[self.player]

    @property
    def position(self) -> Position:
        return Position(self.cats, self.eaten, self.food, self.dog, self.bowl, self.player)

    @property
    def caught(self) -> tuple[int, ...]:
        """The players whose cats the dog has caught and who are yet to be sent to a refuge."""
        return self.cats_on(self.dog)

    @property
    def winners(self) -> tuple[int, ...]:
        """The players who have won. It is empty until the end, and if no cat has won."""
        return self.outcome.winners if self.outcome else ()

    def with_cat_on(self, player: int, place: Place) -> "GameState":
        return self._replace(cats=(*self.cats[:player], place, *self.cats[player + 1 :]))

    def cats_on(self, place: Place) -> tuple[int, ...]:
        return tuple(player for player, cat in enumerate(self.cats) if cat == place)

    def __str__(self) -> str:
        """Draws the room with its pieces, and says how the game stands."""
        seats, temper = self.setup.seats, self.setup.together
        names = [printable(seat.name) or seat.cat.title() for seat in seats]
        cats = {place: str(player) for player, place in enumerate(self.cats, start=1)}
        lines = [self.board.drawing(cats | {self.dog: "D", self.bowl: "F"})]
        for player, seat in enumerate(seats):
            where = f"on {self.cats[player]}, has eaten {self.eaten[player]}"
            lines.append(f"{player + 1}  {names[player]} ({seat.played_by}) {where}")
        dog = (
            f"({temper}) on {self.dog}, has eaten {self.dog_eaten}" if temper else f"on {self.dog}"
        )
        lines += f"D  Bello {dog}", f"F  the bowl on {self.bowl}, with {self.food} left"
        if self.outcome:
            winners = " and ".join(names[player] for player in self.winners) or "Bello"
            return "\n".join([*lines, f"Won by {winners}."])
        dice = f" with the dice {self.dice.cat} and {self.dice.dog}" if self.dice else ""
        waits_for = self.phase.name.lower().replace("_", " ")
        return "\n".join([*lines, f"Next: {names[self.player]}, {waits_for}{dice}."])
