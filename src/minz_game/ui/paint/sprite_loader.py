"""Turns SVG files into pixels on other threads. SDL lets go of the interpreter while it does."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from io import BytesIO

import pygame
from pygame import Surface

from minz_game.assets import assets_folder
from minz_game.ui.paint.dressing import svg_of

Order = tuple[str, int]
"""A sprite's name, and its width in pixels."""

THREADS = 2


class SpriteLoader:
    """Draws the sprites that are ordered, and holds them until they are collected."""

    def __init__(self) -> None:
        self._files = {path.stem: path for path in (assets_folder() / "sprites").glob("*/*.svg")}
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="sprites")
        self._orders: dict[Order, Future[Surface]] = {}

    def order(self, order: Order) -> None:
        if order not in self._orders:
            self._orders[order] = self._threads.submit(self.draw, order)

    def wait(self, seconds: float | None) -> bool:
        """Waits at most so long, and returns whether every order is done."""
        return not wait(self._orders.values(), seconds).not_done

    def collect(self) -> dict[Order, Surface]:
        """Hands over the finished sprites. Raises whatever drawing one of them raised."""
        done = [order for order, future in self._orders.items() if future.done()]
        return {order: self._orders.pop(order).result() for order in done}

    def draw(self, order: Order) -> Surface:
        """Draws a sprite at once, on the caller's thread."""
        name, width = order
        return from_svg(svg_of(name, self._files), (width, width * 20))


def from_svg(svg: str | BytesIO, largest: tuple[int, int]) -> Surface:
    """Draws an SVG as large as fits into this size."""
    loaded = pygame.image.load_sized_svg(svg, largest)
    # The copy has the window's byte order, which blits several times faster.
    picture = Surface(loaded.size, pygame.SRCALPHA)
    picture.blit(loaded, special_flags=pygame.BLEND_RGBA_MAX)
    return picture
