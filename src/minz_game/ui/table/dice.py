"""Draws the two dice, at rest or tumbling."""

from enum import StrEnum
from math import cos, pi

from minz_game.rules.actions import CAT_FACES, CIRCLE, DOG_FACES, CatFace
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point

PIPS = (
    ((0, 0),),
    ((-1, 1), (1, -1)),
    ((-1, 1), (0, 0), (1, -1)),
    ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
)


class Animal(StrEnum):
    """Whose die it is: the wooden one is the cat's, and the brown one the dog's."""

    CAT = "cat"
    DOG = "dog"

    @property
    def faces(self) -> tuple[CatFace, ...]:
        return CAT_FACES if self is Animal.CAT else DOG_FACES


def paint_die(
    painter: Painter, animal: Animal, face: CatFace, at: Point, width: float, angle: float = 0
) -> None:
    def paint(inner: Painter) -> None:
        inner.sprite(f"die-{animal}", at, width)
        x, y = at[0], at[1] - 0.065 * width
        if face == CIRCLE:
            inner.sprite("pip-circle", (x, y), 0.6 * width)
            return
        for across, down in PIPS[face - 1]:
            pip = x + across * 0.22 * width, y + down * 0.22 * width
            inner.sprite(f"pip-{animal}", pip, 0.2 * width)

    painter.baked(("die", animal, face), around(at, width, width * 1.06), paint, angle=angle)


def paint_rolled_die(
    painter: Painter, animal: Animal, face: CatFace, at: Point, width: float, tumble: float | None
) -> None:
    """Paints a die that spins ever more slowly, bounces twice, and rests a little askew."""
    faces, way = animal.faces, 1 if animal is Animal.DOG else -1
    index = faces.index(face)
    askew = (-5, 3, -2, 6, -4, 4)[index] * way
    left = 0 if tumble is None else (1 - tumble) ** 2
    bounce = 0 if tumble is None else abs(cos(tumble * 2.5 * pi)) * (1 - tumble) * 0.4
    showing = faces[(index + 5 * int(left * 9)) % len(faces)]
    spin = round(left * 18) * 15 * way
    paint_die(painter, animal, showing, (at[0], at[1] - bounce * width), width, askew + spin)
