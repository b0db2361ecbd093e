"""Drawing in layout units. A painter only lists stamps; `Screen` puts them on the window."""

import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple, Protocol

import pygame
from pygame import FRect, Rect, Surface

from minz_game.ui.paint import shapes
from minz_game.ui.paint.dressing import Outfits, as_worn
from minz_game.ui.paint.lettering import LINE_HEIGHT, Block, Lettering
from minz_game.ui.paint.palette import CREAM, INK
from minz_game.ui.paint.pictures import Pictures

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]

SMALLEST_TEXT = 22


class Stamp(NamedTuple):
    """A picture and the pixel at which it goes."""

    picture: Surface
    x: int
    y: int
    alpha: int = 255


class Drawable(Hashable, Protocol):
    """The description of a picture, which is also the key under which it is kept."""

    def draw(self) -> Surface: ...


@dataclass
class Supplies:
    """What all the painters of a window share."""

    pictures: Pictures = field(default_factory=Pictures)
    lettering: Lettering = field(default_factory=Lettering)
    blocks: dict[Hashable, Block] = field(default_factory=dict)
    overflowed: set[str] = field(default_factory=set)
    """Every text that was too long for its box."""
    outfits: Outfits = frozenset()
    """A cat wears its present wherever it is painted."""

    def complete(
        self, paint: "Callable[[Painter], None]", scale: float, deadline: float | None = None
    ) -> list[Stamp] | None:
        """Paints until no picture is missing. None if the deadline comes first."""
        while True:
            painter = Painter(self, scale)
            self.pictures.begin(deadline)
            paint(painter)
            if not self.pictures.missing:
                return painter.stamps
            left = None if deadline is None else deadline - time.perf_counter()
            if (left is not None and left <= 0) or not self.pictures.loader.wait(left):
                return None


@dataclass(frozen=True)
class Painter:
    """Lists the sprites, cards and text of one frame as stamps, from back to front."""

    supplies: Supplies
    scale: float
    """Pixels to a unit."""
    origin: tuple[int, int] = (0, 0)
    stamps: list[Stamp] = field(default_factory=list)

    def within(self, origin: Point, unit: float) -> "Painter":
        """Returns a painter that adds to the same frame, with another origin and unit."""
        return Painter(self.supplies, self.scale * unit, self._pixel(origin), self.stamps)

    def sprite(
        self,
        name: str,
        at: Point,
        width: float,
        *,
        anchor: Point = (0.5, 0.5),
        angle: float = 0,
        mirrored: bool = False,
        stretch: Point = (1, 1),
        alpha: float = 1,
    ) -> None:
        name, pixels = as_worn(name, self.supplies.outfits), max(1, round(width * self.scale))
        picture = plain = self.supplies.pictures.sprite(name, pixels)
        if (angle or mirrored or stretch != (1, 1)) and self.supplies.pictures.is_ready(plain):
            wide, high = round(plain.width * stretch[0]), round(plain.height * stretch[1])
            pose = (max(1, wide), max(1, high)), round(angle) % 360, mirrored
            if pose != (plain.size, 0, False):
                picture = self.supplies.pictures.get(
                    (name, pixels, pose), lambda: _posed(plain, *pose), fleeting=True
                )
        self._stamp(picture, at, anchor, alpha)

    def fitted(self, name: str, rect: FRect, angle: int = 0, mirrored: bool = False) -> None:
        """Fills the rect to the pixel, for thin strips that must join. Quarter turns only."""
        box = self._box(rect)
        size = (box.h, box.w) if angle % 180 else box.size

        def draw() -> Surface:
            return _posed(
                self.supplies.pictures.sprite(name, 3 * size[0]), size, angle % 360, mirrored
            )

        picture = self.supplies.pictures.get((name, size, angle, mirrored), draw)
        self.stamps.append(Stamp(picture, box.x, box.y))

    def card(
        self,
        rect: FRect,
        fill: str = CREAM,
        radius: float = 20,
        line: float = 2.5,
        ink: str = INK,
        alpha: float = 1,
    ) -> None:
        box = self._box(rect)
        style = round(radius * self.scale), fill, round(line * self.scale, 1), ink
        self.pieces(shapes.pieces(box.size, *style), rect.topleft, alpha)

    def pieces(
        self,
        placed: Iterable[tuple[tuple[int, int], Drawable]],
        at: Point = (0, 0),
        alpha: float = 1,
    ) -> None:
        """Paints pictures that are measured in pixels, and placed in pixels from this point."""
        left, top = self._pixel(at)
        for (x, y), piece in placed:
            picture = self.supplies.pictures.get(piece, piece.draw)
            self.stamps.append(Stamp(picture, left + x, top + y, round(alpha * 255)))

    def curve(
        self, rect: FRect, points: Sequence[Point], width: float, colour: str, ink: str = INK
    ) -> None:
        box = self._box(rect)
        through = tuple((x - box.x, y - box.y) for x, y in map(self._pixel, points))
        key = box.size, through, width * self.scale, colour, ink
        self._stamp(
            self.supplies.pictures.get(key, lambda: shapes.curve(*key)), rect.topleft, (0, 0)
        )

    def label(
        self, text: str, at: Point, size: float, colour: str = INK, anchor: Point = (0.5, 0.5)
    ) -> None:
        """Paints one line with no box to fit into, such as a number."""
        self._line(text, at, round(size * self.scale), colour, anchor)

    def text(
        self,
        text: str,
        rect: FRect,
        size: float = 24,
        colour: str = INK,
        align: Align = "centre",
        any_text: bool = False,
    ) -> None:
        """Wraps and shrinks the text to fit. `any_text`, such as a path, is also broken and cut."""
        block = self._block(text, rect, size, any_text)
        if not block.fits:
            self.supplies.overflowed.add(text)
        across = {"left": 0, "centre": 0.5, "right": 1}[align]
        line_height = block.size * LINE_HEIGHT / self.scale
        for index, line in enumerate(block.lines):
            y = rect.centery + (index - (len(block.lines) - 1) / 2) * line_height
            self._line(line, (rect.x + rect.w * across, y), block.size, colour, (across, 0.5))

    def shortened(self, text: str, size: float, width: float) -> str:
        """Returns the text cut to this width. What people have typed can be of any length."""
        pixels = round(size * self.scale), int(width * self.scale) - 1
        return self.supplies.lettering.shorten(text, *pixels)

    def text_width(self, text: str, size: float) -> float:
        return self.supplies.lettering.width(text, round(size * self.scale)) / self.scale

    def wrapped_width(self, text: str, rect: FRect, size: float) -> float:
        """Returns the width of the longest line, as `text` would wrap it in this box."""
        block = self._block(text, rect, size, any_text=False)
        widths = (self.supplies.lettering.width(line, block.size) for line in block.lines)
        return max(widths) / self.scale

    def baked(
        self,
        key: Hashable,
        rect: FRect,
        paint: Callable[["Painter"], None],
        *,
        opaque: bool = False,
        angle: float = 0,
        alpha: float = 1,
        fleeting: bool = False,
    ) -> None:
        """Paints into one picture, cut to the rect, that is kept for as long as the key holds."""
        box = self._box(rect)

        def draw() -> Surface:
            origin = self.origin[0] - box.x, self.origin[1] - box.y
            inner = Painter(self.supplies, self.scale, origin)
            missing = self.supplies.pictures.missing
            paint(inner)
            if self.supplies.pictures.missing > missing:
                return Surface((1, 1))
            picture = Surface(box.size, 0 if opaque else pygame.SRCALPHA, 32)
            print_stamps(inner.stamps, picture)
            return picture

        key = key, box.size, round(self.scale, 3), self.supplies.outfits
        picture = plain = self.supplies.pictures.get(key, draw, fleeting)
        if (turn := round(angle) % 360) and plain.size == box.size:
            picture = self.supplies.pictures.get(
                (key, turn), lambda: _posed(plain, box.size, turn, False), fleeting=True
            )
        x, y = (box.w - picture.width) // 2, (box.h - picture.height) // 2
        self.stamps.append(Stamp(picture, box.x + x, box.y + y, round(alpha * 255)))

    def tiled(self, names: tuple[str, ...], rect: FRect, width: float) -> None:
        """Covers the rect with tiles, chequered if there are two. The last row sticks out."""
        box = self._box(rect)
        side = max(1, round(width * self.scale))

        def draw(shift: int) -> Surface:
            tiles = [self.supplies.pictures.sprite(name, side) for name in names]
            is_opaque = tiles[0].get_at((0, 0)).a == 255
            strip = Surface((box.w, tiles[0].height), 0 if is_opaque else pygame.SRCALPHA, 32)
            for column, x in enumerate(range(0, box.w, side)):
                strip.blit(tiles[(column + shift) % len(tiles)], (x, 0))
            return strip

        for row, y in enumerate(range(box.top, box.bottom, side)):
            shift = row % len(names)
            strip = self.supplies.pictures.get((names, side, box.w, shift), partial(draw, shift))
            self.stamps.append(Stamp(strip, box.x, y))

    def _block(self, text: str, rect: FRect, size: float, any_text: bool) -> Block:
        sizes = round(size * self.scale), round(min(size, SMALLEST_TEXT) * self.scale)
        key = text, self._box(rect).size, *sizes, any_text
        if key not in self.supplies.blocks:
            self.supplies.blocks[key] = self.supplies.lettering.fit(*key)
        return self.supplies.blocks[key]

    def _line(self, text: str, at: Point, size: int, colour: str, anchor: Point) -> None:
        if text:
            key = text, size, colour
            picture = self.supplies.pictures.get(key, lambda: self.supplies.lettering.render(*key))
            self._stamp(picture, at, anchor)

    def _stamp(self, picture: Surface, at: Point, anchor: Point, alpha: float = 1) -> None:
        x = round(at[0] * self.scale - picture.width * anchor[0]) + self.origin[0]
        y = round(at[1] * self.scale - picture.height * anchor[1]) + self.origin[1]
        self.stamps.append(Stamp(picture, x, y, round(alpha * 255)))

    def _pixel(self, at: Point) -> tuple[int, int]:
        x, y = self.origin
        return x + round(at[0] * self.scale), y + round(at[1] * self.scale)

    def _box(self, rect: FRect) -> Rect:
        size = max(1, round(rect.w * self.scale)), max(1, round(rect.h * self.scale))
        return Rect(self._pixel(rect.topleft), size)


def print_stamps(stamps: Sequence[Stamp], surface: Surface) -> None:
    for picture, x, y, alpha in stamps:
        if alpha == 255:
            surface.blit(picture, (x, y))
        else:
            picture.set_alpha(alpha)
            surface.blit(picture, (x, y))
            picture.set_alpha(255)


def _posed(picture: Surface, size: tuple[int, int], turn: int, mirrored: bool) -> Surface:
    if mirrored:
        picture = pygame.transform.flip(picture, True, False)
    if size != picture.size:
        picture = pygame.transform.smoothscale(picture, size)
    if turn % 90:
        return pygame.transform.rotozoom(picture, turn, 1)
    return pygame.transform.rotate(picture, turn) if turn else picture
