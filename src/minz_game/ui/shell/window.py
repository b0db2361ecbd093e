"""The real window and its loop."""

import gc
import time
from dataclasses import astuple, replace
from math import inf

import pygame
from pygame import Rect, Surface

from minz_game.storage.formats.window import Placement
from minz_game.ui.shell import desktop
from minz_game.ui.shell.app import App
from minz_game.ui.shell.first_picture import OpenWindow, move_to, show_picture
from minz_game.ui.shell.placement import WindowState

FRAME_SECONDS = 1 / 60
# `pygame.event.wait` polls every millisecond; sleeping costs a tenth of that.
RESTING_FRAME_SECONDS = 1 / 30
# Waking is most of what waiting costs, so a window that is left alone looks up less often.
DOZING_FRAME_SECONDS = 1 / 8
DOZE_AFTER_SECONDS = 10
DRAWING_SECONDS = 0.015
RESIZE_SETTLES_SECONDS = 0.12
# After full screen, a window can be placed only once it has its frame again.
FRAME_RETURNS_SECONDS = 0.25
# After a stall, motion goes on from where it was.
LONGEST_STEP_SECONDS = 0.25


class Window:
    """Takes over an open window: hands its events to the app, and shows the app's frames."""

    def __init__(self, app: App, opened: OpenWindow) -> None:
        self._app = app
        self.native = opened.native
        self._pixels = self.native.get_surface().size
        app.resize(self._pixels)
        self._typing_box: Rect | None = None
        self._has_drawn = False
        # On Windows, `time.monotonic` ticks only every 15.6 ms before Python 3.13.
        self._last_frame = self._last_event = time.perf_counter()
        self._state = WindowState(self.native, opened.placement, self._last_frame)
        self._settles_at, self._put_back_at = 0.0, inf
        self._stretchable: Surface | None = None

    def run(self) -> Placement:
        """Runs until the window is closed, and returns how it was left."""
        self.frame(drawing_seconds=None)
        gc.enable()
        while not self._app.stack.wants_to_quit:
            if self._state.is_minimised or not (self._app.is_moving or self._app.is_key_held):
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
            show_picture(self.native, was_resized)
        self._follow_typing()
        self._app.sound()

    @property
    def _pixels_per_point(self) -> float:
        """1, except on macOS, where the mouse and the input method measure in points."""
        return self._pixels[0] / max(1, self.native.size[0])

    def _follow_typing(self) -> None:
        """Takes text only while a field has the focus, and tells the input method where that is."""
        box = self._app.typing_box(self._pixels_per_point)
        if box != self._typing_box:
            self._typing_box = box
            # This also makes the input method forget what it was composing for the last field.
            pygame.key.stop_text_input()
            if box is not None:
                pygame.key.set_text_input_rect(box)
                pygame.key.start_text_input()

    def _handle_events(self, now: float) -> set[int]:
        """Hands on the waiting events, and returns their types."""
        happened = set()
        for event in desktop.waiting_events():
            happened.add(event.type)
            self._last_event = now
            self._state.handle(event, now)
            self._app.handle(event, self._pixels_per_point)
        # Only now is it known that the key has not come up meanwhile.
        self._app.repeat_key()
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
        """Stretches the old picture until the size settles, since drawing anew is slow."""
        if self._stretchable is None:
            self._stretchable = Surface(self._pixels, 0, surface)
            self._app.draw_again(self._stretchable)
        pygame.transform.scale(self._stretchable, surface.size, surface)
        self._pixels = surface.size
        self._settles_at = now + RESIZE_SETTLES_SECONDS
        self._app.resize(self._pixels)

    def _agree_on_state(self, now: float) -> None:
        """Makes the window follow the full-screen setting, and the setting the window manager."""
        context, state = self._app.context, self._state
        if (wanted := context.settings.full_screen) != state.placement.full_screen:
            state.expect(wanted, now)
            # SDL ends no full screen but its own, so it takes over the window manager's first.
            self.native.set_fullscreen(desktop=True)
            if not wanted:
                self.native.set_windowed()
            self._put_back_at = inf if wanted else now + FRAME_RETURNS_SECONDS
        elif now > self._put_back_at:
            self._put_back()
        else:
            state.settle(now)
            if state.placement.full_screen != wanted:
                context.change(replace(context.settings, full_screen=not wanted))
                if wanted:
                    self.native.set_windowed()

    def _put_back(self) -> None:
        """Restores the size and place, or maximises again. SDL can lose them in full screen."""
        placement, self._put_back_at = self._state.placement, inf
        if placement.maximised:
            self.native.maximize()
        else:
            self.native.size = astuple(placement.size)
            move_to(self.native, placement.corner)


def _rest(nap: float) -> None:
    """Sleeps until something happens, or it is time to look at the clock."""
    for _ in range(int(LONGEST_STEP_SECONDS / nap)):
        time.sleep(nap)
        if pygame.event.peek():
            return
