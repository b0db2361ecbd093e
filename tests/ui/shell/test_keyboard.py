"""Keys mean what they do elsewhere, on any keyboard."""

import pygame
import pytest

from minz_game.rules.actions import MoveCat, Roll
from minz_game.ui.kit.inputs import Key, KeyUp, Wheel
from tests.ui.stories import stage


def hold(puppet, key, scancode, mod=0, times=1):
    for _ in range(times):
        puppet.app.handle(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod))
        puppet.tick()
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
    hold(puppet, pygame.K_RETURN, pygame.KSCAN_RETURN, times=6)
    assert session.game.cursor == before + 1


def test_a_held_arrow_comes_again_until_it_is_let_go(puppet, seen):
    for times in (2, 1):
        hold(puppet, pygame.K_LEFT, pygame.KSCAN_LEFT, times=times)
    down, up = Key(pygame.K_LEFT), KeyUp(pygame.K_LEFT)
    assert seen == [down, Key(pygame.K_LEFT, is_repeat=True), up, down, up]


def test_the_wheel_turned_towards_you_goes_on_and_is_no_click(puppet, seen):
    puppet.point_at((100, 200))
    puppet.app.handle(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-2))
    puppet.app.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(100, 200), button=5))
    assert seen[1:] == [Wheel((100, 200), 2)]
