"""What an action brought about, in order. Motion and sound are made from these."""

from dataclasses import dataclass

from minz_game.rules.actions import Roll
from minz_game.rules.paths import Path
from minz_game.rules.squares import Place


@dataclass(frozen=True, slots=True)
class RolledForStart:
    player: int
    face: int


@dataclass(frozen=True, slots=True)
class TiedForStart:
    players: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class WonStart:
    player: int


@dataclass(frozen=True, slots=True)
class Rolled:
    dice: Roll


@dataclass(frozen=True, slots=True)
class CatWalked:
    player: int
    route: Path


@dataclass(frozen=True, slots=True)
class Ate:
    player: int


@dataclass(frozen=True, slots=True)
class BowlMoved:
    start: Place
    end: Place


@dataclass(frozen=True, slots=True)
class DogWalked:
    route: Path


@dataclass(frozen=True, slots=True)
class Caught:
    players: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class CatSent:
    player: int
    start: Place
    end: Place


@dataclass(frozen=True, slots=True)
class CatShutIn:
    player: int


@dataclass(frozen=True, slots=True)
class DogShutIn:
    pass


@dataclass(frozen=True, slots=True)
class DogNapped:
    """Sleepy Bello sleeps through a high roll."""


@dataclass(frozen=True, slots=True)
class DogAte:
    """Bello takes a fish after a catch in Together, and carries it along this route."""

    route: Path
    """It ends on his rug. If he eats where he is, it is that one square."""


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[int, ...]


Event = (
    RolledForStart
    | TiedForStart
    | WonStart
    | Rolled
    | CatWalked
    | Ate
    | BowlMoved
    | DogWalked
    | Caught
    | CatSent
    | CatShutIn
    | DogShutIn
    | DogNapped
    | DogAte
    | GameEnded
)
Events = tuple[Event, ...]
