"""Pictures that have been drawn once and are kept while they are in use."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

from minz_game.ui.paint.sprite_press import SpritePress


class Pictures:
    """A picture that is not ready is blank, and counts as missing: that frame is not shown."""

    def __init__(self) -> None:
        self.press = SpritePress()
        self.missing = 0
        self._blank = Surface((1, 1), pygame.SRCALPHA)
        self._kept: OrderedDict[Hashable, tuple[Surface, int]] = OrderedDict()
        self._fleeting: set[Hashable] = set()
        self._pixels = 0
        self._frame = 0
        self._deadline: float | None = None
        self._has_drawn = False

    def begin(self, deadline: float | None) -> None:
        """Begins a try at a frame. After the deadline, no further new picture is drawn."""
        self.missing = 0
        self._deadline = deadline
        self._has_drawn = False
        for order, picture in self.press.collect().items():
            self._keep(order, picture)

    def end_frame(self, spare_pixels: int) -> None:
        """Forgets fleeting pictures that were not used, then the longest unused of the others."""
        for key in [key for key in self._fleeting if self._kept[key][1] != self._frame]:
            self._forget(key)
        while self._pixels > spare_pixels:
            key, (_, frame) = next(iter(self._kept.items()))
            if frame == self._frame:
                break
            self._forget(key)
        self._frame += 1

    def get(self, key: Hashable, draw: Callable[[], Surface], fleeting: bool = False) -> Surface:
        """`fleeting` is for the many cheap poses of a motion, which would crowd out the rest."""
        if known := self._kept.get(key):
            self._kept[key] = known[0], self._frame
            self._kept.move_to_end(key)
            return known[0]
        if self._has_drawn and self._deadline and time.perf_counter() > self._deadline:
            return self._miss()
        missing = self.missing
        picture = draw()
        if self.missing == missing:
            self._has_drawn = True
            self._keep(key, picture)
            if fleeting:
                self._fleeting.add(key)
        return picture

    def sprite(self, name: str, width: int) -> Surface:
        if (name, width) not in self._kept:
            self.press.order((name, width))
            return self._miss()
        return self.get((name, width), self._miss)

    def is_ready(self, picture: Surface) -> bool:
        return picture is not self._blank

    def _miss(self) -> Surface:
        self.missing += 1
        return self._blank

    def _keep(self, key: Hashable, picture: Surface) -> None:
        self._kept[key] = picture, self._frame
        self._pixels += picture.width * picture.height

    def _forget(self, key: Hashable) -> None:
        picture, _ = self._kept.pop(key)
        self._fleeting.discard(key)
        self._pixels -= picture.width * picture.height
