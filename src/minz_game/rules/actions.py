"""Everything that a player can do. A roll carries its result, so the rules hold no chance."""

from dataclasses import dataclass
from numbers import Integral
from typing import Final, Literal

from minz_game.rules.squares import Place

CatFace = int | Literal["circle"]

CIRCLE: Final = "circle"
CAT_FACES: Final[tuple[CatFace, ...]] = (1, 2, 3, 4, 5, CIRCLE)
DOG_FACES: Final = (1, 2, 3, 4, 5, 6)


def check_whole_number(name: str, value: object) -> None:
    """Raises TypeError for anything else, even `True` and `1.0`, which equal 1."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}.")


@dataclass(frozen=True, slots=True)
class RollForStart:
    dog: int

    def __post_init__(self) -> None:
        check_whole_number("The dog die", self.dog)


@dataclass(frozen=True, slots=True)
class Roll:
    cat: CatFace
    dog: int

    def __post_init__(self) -> None:
        if self.cat != CIRCLE:
            check_whole_number('The cat die, unless it is "circle",', self.cat)
        check_whole_number("The dog die", self.dog)


@dataclass(frozen=True, slots=True)
class MoveCat:
    to: Place


@dataclass(frozen=True, slots=True)
class MoveBowl:
    to: Place


@dataclass(frozen=True, slots=True)
class MoveDog:
    to: Place


@dataclass(frozen=True, slots=True)
class SendCat:
    """Sends the first caught cat, in seat order, to the sofa or the armchair."""

    to: Place


Move = MoveCat | MoveBowl | MoveDog | SendCat
Action = RollForStart | Roll | Move

START_ROLLS: Final = tuple(map(RollForStart, DOG_FACES))
ROLLS: Final = tuple(Roll(cat, dog) for cat in CAT_FACES for dog in DOG_FACES)


class IllegalActionError(ValueError):
    """The rules do not allow this action now."""
