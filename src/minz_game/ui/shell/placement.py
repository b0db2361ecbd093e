"""How large the window opens, and what becomes of it: resized, maximised, minimised."""

from dataclasses import replace
from math import inf
from typing import Final

import pygame

from minz_game.storage.formats.window import Placement, Size

USUAL: Final = Size(1280, 720)
LEAST: Final = Size(800, 600)
# pygame cannot ask how much of the screen is free, so these are generous guesses.
TITLE_BAR: Final = 24
BARS: Final = 90
"""A title bar and a task bar."""
MAXIMISING_SECONDS: Final = 0.5
"""The news that a window is maximised can come this long before or after its size."""
AWAY: Final = pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN
BACK: Final = pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED


def room_on(screen: Size) -> Size:
    return Size(round(screen.width * 0.96), min(round(screen.height * 0.88), screen.height - BARS))


def least_on(screen: Size) -> Size:
    room = room_on(screen)
    return Size(min(LEAST.width, room.width), min(LEAST.height, room.height))


def first_placement(screen: Size, last: Placement | None = None) -> Placement:
    """As it was left, if that still fits; else the usual size, larger on a large screen."""
    room, least, grown = room_on(screen), least_on(screen), max(1, screen.height / 1080)
    usual = Size(
        min(room.width, round(USUAL.width * grown)), min(room.height, round(USUAL.height * grown))
    )
    if last is None:
        return Placement(screen, usual)
    # On the same screen, whoever chose the size has seen that it fits.
    most = replace(screen, height=screen.height - TITLE_BAR) if last.screen == screen else room
    fits = least.width <= last.size.width <= most.width
    fits &= least.height <= last.size.height <= most.height
    return Placement(screen, last.size if fits else usual, last.maximised)


class WindowState:
    """SDL says "restored" for several things, so only a new size ends being maximised."""

    def __init__(self, placement: Placement) -> None:
        self.placement = placement
        self.is_minimised = False
        self._resized: tuple[Size, float] | None = None
        self._maximised_at = -inf
        self._maximised_size: Size | None = None

    def handle(self, event: pygame.Event, now: float) -> None:
        if event.type in (*AWAY, *BACK):
            self.is_minimised = event.type in AWAY
        if event.type == pygame.WINDOWMAXIMIZED:
            self._maximised_at = now
        elif event.type == pygame.WINDOWRESIZED:
            self._resized = Size(event.x, event.y), now

    def settle(self, now: float, is_full_screen: bool) -> None:
        """Keeps a new size, once it is clear how it came about."""
        if self._resized is None or now - self._resized[1] < MAXIMISING_SECONDS:
            return
        (size, when), self._resized = self._resized, None
        if is_full_screen:
            return
        if abs(when - self._maximised_at) < MAXIMISING_SECONDS and size != self.placement.size:
            self._maximised_size = size
        if size == self._maximised_size:
            self.placement = replace(self.placement, maximised=True)
        else:
            self.placement = replace(self.placement, size=size, maximised=False)
