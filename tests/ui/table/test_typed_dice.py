"""Real dice can be entered with the digit keys."""

import pygame
import pytest

from minz_game.rules.actions import Roll
from tests.ui.table import team

BACKSPACE = chr(pygame.K_BACKSPACE)


@pytest.mark.parametrize(
    ("keys", "roll"),
    [
        ("25", Roll(2, 5)),
        ("06", Roll("circle", 6)),
        ("6734", Roll(3, 4)),
        ("301", Roll(3, 1)),
        (f"5{BACKSPACE}14", Roll(1, 4)),
    ],
)
def test_the_cat_die_comes_first_and_a_digit_that_is_no_face_is_ignored(watcher, keys, roll):
    team.play(watcher, team.OPENING, real_dice=True)
    for key in keys:
        watcher.press(ord(key))
    assert watcher.scene.session.state.dice == roll


def test_digits_roll_nothing_when_the_game_has_its_own_dice(watcher):
    team.play(watcher, team.OPENING)
    for key in "25":
        watcher.press(ord(key))
    assert watcher.scene.session.state.dice is None
