"""What the game asks of the desktop: a screen, its events and its language."""

import os
import re
import sys
from collections.abc import Iterator

import pygame

from minz_game.presentation.languages import Language
from minz_game.storage.formats.window import Size
from minz_game.words.catalogue import first_known


class NoScreenError(Exception):
    """There is no screen to open a window on."""


def find_screen() -> Size:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Ties the window to its menu entry. Importing pygame has set this to the script's name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "minz-game"
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # Without the system's list of candidates, no Chinese or Japanese name can be typed.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoScreenError(str(error)) from error
    # With no screen SDL falls back on an invisible one, where the game would seem to hang.
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise NoScreenError("no display was found")
    pygame.display.set_allow_screensaver(True)
    return Size(*pygame.display.get_desktop_sizes()[0])


def waiting_events() -> Iterator[pygame.Event]:
    """One by one, since pygame raises at a dropped file whose name is not UTF-8."""
    while True:
        try:
            event = pygame.event.poll()
        except SystemError as error:
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            event = pygame.Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))
        if event.type == pygame.NOEVENT:
            return
        yield event


def system_language() -> Language:
    if sys.platform in ("win32", "darwin"):
        return first_known(locale["language"] for locale in pygame.system.get_pref_locales())
    # Other programs go by gettext's order. SDL puts LANG first, and knows no LC_ALL.
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    names = [] if chosen in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), chosen]
    return first_known(re.split("[-_.@]", name)[0] for name in names)


def has_terminal() -> bool:
    """Whether anybody reads standard error. A bundle is mostly started by a double-click."""
    # The .exe has no console, and on Windows the null device passes for one.
    is_bundle = getattr(sys, "frozen", False)
    return not is_bundle or (sys.platform != "win32" and sys.stderr.isatty())
