"""What is settled before a game: the room, the seats and the house rules."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from minz_game.presentation.portraits import Portrait
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules, house_rule, rules_in_force
from minz_game.rules.limits import MAX_PLAYERS, MIN_PLAYERS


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


@dataclass(frozen=True)
class Seat:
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
    face: Portrait | None = None
    """None for the face that usually goes with the cat."""

    @property
    def is_small_child(self) -> bool:
        """False while a computer has taken the seat over."""
        return self.small_child and self.played_by is PlayedBy.PERSON


@dataclass(frozen=True)
class Setup:
    board: Board
    seats: tuple[Seat, ...]
    house_rules: HouseRules = field(default_factory=HouseRules)
    real_dice: bool = False
    """People roll dice of their own and enter the faces. No rule depends on it."""

    @property
    def food(self) -> int:
        """The pieces in the bowl at the start."""
        pieces = (6, 8, 11, 13) if self.house_rules.short_game else (11, 16, 21, 26)
        return pieces[len(self.seats) - MIN_PLAYERS]

    @property
    def rules_in_force(self) -> set[str]:
        """The keys of the house rules that are on, at the table or at any seat."""
        holders = (self.house_rules, *self.seats)
        return {rule.key for holder in holders for rule in rules_in_force(holder)}


def seats_for(players: int) -> tuple[Seat, ...]:
    """The first cats, each played by a person."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}.")
    return tuple(Seat(cat) for cat in list(Cat)[:players])
