"""How a game ended, and who won. Only `rules/` makes an outcome."""

from enum import Enum, auto
from typing import NamedTuple


class Ending(Enum):
    """Why a game ended."""

    BOWL_EMPTY = auto()
    FINISHED_EARLY = auto()
    """The players stopped, and counted the fish."""
    TOO_LONG = auto()
    """The game has as many actions as a file may hold."""
    OUT_OF_ROLLS = auto()
    """The last of a set-up's given rolls has been played."""
    CAUGHT = auto()
    """Bello has caught a cat in a puzzle."""


class Outcome(NamedTuple):
    ending: Ending
    winners: tuple[int, ...]
    """The players who have won. It is empty if Bello has won, or a puzzle has failed."""
    shares: tuple[float, ...]
    """Each player's share of the win. Rivals split a tie; in a team, each has all of it."""
