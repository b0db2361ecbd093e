"""Everything that a player can do. A roll carries its result, so the rules hold no chance."""

from dataclasses import dataclass
from typing import Final, Literal

from minz_game.rules.squares import Place

CatFace = int | Literal["circle"]

CIRCLE: Final = "circle"
CAT_FACES: Final[tuple[CatFace, ...]] = (1, 2, 3, 4, 5, CIRCLE)
DOG_FACES: Final = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True, slots=True)
class RollForStart:
    dog: int


@dataclass(frozen=True, slots=True)
class Roll:
    cat: CatFace
    dog: int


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
