"""A thing that answers a click: a pile of sprites, each with its own motion, and a sound."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.scenery.motions import Motion, Shift, drift

# The sizes of the SVG files, by where a thing goes in a room.
WIDE = 160, 125
TALL = 90, 160
SLIM = 80, 160
LOW = 100, 80
HIGH = 80, 80
SMALL = 80, 70

REACH = 45
"""How far beyond its own sheet a thing may move."""


class Layer:
    """A sprite as large as the whole thing, which turns and stretches about its pivot."""

    def __init__(self, sprite: str, *motions: Motion, pivot: Point = (0, 0)) -> None:
        self.sprite, self.motions, self.pivot = sprite, motions, Vector2(pivot)

    def sheet(self, size: Point) -> FRect:
        return FRect((0, 0), size)

    def shift(self, passed: float) -> Shift:
        shift = Shift()
        for motion in self.motions:
            shift = shift.and_also(motion(passed))
        return shift


class Puff(Layer):
    """A small sprite, such as steam, that starts at a point and drifts away by so much."""

    def __init__(self, sprite: str, start: Point, by: Point = (0, -26)) -> None:
        super().__init__(sprite, drift(*by), pivot=start)

    def sheet(self, size: Point) -> FRect:
        return around((self.pivot.x, self.pivot.y), 34)


class Thing:
    """A piece of scenery that answers a click, with its layers from back to front."""

    def __init__(self, size: Point, sound: str, *layers: Layer) -> None:
        self.size, self.sound, self.layers = size, sound, layers

    def at(self, centre: Point, width: float) -> "Placed":
        return Placed(self, centre, width / self.size[0])

    def standing(self, foot: Point, width: float) -> "Placed":
        height = width * self.size[1] / self.size[0]
        return self.at((foot[0], foot[1] - height / 2), width)


@dataclass(frozen=True)
class Placed:
    """A thing at its place in a scene."""

    thing: Thing
    centre: Point
    scale: float
    """The painter's units to one of the SVG file's."""

    @property
    def box(self) -> FRect:
        width, height = self.thing.size
        return around(self.centre, width * self.scale, height * self.scale)

    @property
    def reach(self) -> FRect:
        return self.box.inflate(2 * REACH * self.scale, 2 * REACH * self.scale)

    def paint(self, painter: Painter, passed: float = 0) -> None:
        for layer in self.thing.layers:
            shift, sheet = layer.shift(passed), layer.sheet(self.thing.size)
            if shift.alpha > 0:
                arm = (sheet.center - layer.pivot).elementwise() * Vector2(shift.wide, shift.high)
                centre = layer.pivot + arm.rotate(-round(shift.angle)) + (shift.x, shift.y)
                x, y = centre * self.scale + self.box.topleft
                painter.sprite(
                    layer.sprite,
                    (x, y),
                    sheet.w * self.scale,
                    angle=shift.angle,
                    stretch=(shift.wide, shift.high),
                    alpha=shift.alpha,
                )


def thing_at(point: Point, things: Sequence[Placed]) -> Placed | None:
    """Returns the thing at this point that is furthest in front."""
    return next((placed for placed in reversed(things) if placed.box.collidepoint(point)), None)


class Decor(NamedTuple):
    """The sprites and things of one look. A list of things starts over when it runs out."""

    prefix: str
    """Begins the names of the sprites of its wall, floor and furniture."""
    post: str
    """The colour of the corner where two skirting boards meet."""
    window: Thing
    beside_window: tuple[Thing, Thing]
    standing: tuple[Thing, ...]
    hanging: tuple[Thing, ...]
    on_dining_tables: tuple[Thing, ...]
