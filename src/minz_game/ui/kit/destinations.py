"""Where a scene can ask to go next. The scene stack goes there.

A scene is asked for by the `Control` that leads to it, within `About` if it needs an argument.
One that the game opens by itself, or from several controls, has a class of its own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from minz_game.play.game.session import Session
from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.rules.puzzle import Puzzle
from minz_game.rules.setup import Setup
from minz_game.storage.files.rooms import ListedRoom
from minz_game.storage.formats.people import Person
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.storage.formats.wardrobe import Parcel
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line


class To(Enum):
    """The destinations that need no argument, and that no one control stands for."""

    BACK = auto()
    QUIT = auto()
    HOME = auto()
    WELCOME = auto()
    FIRST_LESSONS = auto()
    """The lessons, and then straight into a game."""


@dataclass(frozen=True)
class About:
    """The scene of a control, about one thing: the rule book about a game, for example."""

    control: Control
    subject: object
    """Its route matches it by its class."""


@dataclass(frozen=True)
class ToPlay:
    session: Session


@dataclass(frozen=True)
class ToPause:
    session: Session


@dataclass(frozen=True)
class ToBedtime:
    is_goodbye: bool = True
    """False if the cats were asleep before the game was started."""
    is_game_kept: bool = False


@dataclass(frozen=True)
class ToResult:
    session: Session


@dataclass(frozen=True)
class ToNewGame:
    """A game like this one, after any lessons that are due and the choice of Bello's temper."""

    game: Setup


@dataclass(frozen=True)
class ToUnwrap:
    parcel: Parcel
    opener: Person | None = None
    """Who gets the present, if the parcel is anybody's."""


@dataclass(frozen=True)
class ToReview:
    game: SavedGame
    plays_through: bool = False
    """Whether the game plays from its start at once."""


@dataclass(frozen=True)
class ToPath:
    """One person's path of puzzles."""

    person: Person


@dataclass(frozen=True)
class ToPuzzle:
    puzzle: Puzzle
    person: Person
    teaches: Chapter | None = None
    """The chapter whose idea it teaches, if it does."""
    is_from_a_file: bool = False
    """Such a puzzle is no part of anybody's progress."""


@dataclass(frozen=True)
class ToEditor:
    room: ListedRoom | None = None
    """The room to start from. None takes up the half-built one."""


@dataclass(frozen=True)
class ToMessage:
    picture: str
    text: str
    on_yes: "Reaction | None" = None
    """Makes the message a question."""
    badge: str = ""
    """A second, smaller picture."""
    line: Line | None = None
    """What the narrator says. With none, it sends for a grown-up."""


@dataclass(frozen=True)
class ToGate:
    behind: "Reaction"
    """What happens once a grown-up has opened it, or at once if it is not shut."""


@dataclass(frozen=True)
class BackThen:
    """Closes the scene, and goes on from the one below."""

    onward: "Destination | None"


ToScene = (
    To
    | Control
    | About
    | ToPlay
    | ToPause
    | ToBedtime
    | ToResult
    | ToNewGame
    | ToUnwrap
    | ToReview
    | ToPath
    | ToPuzzle
    | ToEditor
    | ToMessage
    | ToGate
)
Destination = ToScene | BackThen
Reaction = Callable[[], Destination | None]
