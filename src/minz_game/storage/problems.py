"""What can be wrong with a file, as data. `words.problems` puts it into words."""

import json
from collections.abc import Sized
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Final

from minz_game.rules.room_checks import RoomProblem

MAX_MEGABYTES: Final = 5
MAX_BYTES: Final = MAX_MEGABYTES * 1_000_000


class Fault(Enum):
    NO_FILE = auto()
    UNREADABLE = auto()
    TOO_LARGE = auto()
    TOO_DEEP = auto()
    EMPTY = auto()
    NOT_TEXT = auto()
    NOT_JSON = auto()
    CUT_OFF = auto()
    TRAILING_COMMA = auto()
    REPEATED_KEY = auto()
    UNKNOWN_KEY = auto()
    MISSING_KEY = auto()
    WRONG_VALUE = auto()
    WRONG_COUNT = auto()
    NAME_TOO_LONG = auto()
    NEWER_FORMAT = auto()
    NOT_A_ROOM = auto()
    NOT_A_GAME = auto()
    TOO_MANY_ACTIONS = auto()
    ILLEGAL_MOVE = auto()
    NOT_A_PUZZLE = auto()
    IS_A_PUZZLE = auto()
    NO_SUCH_SQUARE = auto()
    ON_FURNITURE = auto()
    SHARED_SQUARE = auto()
    TOO_MANY_WAYS = auto()
    # Only a position sent to `analyse` can have these.
    MISPLACED = auto()
    NO_FOOD = auto()


@dataclass(frozen=True)
class Problem:
    """A fault, with as much of its place as is known. Numbers count from 1."""

    fault: Fault
    key: str = ""
    """The way to a value, such as `setup.seats[0].name`."""
    line: int = 0
    column: int = 0
    move: int = 0
    found: str = ""
    expected: str = ""
    """What would do, written as in a file so that it needs no translation: `true, false`."""
    letter: str = ""
    """The furniture that is in the way, as it is written in a room's rows."""


def wrong_value(key: str, found: object, expected: str) -> Problem:
    written = json.dumps(found, ensure_ascii=False)
    return Problem(Fault.WRONG_VALUE, key, found=written, expected=expected)


class InputError(Exception):
    """Something that was read cannot be used."""

    def __init__(self, *problems: Problem | RoomProblem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def has(self, *faults: Fault) -> bool:
        return any(problem.fault in faults for problem in self.problems)


class FileError(InputError):
    """A file cannot be used."""

    def __init__(self, path: Path, *problems: Problem | RoomProblem) -> None:
        super().__init__(*problems)
        self.path = path

    @property
    def is_damage(self) -> bool:
        """False for a file that may be sound: out of reach, or from a release with other rules."""
        return not self.has(Fault.NO_FILE, Fault.UNREADABLE, Fault.NEWER_FORMAT, Fault.ILLEGAL_MOVE)


def check_length(key: str, items: Sized, least: int, most: int) -> None:
    if not least <= len(items) <= most:
        expected = f"{least} … {most}" if least < most else str(most)
        raise InputError(Problem(Fault.WRONG_COUNT, key, found=str(len(items)), expected=expected))
