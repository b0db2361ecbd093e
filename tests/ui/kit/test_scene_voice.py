"""When the narrator speaks on a menu: its lines, its reminders and the names of its controls."""

import pygame
import pytest

from minz_game.presentation.narration import Narration
from minz_game.words.controls import Control
from minz_game.words.narration.guide import PATIENCE_SECONDS
from minz_game.words.narration.screen_lines import GO_BACK


@pytest.fixture
def child(puppet):
    puppet.change(narration=Narration.ALWAYS)
    puppet.listen().clear()
    return puppet


def open_rooms(child):
    child.click("rooms")
    child.listen().clear()


def test_a_child_who_waits_is_told_the_way_back_but_later_if_they_are_busy(child):
    open_rooms(child)
    child.tick(PATIENCE_SECONDS[0] - 1)
    child.point_at("back")
    child.point_at((2, 2))
    child.tick(PATIENCE_SECONDS[0] - 1)
    assert child.said == []
    child.tick(2)
    assert child.said == [GO_BACK]


def test_a_narrator_who_is_turned_on_again_says_where_the_child_is(child):
    open_rooms(child)
    for narration in (Narration.NEVER, Narration.ALWAYS):
        child.change(narration=narration)
        child.tick()
    assert child.listen() == [Control.ROOMS.line]


def test_a_control_that_is_pressed_at_once_is_not_named_afterwards(child):
    child.point_at("sound")
    child.tick(1)
    [name] = child.listen()
    child.point_at((2, 2))
    child.click("sound")
    child.click("sound")
    child.tick(1)
    assert child.listen().count(name) == 1


def test_the_control_that_led_away_is_named_again_after_coming_back(child):
    open_rooms(child)
    child.press(pygame.K_ESCAPE)
    child.listen().clear()
    child.point_at("rooms")
    child.tick(1)
    assert child.listen() == [Control.ROOMS.line]
