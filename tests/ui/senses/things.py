"""What a frame shows: sprites, texts, cards and curves, each with its place."""

from dataclasses import dataclass, replace

from pygame import FRect, Vector2


@dataclass(frozen=True)
class Thing:
    rect: FRect
    alpha: float = 1
    angle: float = 0
    """Degrees against the clock."""
    mirrored: bool = False

    @property
    def at(self):
        return Vector2(self.rect.center)

    def placed(self, x, y, alpha=1):
        # Several times quicker than `replace`, and every thing of every frame comes through here.
        thing = object.__new__(type(self))
        vars(thing).update(vars(self), rect=self.rect.move(x, y), alpha=self.alpha * alpha)
        return thing

    def scaled(self, across, down):
        x, y, w, h = self.rect
        return replace(self, rect=FRect(x * across, y * down, w * across, h * down))


@dataclass(frozen=True, kw_only=True)
class Sprite(Thing):
    name: str


@dataclass(frozen=True, kw_only=True)
class Text(Thing):
    text: str
    colour: str


@dataclass(frozen=True, kw_only=True)
class Card(Thing):
    fill: str
    line: float
    ink: str


@dataclass(frozen=True, kw_only=True)
class Curve(Thing):
    colour: str
    through: tuple
    """Each point as a part of the rect's width and height, from its top left."""

    @property
    def points(self):
        x, y, w, h = self.rect
        return [Vector2(x + across * w, y + down * h) for across, down in self.through]
