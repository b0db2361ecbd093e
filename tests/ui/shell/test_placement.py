"""The window fits the screen, is found as it was left, and waits while it is minimised."""

import time
from types import SimpleNamespace

import pygame
import pytest

from minz_game.cli.main import main
from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.storage.disk.folders import find_folders
from minz_game.storage.files.window import load_placement
from minz_game.storage.formats.window import Corner, Placement, Size
from minz_game.ui.kit.destinations import To
from minz_game.ui.shell import first_picture, placement
from minz_game.ui.shell.placement import WindowState, first_placement, least_on
from minz_game.ui.shell.window import Window
from tests.ui.shell.windows import window_for
from tests.ui.stories import stage

LARGE, LAPTOP = Size(1920, 1080), Size(1366, 768)
WIDE = pygame.Event(pygame.WINDOWRESIZED, x=1920, y=1040)
USUAL = pygame.Event(pygame.WINDOWRESIZED, x=1280, y=720)
FULL = pygame.Event(pygame.WINDOWRESIZED, x=1920, y=1080)
MOVED = pygame.Event(pygame.WINDOWMOVED, x=70, y=90)
AT_THE_EDGE = pygame.Event(pygame.WINDOWMOVED, x=0, y=0)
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
    for size in first_placement((screen,)).size, least_on(screen):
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
    found = first_placement((screen,), Placement((LARGE,), size, maximised=True))
    assert found.size == (size if is_restored else first_placement((screen,)).size)
    assert found.maximised


@pytest.mark.parametrize(
    ("corner", "then", "now", "is_restored"),
    [
        (Corner(30, 200), (LARGE,), (LARGE,), True),
        (Corner(-1300, 40), (LARGE, LAPTOP), (LARGE, LAPTOP), True),
        (Corner(2000, 40), (LARGE, LAPTOP), (LARGE,), False),
        (Corner(1900, 40), (LARGE,), (LARGE,), False),
        (Corner(30, -40), (LARGE,), (LARGE,), False),
    ],
)
def test_its_place_is_restored_only_within_reach(corner, then, now, is_restored):
    found = first_placement(now, Placement(then, Size(900, 640), corner))
    assert found.corner == (corner if is_restored else None)


def left_after(*events):
    """Plays a window manager's events, with a pause at each None, and returns the placement."""
    native = SimpleNamespace(size=(1280, 720), position=(0, 0))
    state, now = WindowState(native, first_placement((LARGE,)), 0), 0
    for event in (*events, None):
        now += 0.05 if event else 1
        if event:
            if event.type in (pygame.WINDOWRESIZED, pygame.WINDOWMOVED):
                what = "size" if event.type == pygame.WINDOWRESIZED else "position"
                setattr(native, what, (event.x, event.y))
            state.handle(event, now)
        state.settle(now)
    assert not state.is_minimised
    return state.placement


@pytest.mark.parametrize(
    ("events", "state"),
    [
        ([AT_THE_EDGE, WIDE, MAXIMISED], "maximised"),
        ([MAXIMISED, WIDE, MINIMISED, None, RESTORED], "maximised"),
        ([WIDE, MAXIMISED, HIDDEN, MINIMISED, RESTORED, SHOWN, MAXIMISED, RESTORED], "maximised"),
        ([MAXIMISED, WIDE, None, RESTORED, USUAL], None),
        ([SHOWN, HIDDEN, SHOWN], None),
        ([AT_THE_EDGE, FULL], "full_screen"),
        ([AT_THE_EDGE, FULL, None, MOVED, USUAL], None),
        ([FULL, None, MINIMISED, USUAL, None, RESTORED, FULL], "full_screen"),
        ([MAXIMISED, WIDE, None, FULL, None, WIDE], "maximised"),
    ],
)
def test_filling_the_screen_keeps_the_size_and_place_to_return_to(events, state):
    expected = Placement(
        (LARGE,), Size(1280, 720), Corner(70, 90), **{state: True} if state else {}
    )
    assert left_after(MOVED, None, *events) == expected


@pytest.mark.parametrize(("system", "is_full_screen"), [("darwin", True), ("linux", False)])
def test_a_macs_full_screen_may_leave_out_the_notch(monkeypatch, system, is_full_screen):
    monkeypatch.setattr(placement, "sys", SimpleNamespace(platform=system))
    assert left_after(WIDE).full_screen is is_full_screen


@pytest.mark.parametrize(
    "damage", ["damaged", "[]", '{"format": 2, "screens": 1}', '{"format": 3}']
)
def test_the_next_start_finds_the_window_as_it_was_left(monkeypatch, damage):
    opened = []

    def drag_and_close(window, drawing_seconds=None):
        opened.append((window.native.size, window.native.position))
        window.native.size, window.native.position = (820, 610), (70, 90)
        for event in USUAL, MOVED:
            window._state.handle(event, 0)
        window._app.go(To.QUIT)

    monkeypatch.setattr(Window, "frame", drag_and_close)
    find_folders().window.parent.mkdir(parents=True, exist_ok=True)
    find_folders().window.write_text(damage)
    assert main([]) == main([]) == 0
    assert opened[0] != opened[1] == ((820, 610), (70, 90))
    assert load_placement(find_folders().window).size == Size(820, 610)


@pytest.fixture
def asked(monkeypatch):
    """What the game asks of the window manager, and when it shows a picture."""
    asked = []

    class Native(pygame.Window):
        def maximize(self):
            asked.append("maximise")

        def set_fullscreen(self, desktop):
            asked.append("full screen")

        def set_windowed(self):
            asked.append("windowed")

        def flip(self):
            asked.append("picture")

    monkeypatch.setattr(pygame, "Window", Native)
    monkeypatch.delenv("SDL_FRAMEBUFFER_ACCELERATION", raising=False)
    return asked


@pytest.mark.parametrize(
    ("state", "first"),
    [({}, []), ({"maximised": True}, ["maximise"]), ({"full_screen": True}, ["full screen"])],
)
def test_the_window_is_in_its_state_before_the_first_picture(asked, state, first):
    first_picture.open_window(Placement(first_picture.find_screens(), Size(800, 600), **state))
    assert asked == [*first, *["picture"] * (3 if first else 1)]


def test_the_first_picture_of_a_new_size_is_shown_until_opengl_has_it_right(puppet, asked):
    window = window_for(puppet)
    window.native.size = 1000, 700
    asked.clear()
    window.frame(None)
    assert asked == ["picture"] * 3


def test_the_setting_follows_the_window_manager_and_f11_ends_its_full_screen(
    puppet, asked, monkeypatch
):
    monkeypatch.setattr(placement, "SETTLING_SECONDS", 0)
    monkeypatch.setattr("minz_game.ui.shell.window.FRAME_RETURNS_SECONDS", 0)
    window = window_for(puppet)
    for size in (
        pygame.display.get_desktop_sizes()[0],
        (800, 600),
        pygame.display.get_desktop_sizes()[0],
    ):
        window.native.size = size
        pygame.event.post(pygame.Event(pygame.WINDOWRESIZED, x=size[0], y=size[1]))
        window.frame(None)
        assert puppet.context.settings.full_screen is (size != (800, 600))
    asked.clear()
    puppet.press(pygame.K_F11)
    window.frame(None)
    window.frame(None)
    assert (asked[:2], window.native.size) == (["full screen", "windowed"], (800, 600))
    assert not puppet.context.settings.full_screen


def test_minimised_the_computers_wait_in_silence(watcher, monkeypatch):
    silences = []
    monkeypatch.setattr(watcher.app, "fall_silent", lambda: silences.append(True))
    game = stage(watcher, seats=(Seat(Cat.MINZ, PlayedBy.EASY), Seat(Cat.MAUNZ, PlayedBy.EASY)))
    window = window_for(watcher)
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
    window = window_for(puppet)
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
    monkeypatch.setattr(first_picture, "sys", SimpleNamespace(platform=system, frozen=frozen))
    window_for(puppet)
    assert sizes == icons
