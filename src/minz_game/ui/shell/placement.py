"""Where and how large the window opens, and what the window manager then does with it."""

import sys
from dataclasses import replace
from math import inf
from typing import Final

import pygame

from minz_game.storage.formats.window import Corner, Placement, Size

USUAL: Final = Size(1280, 720)
LEAST: Final = Size(800, 600)
# pygame cannot ask how much of the screen is free, so these are generous guesses.
TITLE_BAR: Final = 24
BARS: Final = 90
"""A title bar and a task bar."""
GRIP: Final = 100
"""So much of the window must be on the screen for it to be seen and dragged."""
NOTCH: Final = 40
"""On a Mac, full screen may leave out the strip beside the camera."""
SETTLING_SECONDS: Final = 0.5
"""The news of one change, such as a new state, size and place, can be spread over so long."""
AWAY: Final = pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN
BACK: Final = pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED


def room_on(screen: Size) -> Size:
    """Returns the largest window that surely fits between the screen's bars."""
    return Size(round(screen.width * 0.96), min(round(screen.height * 0.88), screen.height - BARS))


def least_on(screen: Size) -> Size:
    """Returns the smallest size to which the window may be dragged."""
    room = room_on(screen)
    return Size(min(LEAST.width, room.width), min(LEAST.height, room.height))


def first_placement(screens: tuple[Size, ...], last: Placement | None = None) -> Placement:
    """Returns the last placement as far as it still fits, and the usual one for the rest."""
    room, least, grown = room_on(screens[0]), least_on(screens[0]), max(1, screens[0].height / 1080)
    usual = Size(
        min(room.width, round(USUAL.width * grown)), min(room.height, round(USUAL.height * grown))
    )
    if last is None:
        return Placement(screens, usual)
    # On the same screens, whoever chose the size has seen that it fits.
    is_same = last.screens == screens
    rooms = (
        [replace(each, height=each.height - TITLE_BAR) for each in screens] if is_same else [room]
    )
    fits = any(
        least.width <= last.size.width <= most.width
        and least.height <= last.size.height <= most.height
        for most in rooms
    )
    corner = last.corner if is_same and fits and _is_in_reach(last) else None
    return replace(last, screens=screens, size=last.size if fits else usual, corner=corner)


def _is_in_reach(placement: Placement) -> bool:
    """Returns whether the corner may be on a screen. pygame does not tell how they are arranged."""
    if placement.corner is None:
        return False
    main, *others = placement.screens
    across, down = sum(each.width for each in others), sum(each.height for each in others)
    return (
        GRIP - placement.size.width - across <= placement.corner.x <= main.width + across - GRIP
        and -down <= placement.corner.y <= main.height + down - GRIP
    )


class WindowState:
    """Keeps the placement up to date from SDL's events.

    SDL says "restored" for several things, and says nothing when the window manager switches full
    screen. So the state is told from the size that the window comes to rest at.
    """

    def __init__(self, native: pygame.Window, placement: Placement, now: float) -> None:
        self._native = native
        self.placement = placement
        self.is_minimised = False
        self._was_resized = self._was_moved = False
        self._changed_at = self._resized_at = now
        self._maximised_at = now if placement.maximised else -inf
        self._maximised_size: Size | None = None

    def handle(self, event: pygame.Event, now: float) -> None:
        if event.type in (*AWAY, *BACK):
            self.is_minimised, self._changed_at = event.type in AWAY, now
        if event.type == pygame.WINDOWMAXIMIZED:
            self._maximised_at = now
        elif event.type == pygame.WINDOWRESIZED:
            self._was_resized, self._changed_at, self._resized_at = True, now, now
        elif event.type == pygame.WINDOWMOVED:
            self._was_moved, self._changed_at = True, now

    def expect(self, full_screen: bool, now: float) -> None:
        """Notes that the game itself is about to switch full screen."""
        self.settle(inf)
        self.placement = replace(self.placement, full_screen=full_screen)
        if self.placement.maximised and not full_screen:
            self._maximised_at = now

    def settle(self, now: float) -> None:
        """Takes in a new size or place, once it is clear how it came about."""
        if self.is_minimised or now - self._changed_at < SETTLING_SECONDS:
            return
        # The events' own numbers may be stale: SDL sends none for what the game itself sets.
        was_full_screen = self.placement.full_screen
        if self._was_resized:
            self.placement = self._at_size(Size(*self._native.size))
        is_filling = was_full_screen or self.placement.full_screen or self.placement.maximised
        if self._was_moved and not is_filling:
            self.placement = replace(self.placement, corner=Corner(*self._native.position))
        self._was_resized = self._was_moved = False

    def _at_size(self, size: Size) -> Placement:
        placement = self.placement
        if placement.full_screen and self._fills_a_screen(size):
            return placement
        if self._resized_at - self._maximised_at < SETTLING_SECONDS and size != placement.size:
            self._maximised_size = size
        if size == self._maximised_size:
            return replace(placement, maximised=True, full_screen=False)
        if self._fills_a_screen(size):
            return replace(placement, full_screen=True)
        return replace(placement, size=size, maximised=False, full_screen=False)

    def _fills_a_screen(self, size: Size) -> bool:
        spare = NOTCH if sys.platform == "darwin" else 0
        return any(
            size.width == screen.width and 0 <= screen.height - size.height <= spare
            for screen in self.placement.screens
        )
