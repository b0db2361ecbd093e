"""The kinds of reason, and a reason with its numbers."""

from enum import Enum, auto
from typing import Final, NamedTuple

EQUAL_WITHIN: Final = 0.005
"""Moves whose shares of the win differ by no more than this are about equal."""


class Why(Enum):
    EATS = auto()
    CATCHES = auto()
    CLIMBS = auto()
    """The cat ends on a chair or the armchair."""
    SAFER = auto()
    """Fewer faces of the dog die reach the mover's cat."""
    FEEDS = auto()
    """More faces of the cat die let it eat."""
    HINDERS = auto()
    """Fewer faces let a rival's cat eat."""
    SHUTS_IN = auto()
    """More faces leave a rival's cat with no move."""
    NEARER = auto()
    """The mover's cat is fewer steps from the bowl."""
    FARTHER = auto()
    """A rival's cat is more steps from it."""
    ESCAPES = auto()
    """In Together, Bello misses the cat, which he would catch after another move."""
    AVOIDS_BAIT = auto()
    """In Together, the cat passes a fish up, since Bello would catch it wherever it ate."""
    HUDDLES = auto()
    """In Together, the cat ends on a friend's square."""
    BLOCKS_DOG = auto()
    """In Together, the bowl is put in Bello's way to the cat."""
    TRADES = auto()
    """In Together, the cat eats, and Bello then catches it."""
    NO_ESCAPE = auto()
    """In Together, Bello catches the cat after every move."""
    ONLY_MOVE = auto()
    ALL_EQUAL = auto()
    SOME_EQUAL = auto()
    """So many other moves are about as good."""


class Reason(NamedTuple):
    why: Why
    player: int
    """Whose cat it is about."""
    number: int = 0
    instead: tuple[int, int] | None = None
    """The least and the most that the number would be after the moves that it is compared with."""
