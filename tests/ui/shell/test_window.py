import os
from pathlib import Path

import pygame
import pytest

from tests.ui.shell.windows import window_for


@pytest.fixture
def window(puppet, monkeypatch):
    monkeypatch.setattr("minz_game.ui.shell.window.RESIZE_SETTLES_SECONDS", 0)
    window = window_for(puppet)
    window.frame(None)
    yield window
    pygame.display.quit()


def pixels(window):
    return pygame.image.tobytes(window.native.get_surface(), "RGB")


def test_a_window_that_is_resized_and_back_between_two_frames_is_drawn_again(window):
    before = pixels(window)
    for size in ((900, 700), (800, 600)):
        window.native.size = size
        window.native.get_surface().fill("black")
    window.frame(None)
    window.frame(None)
    assert pixels(window) == before


def test_the_layout_follows_the_window(window, puppet):
    window.native.size = 1680, 720
    window.frame(None)
    assert puppet.context.area.size == (1680, 720)


def test_the_window_has_the_class_that_its_menu_entry_names(puppet, monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_X11_WMCLASS", "__main__.py")  # As importing pygame leaves it.
    window_for(puppet)
    pygame.display.quit()
    entry = Path(__file__).parents[3] / "tools/bundling/linux/_internal/minz-game.desktop"
    assert f"StartupWMClass={os.environ['SDL_VIDEO_X11_WMCLASS']}\n" in entry.read_text("utf-8")


def test_a_game_that_opens_at_another_size_is_drawn_in_its_first_frame(puppet):
    window = window_for(puppet)
    window.native.size = 1000, 600
    window.frame(None)
    assert not puppet.app.is_moving
    pygame.display.quit()
