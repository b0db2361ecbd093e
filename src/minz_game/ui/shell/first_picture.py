"""Opens the window with the title's picture in it, before the rest of the game is imported.

Whatever this module imports delays that picture.
"""

import os
import sys
from contextlib import suppress
from dataclasses import astuple
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from minz_game.assets import assets_folder
from minz_game.storage.disk.folders import find_folders
from minz_game.storage.files.window import load_placement
from minz_game.storage.formats.window import Corner, Placement, Size
from minz_game.ui.paint.memory import give_back_freed_pictures
from minz_game.ui.paint.units import area_of, scale_of
from minz_game.ui.scenery.backdrop import backdrop
from minz_game.ui.shell.placement import first_placement, least_on

TITLE = "Minz, Maunz und Bello"


class NoScreenError(Exception):
    """There is no screen to open a window on."""


class OpenWindow(NamedTuple):
    """A window that shows the first picture, and the placement with which it was opened."""

    native: pygame.Window
    placement: Placement


def open_as_left() -> OpenWindow:
    """Opens the window where and how it was last closed. Raises NoScreenError."""
    try:
        return open_window(first_placement(find_screens(), load_placement(find_folders().window)))
    except pygame.error as error:
        raise NoScreenError(str(error)) from error


def find_screens() -> tuple[Size, ...]:
    """Starts SDL's video, and returns the size of each screen."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Ties the window to its menu entry. Importing pygame has set this to the script's name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "minz-game"
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # Without the system's list of candidates, no Chinese or Japanese name can be typed.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    pygame.display.init()
    # With no screen SDL falls back on an invisible one, where the game would seem to hang.
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise NoScreenError("no display was found")
    if pygame.display.get_driver() == "x11":
        # SDL would load OpenGL only to copy finished frames, which X11 can take directly.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(True)
    return tuple(Size(*size) for size in pygame.display.get_desktop_sizes())


def open_window(placement: Placement) -> OpenWindow:
    give_back_freed_pictures()
    native = pygame.Window(
        TITLE,
        astuple(placement.size),
        astuple(placement.corner) if placement.corner else pygame.WINDOWPOS_UNDEFINED,
        resizable=True,
        allow_high_dpi=True,
        hidden=True,
    )
    native.minimum_size = astuple(least_on(placement.screens[0]))
    _set_icon(native)
    # SDL starts it by itself, and an input method would then take keys during play.
    pygame.key.stop_text_input()
    # SDL may make the window anew for its first surface. In view, it would slip downwards.
    native.get_surface()
    native.show()
    # X11 has put the window's frame where its picture should be.
    move_to(native, placement.corner)
    if placement.full_screen:
        native.set_fullscreen(desktop=True)
    elif placement.maximised:
        native.maximize()
    pygame.event.pump()
    _paint_title(native.get_surface())
    show_picture(native, is_new_size=placement.full_screen or placement.maximised)
    return OpenWindow(native, placement)


def show_picture(native: pygame.Window, is_new_size: bool) -> None:
    """Shows the surface. Through OpenGL, the first two pictures of a new size can be shifted."""
    is_direct = os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == "0"
    for _ in range(3 if is_new_size and not is_direct else 1):
        native.flip()


def move_to(native: pygame.Window, corner: Corner | None) -> None:
    """Does nothing on Wayland, which lets no program choose its place."""
    if corner is not None:
        with suppress(pygame.error):
            native.position = astuple(corner)


def _paint_title(surface: Surface) -> None:
    drawn = cache(lambda piece: piece.draw())
    for at, piece in backdrop(area_of(surface.size), scale_of(surface.size)):
        surface.blit(drawn(piece), at)


def _set_icon(native: pygame.Window) -> None:
    """Sets the icon. On a Mac that is the Dock's, which is large, and which the app already has."""
    is_mac = sys.platform == "darwin"
    if not (is_mac and getattr(sys, "frozen", False)):
        icon = assets_folder() / "sprites" / "decoration" / "app-icon.svg"
        native.set_icon(pygame.image.load_sized_svg(icon, (512, 512) if is_mac else (64, 64)))
