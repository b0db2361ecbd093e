"""Turns SVG files into pixels on other threads. SDL lets go of the interpreter while it does."""

import threading
from collections import deque
from io import BytesIO

import pygame
from pygame import Surface

from minz_game.assets import assets_folder
from minz_game.ui.paint.dressing import svg_of

Order = tuple[str, int]
"""A sprite's name, and its width in pixels."""

THREADS = 2


class SpriteLoader:
    def __init__(self) -> None:
        self._files = {path.stem: path for path in (assets_folder() / "sprites").glob("*/*.svg")}
        self._changed = threading.Condition()
        self._queue: deque[Order] = deque()
        self._open: set[Order] = set()
        self._done: dict[Order, Surface | Exception] = {}
        self._threads = 0

    def order(self, order: Order) -> None:
        with self._changed:
            if order in self._open or order in self._done:
                return
            self._open.add(order)
            self._queue.append(order)
            if self._threads < THREADS:
                self._threads += 1
                threading.Thread(target=self._work, name="sprites").start()

    def wait(self, seconds: float | None) -> bool:
        """Whether every order is done."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._open, seconds)

    def collect(self) -> dict[Order, Surface]:
        with self._changed:
            done, self._done = self._done, {}
        pictures = {}
        for order, picture in done.items():
            if isinstance(picture, Exception):
                raise picture
            pictures[order] = picture
        return pictures

    def draw(self, order: Order) -> Surface:
        name, width = order
        return from_svg(svg_of(name, self._files), (width, width * 20))

    def _work(self) -> None:
        while order := self._next_order():
            try:
                picture: Surface | Exception = self.draw(order)
            except Exception as error:
                picture = error
            with self._changed:
                self._done[order] = picture
                self._open.remove(order)
                self._changed.notify_all()

    def _next_order(self) -> Order | None:
        with self._changed:
            if self._queue:
                return self._queue.popleft()
            self._threads -= 1
            return None


def from_svg(svg: str | BytesIO, largest: tuple[int, int]) -> Surface:
    loaded = pygame.image.load_sized_svg(svg, largest)
    # The copy has the window's byte order, which blits several times faster.
    picture = Surface(loaded.size, pygame.SRCALPHA)
    picture.blit(loaded, special_flags=pygame.BLEND_RGBA_MAX)
    return picture
