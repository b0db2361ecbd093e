"""The window fits the screen, is found as it was left, and waits while it is minimised."""

import time
from types import SimpleNamespace

import pygame
import pytest

from minz_game.cli.main import main
from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.storage.disk.folders import find_folders
from minz_game.storage.files.window import load_placement
from minz_game.storage.formats.window import Placement, Size
from minz_game.ui.kit.destinations import To
from minz_game.ui.shell import window as window_module
from minz_game.ui.shell.placement import WindowState, first_placement, least_on
from minz_game.ui.shell.window import Window
from tests.ui.stories import stage

LARGE, LAPTOP = Size(1920, 1080), Size(1366, 768)
WIDE = pygame.Event(pygame.WINDOWRESIZED, x=1920, y=1040)
USUAL = pygame.Event(pygame.WINDOWRESIZED, x=1280, y=720)
HIDDEN, SHOWN = pygame.Event(pygame.WINDOWHIDDEN), pygame.Event(pygame.WINDOWSHOWN)
MINIMISED, MAXIMISED, RESTORED = map(
    pygame.Event, (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)
)


@pytest.fixture(autouse=True)
def no_window_is_left():
    yield
    pygame.display.quit()


@pytest.mark.parametrize("screen", [Size(640, 480), Size(1024, 600), LAPTOP, Size(3840, 2160)])
def test_the_window_fits_with_a_title_bar_and_a_task_bar(screen):
    for size in first_placement(screen).size, least_on(screen):
        assert size.width <= screen.width
        assert size.height + 32 + 48 <= screen.height


@pytest.mark.parametrize(
    ("size", "screen", "is_restored"),
    [
        (Size(1900, 1000), LARGE, True),
        (Size(900, 640), LAPTOP, True),
        (Size(1300, 740), LAPTOP, False),
        (LARGE, LARGE, False),
        (Size(0, -5), LARGE, False),
    ],
)
def test_its_size_is_restored_only_where_it_still_fits(size, screen, is_restored):
    placement = first_placement(screen, Placement(LARGE, size, maximised=True))
    assert placement.size == (size if is_restored else first_placement(screen).size)
    assert placement.maximised


@pytest.mark.parametrize(
    ("events", "is_full_screen", "maximised"),
    [
        ([WIDE, MAXIMISED], False, True),
        ([MAXIMISED, WIDE, MINIMISED, RESTORED], False, True),
        ([WIDE, MAXIMISED, HIDDEN, MINIMISED, RESTORED, SHOWN, MAXIMISED, RESTORED], False, True),
        ([MAXIMISED, WIDE, RESTORED, USUAL], False, False),
        ([SHOWN, HIDDEN, SHOWN], False, False),
        ([WIDE], True, False),
    ],
)
def test_filling_the_screen_keeps_the_size_to_return_to(events, is_full_screen, maximised):
    state = WindowState(first_placement(LARGE))
    for event in events:
        state.handle(event, 0)
        state.settle(0.1, is_full_screen)
    state.settle(9, is_full_screen)
    assert state.placement == Placement(LARGE, Size(1280, 720), maximised)
    assert not state.is_minimised


def test_the_next_start_finds_the_window_as_it_was_left(monkeypatch):
    opened = []

    def resize_and_close(window, drawing_seconds=None):
        opened.append(window.native.size)
        window._state.handle(pygame.Event(pygame.WINDOWRESIZED, x=820, y=610), 0)
        window._app.go(To.QUIT)

    monkeypatch.setattr(Window, "frame", resize_and_close)
    find_folders().window.parent.mkdir(parents=True, exist_ok=True)
    find_folders().window.write_text("damaged")
    assert main([]) == main([]) == 0
    assert opened[0] != opened[1] == (820, 610)
    assert load_placement(find_folders().window).size == Size(820, 610)


@pytest.mark.parametrize("maximised", [True, False])
def test_it_opens_maximised_if_it_was(puppet, monkeypatch, maximised):
    asked = []

    class Native(pygame.Window):
        def maximize(self):
            asked.append(True)

    monkeypatch.setattr(pygame, "Window", Native)
    Window(puppet.app, last=Placement(LARGE, Size(800, 600), maximised))
    assert bool(asked) is maximised


def test_minimised_the_computers_wait_in_silence(watcher, monkeypatch):
    silences = []
    monkeypatch.setattr(watcher.app, "fall_silent", lambda: silences.append(True))
    game = stage(watcher, seats=(Seat(Cat.MINZ, PlayedBy.EASY), Seat(Cat.MAUNZ, PlayedBy.EASY)))
    window = Window(watcher.app, (800, 600))
    window.frame()

    def actions_after(event):
        pygame.event.post(event)
        window.frame()
        watcher.played.clear()
        before = game.game.cursor
        for _ in range(6):
            watcher.household.autosaver.flush()
            window.frame()
        return game.game.cursor - before

    assert (actions_after(MINIMISED), watcher.heard, silences) == (0, [], [True])
    assert actions_after(RESTORED) > 0


def test_motion_goes_by_the_fine_clock(puppet, monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 5.0)  # Between two of its ticks on Windows.
    window = Window(puppet.app, (800, 600))
    window.frame()
    assert puppet.app.now > 0


@pytest.mark.parametrize(
    ("system", "frozen", "icons"),
    [("win32", True, [64]), ("darwin", False, [512]), ("darwin", True, [])],
)
def test_the_docks_icon_is_never_replaced_by_a_small_one(
    puppet, monkeypatch, system, frozen, icons
):
    sizes = []

    class Native(pygame.Window):
        def set_icon(self, icon):
            sizes.append(icon.width)

    monkeypatch.setattr(pygame, "Window", Native)
    monkeypatch.setattr(window_module, "sys", SimpleNamespace(platform=system, frozen=frozen))
    Window(puppet.app, (800, 600))
    assert sizes == icons


def test_the_window_turns_on_the_repeat_of_held_keys(puppet):
    Window(puppet.app, (800, 600))
    assert all(pygame.key.get_repeat())
