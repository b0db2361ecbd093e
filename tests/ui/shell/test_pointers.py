"""A second finger or button never disturbs the first, nor blocks it."""

import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP, MOUSEBUTTONDOWN, MOUSEBUTTONUP

from minz_game.rules.actions import MoveCat, MoveDog, Roll
from minz_game.ui.shell.pointers import RESTING_SECONDS
from tests.ui.stories import centre, stage

OPENING = Roll(4, 1), MoveCat("e5"), MoveDog("d7"), Roll(1, 1), MoveCat("e2"), MoveDog("c7")
CORNER = 2, 718


@pytest.fixture
def game(puppet):
    """Minz, on e5, may walk two steps."""
    return stage(puppet, *OPENING, Roll(2, 1))


def tap(puppet, finger, at):
    puppet.finger(FINGERDOWN, finger, at)
    puppet.finger(FINGERUP, finger, at)
    puppet.tick()


def button(puppet, kind, which, place, **more):
    puppet.app.handle(pygame.Event(kind, pos=centre(puppet, place), button=which, **more))


def test_a_hand_that_rests_and_slides_on_the_screen_blocks_no_tap(puppet, game):
    puppet.finger(FINGERDOWN, 1, CORNER)
    puppet.finger(FINGERMOTION, 1, (60, 715))
    tap(puppet, 2, centre(puppet, "g5"))
    assert game.state.cats[0] == "g5"


def test_nor_does_a_hand_that_has_come_to_rest_on_the_cat(puppet, game):
    x, y = centre(puppet, "e5")
    puppet.finger(FINGERDOWN, 1, (x, y))
    puppet.tick(RESTING_SECONDS + 0.1)
    puppet.finger(FINGERMOTION, 1, (x + 2, y))
    tap(puppet, 2, centre(puppet, "g5"))
    assert game.state.cats[0] == "g5"


def test_a_second_finger_does_not_take_the_cat_from_the_first(puppet, game):
    puppet.finger(FINGERDOWN, 1, centre(puppet, "e5"))
    puppet.finger(FINGERMOTION, 1, centre(puppet, "f5"))
    tap(puppet, 2, centre(puppet, "e7"))
    puppet.finger(FINGERDOWN, 3, CORNER)
    puppet.finger(FINGERUP, 1, centre(puppet, "g5"))
    puppet.tick()
    assert game.state.cats[0] == "g5"


def test_a_second_button_does_not_drop_the_cat(puppet, game):
    button(puppet, MOUSEBUTTONDOWN, pygame.BUTTON_LEFT, "e5")
    puppet.point_at(centre(puppet, "e7"))
    button(puppet, MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT, "e7")
    button(puppet, MOUSEBUTTONUP, pygame.BUTTON_RIGHT, "e7")
    button(puppet, MOUSEBUTTONUP, pygame.BUTTON_LEFT, "g5")
    puppet.tick()
    assert game.state.cats[0] == "g5"


def test_a_button_that_is_kept_down_does_not_block_the_other(puppet, game):
    button(puppet, MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT, "i2")
    puppet.click(centre(puppet, "g5"))
    assert game.state.cats[0] == "g5"


def test_the_mouse_that_sdl_makes_of_a_finger_and_a_trackpad_are_no_taps(puppet, game):
    button(puppet, MOUSEBUTTONDOWN, pygame.BUTTON_LEFT, "g5", touch=True)
    x, y = centre(puppet, "g5")
    puppet.app.handle(pygame.Event(FINGERDOWN, touch_id=-1, finger_id=1, x=x / 1280, y=y / 720))
    puppet.tick()
    assert game.state.cats[0] == "e5"


@pytest.mark.parametrize("away", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST])
def test_a_window_that_goes_away_in_mid_drag_lets_go_of_the_cat(watcher, away):
    stage(watcher, *OPENING, Roll(2, 1))

    def cat_is_beyond_f5():
        cats = watcher.screen.within(watcher.scene.table.view.inside).sprites("cat-minz*")
        return cats[-1].at.x > centre(watcher, "f5")[0]

    button(watcher, MOUSEBUTTONDOWN, pygame.BUTTON_LEFT, "e5")
    watcher.point_at(centre(watcher, "h5"))
    assert cat_is_beyond_f5()
    watcher.app.handle(pygame.Event(away))
    watcher.point_at(centre(watcher, "i5"))
    assert not cat_is_beyond_f5()
