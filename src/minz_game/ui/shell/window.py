"""The real window and its loop."""

import os
import time

import pygame
from pygame import Surface

from minz_game.storage.settings import Language
from minz_game.ui.shell.app import App
from minz_game.words.catalogue import first_known

TITLE = "Minz, Maunz und Bello"
USUAL_SIZE = 1280, 720
LEAST_SIZE = 800, 600
FRAME_SECONDS = 1 / 60
# `pygame.event.wait` polls every millisecond; sleeping costs a tenth of that.
RESTING_FRAME_SECONDS = 1 / 30
DRAWING_SECONDS = 0.015
RESIZE_SETTLES_SECONDS = 0.12
# After a stall, motion goes on from where it was.
LONGEST_STEP_SECONDS = 0.25


class NoScreenError(Exception):
    """There is no screen to open a window on."""


def system_language() -> Language:
    return first_known(locale["language"] for locale in pygame.system.get_pref_locales())


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The usual size, larger on a large screen, and never larger than the screen."""
    grown = max(1, desktop[1] / 1080)
    # Some of the screen is left for the title bar and the task bar.
    width, height = (
        min(screen, max(least, round(min(usual * grown, screen * share))))
        for screen, least, usual, share in zip(
            desktop, LEAST_SIZE, USUAL_SIZE, (0.96, 0.88), strict=True
        )
    )
    return width, height


class Window:
    def __init__(self, app: App, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # Ties the window to its menu entry. Importing pygame has set this to the script's name.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "minz-game"
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        _find_screen()
        pygame.display.set_allow_screensaver(True)
        size = size or first_size(pygame.display.get_desktop_sizes()[0])
        self._app = app
        app.resize(size)
        app.order_first_pictures()
        self.native = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = min(size[0], LEAST_SIZE[0]), min(size[1], LEAST_SIZE[1])
        self.native.set_icon(app.supplies.pictures.loader.draw(("app-icon", 64)))
        self._is_full_screen = self._has_drawn = False
        self._pixels = size
        self._last_frame = time.monotonic()
        self._settles_at = 0.0
        self._stretchable: Surface | None = None

    def run(self) -> None:
        self.frame(drawing_seconds=None)
        while not self._app.stack.wants_to_quit:
            if not self._app.is_moving:
                _rest()
            elif not self._app.is_behind:
                time.sleep(max(0.001, self._last_frame + FRAME_SECONDS - time.monotonic()))
            self.frame()

    def frame(self, drawing_seconds: float | None = DRAWING_SECONDS) -> None:
        now = time.monotonic()
        seconds, self._last_frame = min(now - self._last_frame, LONGEST_STEP_SECONDS), now
        self._follow_full_screen()
        must_flip = was_resized = False
        # Time passes first, so that a rest is not counted towards what a click starts.
        if not self._app.is_moving:
            self._app.update(seconds)
            seconds = 0
        for event in pygame.event.get():
            must_flip |= event.type == pygame.WINDOWEXPOSED
            # Even if the size is back where it was, the surface is a new and empty one.
            was_resized |= event.type == pygame.WINDOWSIZECHANGED
            # On macOS the surface is in pixels but the mouse is in points.
            self._app.handle(event, self._pixels[0] / max(1, self.native.size[0]))
        self._app.update(seconds)
        surface = self.native.get_surface()
        if not self._has_drawn and surface.size != self._pixels:
            # As on a high-density screen, or in full screen: there is nothing yet to stretch.
            self._pixels = surface.size
            self._app.resize(self._pixels)
        if self._has_drawn and (was_resized or surface.size != self._pixels):
            self._stretch_to(surface, now)
            must_flip = True
        elif now >= self._settles_at and self._app.draw(surface, drawing_seconds):
            self._stretchable = None
            must_flip = self._has_drawn = True
        if must_flip:
            self.native.flip()
        self._app.sound()

    def _stretch_to(self, surface: Surface, now: float) -> None:
        """Drawing for a new size is slow, so the old picture stands in until the size settles."""
        if self._stretchable is None:
            self._stretchable = Surface(self._pixels, 0, surface)
            self._app.draw_again(self._stretchable)
        pygame.transform.scale(self._stretchable, surface.size, surface)
        self._pixels = surface.size
        self._settles_at = now + RESIZE_SETTLES_SECONDS
        self._app.resize(self._pixels)

    def _follow_full_screen(self) -> None:
        if self._app.context.settings.full_screen != self._is_full_screen:
            self._is_full_screen = not self._is_full_screen
            if self._is_full_screen:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()


def _rest() -> None:
    """Until something happens, or it is time to look at the clock."""
    for _ in range(int(LONGEST_STEP_SECONDS / RESTING_FRAME_SECONDS)):
        time.sleep(RESTING_FRAME_SECONDS)
        if pygame.event.peek():
            return


def _find_screen() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoScreenError(str(error)) from error
    # With no screen SDL falls back on an invisible one, where the game would seem to hang.
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise NoScreenError("no display was found")
