"""How large the window opens, and what becomes of it: resized, maximised, minimised."""

from dataclasses import replace
from typing import Final

import pygame

from minz_game.storage.window_file import Placement, Size

USUAL: Final = Size(1280, 720)
LEAST: Final = Size(800, 600)
# pygame cannot ask how much of the screen is free, so these are generous guesses.
TITLE_BAR: Final = 24
BARS: Final = 90
"""A title bar and a task bar."""
MAXIMISING_SECONDS: Final = 0.5
"""The news that a window is maximised, or full screen, can come this long after its size."""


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
    def __init__(self, placement: Placement) -> None:
        self.placement = placement
        self.is_minimised = False
        self._resized: tuple[Size, float] | None = None

    def handle(self, event: pygame.Event, now: float) -> None:
        match event.type:
            case pygame.WINDOWRESIZED:
                self._resized = Size(event.x, event.y), now
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.is_minimised = True
            case pygame.WINDOWMAXIMIZED:
                self.is_minimised = False
                self.placement = replace(self.placement, maximised=True)
            # The same event tells that it is back from the task bar, and that it is small again.
            case pygame.WINDOWRESTORED | pygame.WINDOWFOCUSGAINED if self.is_minimised:
                self.is_minimised = False
            case pygame.WINDOWRESTORED:
                self.placement = replace(self.placement, maximised=False)

    def settle(self, now: float, is_full_screen: bool) -> None:
        """Keeps a new size, once it is clear that somebody chose it."""
        if self._resized is not None and now - self._resized[1] >= MAXIMISING_SECONDS:
            if not (is_full_screen or self.placement.maximised):
                self.placement = replace(self.placement, size=self._resized[0])
            self._resized = None
