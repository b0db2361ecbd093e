"""One moment of a game, as a frozen and hashable value."""

from enum import Enum, auto
from typing import NamedTuple

from minz_game.rules import outcome
from minz_game.rules.actions import Roll
from minz_game.rules.board import Board
from minz_game.rules.setup import Seat, Setup
from minz_game.rules.squares import SOFA, Place, Tile


class Phase(Enum):
    """What the game is waiting for."""

    ROLL_FOR_START = auto()
    ROLL = auto()
    MOVE_CAT = auto()
    MOVE_BOWL = auto()
    MOVE_DOG = auto()
    SEND_CAT = auto()
    OVER = auto()


class Position(NamedTuple):
    """What can be seen on the table between two turns."""

    cats: tuple[Place, ...]
    eaten: tuple[int, ...]
    food: int
    dog: Place
    bowl: Place
    player: int


class GameState(NamedTuple):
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

    @property
    def board(self) -> Board:
        return self.setup.board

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
        """The players whose cats the dog has caught and who are yet to be sent home."""
        return self.cats_on(self.dog)

    @property
    def leaders(self) -> tuple[int, ...]:
        return outcome.leaders(self.eaten)

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""
        return self.leaders if self.phase is Phase.OVER else ()

    def cats_on(self, place: Place) -> tuple[int, ...]:
        return tuple(player for player, cat in enumerate(self.cats) if cat == place)


def first_state(setup: Setup) -> GameState:
    """Cats on the sofa, the dog on the rug, a full bowl, and nobody chosen to start."""
    return GameState(
        setup,
        cats=(SOFA,) * len(setup.seats),
        eaten=tuple(seat.head_start for seat in setup.seats),
        food=setup.food,
        dog=setup.board.square(Tile.RUG),
        bowl=setup.board.square(Tile.BOWL),
        player=0,
        phase=Phase.ROLL_FOR_START,
        contenders=tuple(range(len(setup.seats))),
    )


def state_at(setup: Setup, position: Position) -> GameState:
    """The game in this position, before the mover's roll."""
    return GameState(setup, *position)
