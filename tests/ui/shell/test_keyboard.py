"""Keys mean what they do elsewhere, on any keyboard."""

from types import SimpleNamespace

import pygame
import pytest

from minz_game.rules.actions import MoveCat, Roll
from minz_game.ui.kit.inputs import Key, Wheel
from minz_game.ui.shell import keyboard
from minz_game.words.controls import Control
from tests.ui.stories import stage


def hold(puppet, key, scancode, mod=0, seconds=0):
    puppet.app.handle(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod))
    for _ in range(round(seconds / 0.1)):
        puppet.tick(0.1)
        puppet.app.repeat_key()
    puppet.app.handle(pygame.Event(pygame.KEYUP, key=key, scancode=scancode, mod=mod))


@pytest.fixture
def seen(puppet, monkeypatch):
    inputs = []
    monkeypatch.setattr(puppet.scene, "handle", inputs.append)
    return inputs


@pytest.mark.parametrize(
    ("key", "mod"),
    [(pygame.K_RETURN, pygame.KMOD_LALT), (pygame.K_KP_ENTER, pygame.KMOD_RALT), (pygame.K_F11, 0)],
)
def test_alt_enter_switches_full_screen_and_plays_no_move(puppet, key, mod):
    session = stage(puppet, Roll(4, 1))
    before = session.state
    puppet.press(key, mod)
    assert (puppet.context.settings.full_screen, session.state) == (True, before)
    puppet.press(key, mod)
    assert not puppet.context.settings.full_screen


@pytest.mark.parametrize("mod", [pygame.KMOD_LALT, pygame.KMOD_LGUI, pygame.KMOD_LCTRL])
def test_the_systems_shortcuts_with_space_play_no_move(puppet, mod):
    session = stage(puppet, Roll(4, 1))
    before = session.state
    puppet.press(pygame.K_SPACE, mod)
    assert session.state == before


@pytest.mark.parametrize(
    ("letter", "place", "mod", "undoes"),
    [
        ("я", pygame.KSCAN_Z, pygame.KMOD_LCTRL, True),
        ("ζ", pygame.KSCAN_Z, pygame.KMOD_LGUI, True),
        ("z", pygame.KSCAN_Y, pygame.KMOD_LCTRL, True),
        ("w", pygame.KSCAN_Z, pygame.KMOD_LCTRL, False),
        ("z", pygame.KSCAN_Z, pygame.KMOD_LCTRL | pygame.KMOD_LALT, False),
    ],
    ids=["Russian", "Greek Mac", "German", "French Ctrl+W", "Polish AltGr"],
)
def test_ctrl_z_takes_back_on_any_layout(puppet, letter, place, mod, undoes):
    session = stage(puppet, Roll(4, 1), MoveCat("e5"))
    before = session.state
    hold(puppet, ord(letter), place, mod)
    assert (session.state != before) is undoes


def test_a_held_enter_plays_one_move(puppet):
    session = stage(puppet, Roll(4, 1))
    before = session.game.cursor
    hold(puppet, pygame.K_RETURN, pygame.KSCAN_RETURN, seconds=2)
    assert session.game.cursor == before + 1


def test_a_held_arrow_comes_again_until_it_is_let_go(puppet, seen):
    for seconds in (0.5, 0.4):
        hold(puppet, pygame.K_LEFT, pygame.KSCAN_LEFT, seconds=seconds)
    puppet.tick(1)
    puppet.app.repeat_key()
    down = Key(pygame.K_LEFT)
    assert seen == [down, Key(pygame.K_LEFT, is_repeat=True), down]


def test_the_wheel_turned_towards_you_goes_on_and_is_no_click(puppet, seen):
    puppet.point_at((100, 200))
    puppet.app.handle(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-2))
    puppet.app.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(100, 200), button=5))
    assert seen[1:] == [Wheel((100, 200), 1)]


def scroll(puppet, amounts, apart):
    for across, down in amounts:
        puppet.tick(apart)
        whole = {"x": int(across), "y": -int(down)}
        puppet.app.handle(pygame.Event(pygame.MOUSEWHEEL, whole, precise_x=across, precise_y=-down))


def test_a_swipe_counts_once_however_it_wavers_and_coasts(puppet, seen):
    for way in (1, -1):
        scroll(puppet, [(0.2, way * 1.3), (0, way * 9.0), (-way * 1.5, 0.4)] * 10, 0.016)
        scroll(puppet, [(0, way * 1.1)] * 3, 0.25)
        puppet.tick(0.5)
    assert [wheel.direction for wheel in seen] == [1, -1]


def test_each_counted_notch_is_a_step_and_a_flick_is_one(puppet, seen):
    scroll(puppet, [(0, 1)] * 3, 0.15)
    scroll(puppet, [(0, -1)] * 8, 0.02)
    assert [wheel.direction for wheel in seen] == [1, 1, 1, -1]


@pytest.mark.parametrize(
    ("system", "mod", "codes"),
    [
        ("linux", 0, [pygame.K_LEFT, pygame.K_PAGEDOWN, pygame.K_DELETE]),
        ("win32", pygame.KMOD_NUM, [pygame.K_4, pygame.K_3, pygame.K_PERIOD]),
        ("darwin", 0, [pygame.K_4, pygame.K_3, pygame.K_PERIOD]),
    ],
)
def test_the_keypad_goes_by_num_lock(puppet, seen, monkeypatch, system, mod, codes):
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform=system))
    for key in pygame.K_KP4, pygame.K_KP3, pygame.K_KP_PERIOD:
        puppet.key_down(key, mod)
    assert [key.code for key in seen] == codes


def test_a_book_takes_the_page_keys(watcher):
    watcher.app.go(Control.RULES)
    last = watcher.scene.pages
    keys = pygame.K_PAGEDOWN, pygame.K_END, pygame.K_PAGEUP, pygame.K_HOME
    for key, page in zip(keys, (2, last, last - 1, 1), strict=True):
        watcher.press(key)
        assert watcher.screen.texts(f"{page} / {last}")


def test_a_slider_takes_home_and_end(puppet):
    puppet.app.go(Control.SETTINGS)
    puppet.scene.interaction.focus = Control.VOLUME
    for key, volume in (pygame.K_END, 100), (pygame.K_PAGEDOWN, 75), (pygame.K_HOME, 0):
        puppet.press(key)
        assert puppet.context.settings.volume == pytest.approx(volume, abs=5)
