"""Pictures that have been drawn once and are kept while they are in use."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from io import BytesIO

import pygame
from pygame import Surface

from minz_game.assets import assets_folder


class OutOfTimeError(Exception):
    """This frame has drawn enough new pictures. They are kept, so the next one gets further."""


class Pictures:
    def __init__(self) -> None:
        self._files = {path.stem: path for path in (assets_folder() / "sprites").glob("*/*.svg")}
        self._kept: OrderedDict[Hashable, tuple[Surface, int]] = OrderedDict()
        self._pixels = 0
        self._frame = 0
        self._deadline: float | None = None
        self._has_drawn = False

    def begin_frame(self, seconds: float | None) -> None:
        """Allows this long for drawing new pictures, or any time at all."""
        self._deadline = None if seconds is None else time.perf_counter() + seconds
        self._has_drawn = False

    def end_frame(self, spare_pixels: int) -> None:
        """Forgets the longest unused pictures while there are too many."""
        while self._pixels > spare_pixels:
            key, (picture, frame) = next(iter(self._kept.items()))
            if frame == self._frame:
                break
            del self._kept[key]
            self._pixels -= picture.width * picture.height
        self._frame += 1

    def get(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        if known := self._kept.pop(key, None):
            picture = known[0]
        else:
            if self._has_drawn and self._deadline and time.perf_counter() > self._deadline:
                raise OutOfTimeError
            picture = draw()
            self._has_drawn = True
            self._pixels += picture.width * picture.height
        self._kept[key] = picture, self._frame
        return picture

    def sprite(self, name: str, width: int) -> Surface:
        def draw() -> Surface:
            # Read here, because SDL cannot open every path that Python can.
            return from_svg(self._files[name].read_bytes(), (width, width * 20))

        return self.get((name, width), draw)


def from_svg(svg: bytes, largest: tuple[int, int]) -> Surface:
    loaded = pygame.image.load_sized_svg(BytesIO(svg), largest)
    # The copy has the window's byte order, which blits several times faster.
    picture = Surface(loaded.size, pygame.SRCALPHA)
    picture.blit(loaded, special_flags=pygame.BLEND_RGBA_MAX)
    return picture
