"""Pictures that have been drawn once and are kept while they are in use."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import pygame
from pygame import Surface

from minz_game.ui.paint.sprite_loader import SpriteLoader

# Counted in windows full of pixels: what earlier scenes may leave behind, and the most of all.
SPARE_WINDOWS = 1
MOST_WINDOWS = 3
# A picture of so many pixels is not kept if it only served to draw another.
LARGE_INGREDIENT = 40_000


@dataclass(slots=True)
class _Entry:
    picture: Surface
    frame: int
    """The last in which it was used."""


class Pictures:
    """Keeps drawn pictures by key. One that is not ready is blank, and counts as `missing`."""

    def __init__(self) -> None:
        self.loader = SpriteLoader()
        self.missing = 0
        self._blank = Surface((1, 1), pygame.SRCALPHA)
        self._kept: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._fleeting: set[Hashable] = set()
        self._pixels = 0
        self._frame = self._first_of_scene = 0
        self._depth = 0
        """How many pictures are being drawn, each for the one before."""
        self._deadline: float | None = None
        self._has_drawn = False

    def begin(self, deadline: float | None) -> None:
        """Begins a try at a frame. After the deadline, no further new picture is drawn."""
        self.missing = 0
        self._deadline = deadline
        self._has_drawn = False
        for order, picture in self.loader.collect().items():
            self._keep(order, picture)

    def begin_scene(self) -> None:
        self._frame += 1
        self._first_of_scene = self._frame

    def end_frame(self, window_pixels: int) -> None:
        """Forgets fleeting pictures that were not used, then the longest unused of the others."""
        for key in [key for key in self._fleeting if self._kept[key].frame != self._frame]:
            self._forget(key)
        for windows, in_use in ((SPARE_WINDOWS, self._first_of_scene), (MOST_WINDOWS, self._frame)):
            while self._pixels > windows * window_pixels:
                key, oldest = next(iter(self._kept.items()))
                if oldest.frame >= in_use:
                    break
                self._forget(key)
        self._frame += 1

    def get(self, key: Hashable, draw: Callable[[], Surface], fleeting: bool = False) -> Surface:
        """Returns the picture, drawn if need be. A `fleeting` one goes as soon as it is unused."""
        if known := self._kept.get(key):
            picture, known.frame = known.picture, self._frame
            self._kept.move_to_end(key)
        elif self._has_drawn and self._deadline and time.perf_counter() > self._deadline:
            return self._miss()
        else:
            missing = self.missing
            self._depth += 1
            picture = draw()
            self._depth -= 1
            if self.missing > missing:
                return picture
            self._has_drawn = True
            self._keep(key, picture)
        if fleeting or (self._depth and picture.width * picture.height > LARGE_INGREDIENT):
            self._fleeting.add(key)
        return picture

    def sprite(self, name: str, width: int) -> Surface:
        if (name, width) not in self._kept:
            self.loader.order((name, width))
            return self._miss()
        return self.get((name, width), self._miss)

    def is_ready(self, picture: Surface) -> bool:
        return picture is not self._blank

    def _miss(self) -> Surface:
        self.missing += 1
        return self._blank

    def _keep(self, key: Hashable, picture: Surface) -> None:
        self._kept[key] = _Entry(picture, self._frame)
        self._pixels += picture.width * picture.height

    def _forget(self, key: Hashable) -> None:
        picture = self._kept.pop(key).picture
        self._fleeting.discard(key)
        self._pixels -= picture.width * picture.height
