"""The title is shown before the game is imported, and the home screen then keeps it in place."""

import gc
import os
import subprocess
import sys

import pygame
import pytest

from minz_game.cli.main import main
from minz_game.storage.formats.window import Size
from minz_game.ui.kit.destinations import To
from minz_game.ui.scenery.backdrop import title_of
from minz_game.ui.shell.first_picture import find_screens
from minz_game.ui.shell.window import Window
from tests.ui.shell.windows import window_for

UNTIL_THE_FIRST_PICTURE = """
import sys, pygame
from minz_game.cli.main import main

class Native(pygame.Window):
    def flip(self):
        print(*sys.modules)
        sys.exit()

pygame.Window = Native
main([])
"""


@pytest.fixture(autouse=True)
def no_window_is_left():
    yield
    pygame.display.quit()


def test_the_first_picture_waits_for_nothing_heavy():
    loaded = subprocess.check_output([sys.executable, "-c", UNTIL_THE_FIRST_PICTURE], text=True)
    heavy = "pydantic", "filelock", "multiprocessing", "minz_game.play", "minz_game.ui.kit"
    assert "minz_game.ui.scenery.backdrop" in loaded
    assert [name for name in loaded.split() if name.startswith(heavy)] == []


def test_garbage_is_collected_from_the_second_frame_on(monkeypatch):
    collecting = []

    def note(window, drawing_seconds=None):
        collecting.append(gc.isenabled())
        if len(collecting) == 2:
            window._app.go(To.QUIT)

    monkeypatch.setattr(Window, "frame", note)
    assert (main([]), collecting) == (0, [False, True])


@pytest.mark.parametrize("size", [Size(800, 600), Size(1281, 719), Size(900, 1000)])
def test_the_home_screen_takes_over_with_title_wall_and_floor_unchanged(puppet, size):
    window = window_for(puppet, size)
    first = window.native.get_surface().copy()
    window.frame(None)
    home = window.native.get_surface()
    title = pygame.Rect([side * puppet.context.scale for side in title_of(puppet.context.area)])
    assert len({tuple(first.get_at((x, title.centery))) for x in range(title.x, title.right)}) > 9
    for part in title, (0, 0, 2, size.height):
        before, after = (
            pygame.image.tobytes(each.subsurface(part), "RGB") for each in (first, home)
        )
        assert before == after
    assert pygame.image.tobytes(first, "RGB") != pygame.image.tobytes(home, "RGB")


@pytest.mark.parametrize(("driver", "hint"), [("x11", "0"), ("wayland", None), ("cocoa", None)])
def test_only_x11_is_drawn_on_without_opengl(monkeypatch, driver, hint):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    find_screens()
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == hint
