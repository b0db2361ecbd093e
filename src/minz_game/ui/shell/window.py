"""The real window and its loop."""

import time
from dataclasses import replace
from math import inf

import pygame
from pygame import Surface

from minz_game.storage.formats.window import Placement
from minz_game.ui.shell import desktop, keyboard
from minz_game.ui.shell.app import App
from minz_game.ui.shell.first_picture import OpenWindow, put_in_place
from minz_game.ui.shell.placement import WindowState

FRAME_SECONDS = 1 / 60
# `pygame.event.wait` polls every millisecond; sleeping costs a tenth of that.
RESTING_FRAME_SECONDS = 1 / 30
# Waking is most of what waiting costs, so a window that is left alone looks up less often.
DOZING_FRAME_SECONDS = 1 / 8
DOZE_AFTER_SECONDS = 10
DRAWING_SECONDS = 0.015
RESIZE_SETTLES_SECONDS = 0.12
# After a stall, motion goes on from where it was.
LONGEST_STEP_SECONDS = 0.25


class Window:
    """Takes over an open window: hands its events to the app, and shows the app's frames."""

    def __init__(self, app: App, opened: OpenWindow) -> None:
        self._app = app
        self.native = opened.native
        self._pixels = self.native.get_surface().size
        app.resize(self._pixels)
        pygame.key.set_repeat(keyboard.REPEAT_AFTER_MS, keyboard.REPEAT_EVERY_MS)
        self._has_drawn = False
        # On Windows, `time.monotonic` ticks only every 15.6 ms before Python 3.13.
        self._last_frame = self._last_event = time.perf_counter()
        self._state = WindowState(opened.placement, self._last_frame)
        self._settles_at = 0.0
        self._stretchable: Surface | None = None

    def run(self) -> Placement:
        """Runs until the window is closed, and returns how it was left."""
        self.frame(drawing_seconds=None)
        while not self._app.stack.wants_to_quit:
            if self._state.is_minimised or not self._app.is_moving:
                is_left_alone = self._last_frame - self._last_event > DOZE_AFTER_SECONDS
                _rest(DOZING_FRAME_SECONDS if is_left_alone else RESTING_FRAME_SECONDS)
            elif not self._app.is_behind:
                time.sleep(max(0.001, self._last_frame + FRAME_SECONDS - time.perf_counter()))
            self.frame()
        self._agree_on_state(inf)
        return self._state.placement

    def frame(self, drawing_seconds: float | None = DRAWING_SECONDS) -> None:
        """Takes the events, lets time pass, draws for at most so long, and starts the sounds."""
        now = time.perf_counter()
        seconds, self._last_frame = min(now - self._last_frame, LONGEST_STEP_SECONDS), now
        was_minimised = self._state.is_minimised
        # Time passes first, so that a rest is not counted towards what a click starts.
        if not (was_minimised or self._app.is_moving):
            self._app.update(seconds)
            seconds = 0
        happened = self._handle_events(now)
        if self._state.is_minimised:
            # Nobody is watching, so the game waits.
            if not was_minimised:
                self._app.fall_silent()
            return
        self._app.update(0 if was_minimised else seconds)
        # Even if the size is back where it was, the surface is a new and empty one.
        was_resized = was_minimised or pygame.WINDOWSIZECHANGED in happened
        if self._draw(now, was_resized, drawing_seconds) or pygame.WINDOWEXPOSED in happened:
            self.native.flip()
        self._app.sound()

    def _handle_events(self, now: float) -> set[int]:
        """Hands on the waiting events, and returns their types."""
        happened = set()
        for event in desktop.waiting_events():
            happened.add(event.type)
            self._last_event = now
            self._state.handle(event, now)
            # On macOS the surface is in pixels but the mouse is in points.
            self._app.handle(event, self._pixels[0] / max(1, self.native.size[0]))
        self._agree_on_state(now)
        return happened

    def _draw(self, now: float, was_resized: bool, drawing_seconds: float | None) -> bool:
        """Draws the frame, and returns whether the surface changed."""
        surface = self.native.get_surface()
        if not self._has_drawn and surface.size != self._pixels:
            # As on a high-density screen, or in full screen: there is nothing yet to stretch.
            self._pixels = surface.size
            self._app.resize(self._pixels)
        if self._has_drawn and (was_resized or surface.size != self._pixels):
            self._stretch_to(surface, now)
            return True
        if now >= self._settles_at and self._app.draw(surface, drawing_seconds):
            self._stretchable, self._has_drawn = None, True
            return True
        return False

    def _stretch_to(self, surface: Surface, now: float) -> None:
        """Drawing for a new size is slow, so the old picture stands in until the size settles."""
        if self._stretchable is None:
            self._stretchable = Surface(self._pixels, 0, surface)
            self._app.draw_again(self._stretchable)
        pygame.transform.scale(self._stretchable, surface.size, surface)
        self._pixels = surface.size
        self._settles_at = now + RESIZE_SETTLES_SECONDS
        self._app.resize(self._pixels)

    def _agree_on_state(self, now: float) -> None:
        """The window follows the setting for full screen, and the setting the window manager."""
        context, state = self._app.context, self._state
        if context.settings.full_screen != state.placement.full_screen:
            state.expect(context.settings.full_screen, now)
            # SDL ends no full screen but its own, so it takes over the window manager's first.
            self.native.set_fullscreen(desktop=True)
        else:
            state.settle(now)
            if state.placement.full_screen == context.settings.full_screen:
                return
            context.change(replace(context.settings, full_screen=state.placement.full_screen))
        if not state.placement.full_screen:
            self.native.set_windowed()
            put_in_place(self.native, state.placement)


def _rest(nap: float) -> None:
    """Sleeps until something happens, or it is time to look at the clock."""
    for _ in range(int(LONGEST_STEP_SECONDS / nap)):
        time.sleep(nap)
        if pygame.event.peek():
            return
