"""What is settled before a game: the room, the seats and the house rules."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from minz_game.presentation.portraits import Portrait
from minz_game.rules.actions import Roll
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules, house_rule, rules_in_force
from minz_game.rules.position import Position


class Cat(StrEnum):
    MINZ = "minz"
    MAUNZ = "maunz"
    LUNA = "luna"
    COCO = "coco"
    HUGO = "hugo"


class PlayedBy(StrEnum):
    """A person, or the level of a computer."""

    PERSON = "person"
    FRIEND = "friend"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


FIXED_LEVELS: Final = (PlayedBy.EASY, PlayedBy.MEDIUM, PlayedBy.HARD)
"""Those that play alike against anyone, weakest first. They need see only the position."""
LEVELS: Final = (PlayedBy.FRIEND, *FIXED_LEVELS)


class Temper(StrEnum):
    """How Bello plays by himself in Together, mildest first."""

    SLEEPY = "sleepy"
    PLAYFUL = "playful"
    HUNGRY = "hungry"


@dataclass(frozen=True)
class Seat:
    """Who plays one cat in one game, and with which aids."""

    cat: Cat
    played_by: PlayedBy = PlayedBy.PERSON
    name: str = ""
    """What the player typed. Empty for the cat's own name."""
    stops_early: bool = house_rule(False, True)
    """This cat may stop early beside the bowl, and eat."""
    head_start: int = house_rule(0, 1, 2, 3)
    """Pieces that count as eaten from the start, extra to the bowl's."""
    helper: bool = False
    """The dull choices are made for this person. No rule depends on it."""
    small_child: bool = False
    """This person is spoken to, and counts the steps. No rule depends on it."""
    portrait: Portrait | None = None
    """None for the portrait that usually goes with the cat."""
    person: str = ""
    """The id of the family's person who sits here. It is empty for a guest or a computer."""
    danger_marks: bool = False
    """In Together, this person is shown where Bello would catch. No rule depends on it."""

    @property
    def is_person(self) -> bool:
        """Whether the moves come from outside the game, and not from one of its levels."""
        return self.played_by is PlayedBy.PERSON

    @property
    def is_small_child(self) -> bool:
        """False while a computer has taken the seat over."""
        return self.small_child and self.is_person


@dataclass(frozen=True)
class GivenStart:
    """The position that a lesson or a puzzle begins in, and all of its rolls in order."""

    position: Position
    rolls: tuple[Roll, ...]


@dataclass(frozen=True)
class Setup:
    """All that is settled before a game's first roll."""

    board: Board
    seats: tuple[Seat, ...]
    house_rules: HouseRules = field(default_factory=HouseRules)
    real_dice: bool = False
    """People roll dice of their own and enter the faces. No rule depends on it."""
    together: Temper | None = None
    """Bello's temper in a game of Together. None is the race."""
    given: GivenStart | None = None

    @property
    def has_small_child(self) -> bool:
        return any(seat.is_small_child for seat in self.seats)

    @property
    def rules_in_force(self) -> set[str]:
        """The keys of the house rules that are on, for the whole game or at any seat."""
        holders = (self.house_rules, *self.seats)
        return {rule.key for holder in holders for rule in rules_in_force(holder)}
