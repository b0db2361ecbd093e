"""Real dice can be entered with the digit keys."""

import pygame
import pytest

from minz_game.rules.actions import Roll
from tests.ui.senses.reading import SeenRoom, dice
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


def test_enter_goes_on_to_the_other_die_and_the_next_roll_starts_afresh(watcher):
    team.play(watcher, team.OPENING, (team.BIG_ZOE, team.PAPA), real_dice=True)
    for key in (pygame.K_TAB, pygame.K_TAB, ord("2"), pygame.K_RETURN):
        watcher.press(key)
    assert dice(watcher.screen)[-2:] == [("cat", 2), ("dog", 1)]
    watcher.click("g6")
    watcher.wait(0.2)
    for key in "43":
        watcher.press(ord(key))
    assert dice(watcher.screen)[-2:] == [("cat", 4), ("dog", 3)]


def test_the_paw_goes_along_the_faces_of_the_die_that_is_still_to_enter(watcher):
    team.play(watcher, team.OPENING, real_dice=True)
    for animal in ("cat", "dog"):
        watcher.tick(4)
        pawed = set()
        for _ in range(5):
            watcher.tick(0.4)
            pawed.add(watcher.paw_key)
        assert pawed == {f"{animal} {face}" for face in range(1, 6)}
        watcher.click(f"{animal} 2")


def test_a_click_on_the_cat_rolls_no_real_dice(watcher):
    session = team.play(watcher, team.OPENING, real_dice=True)
    watcher.click(SeenRoom(watcher.screen).at("g4"))
    assert session.state.dice is None


def test_undo_and_redo_forget_a_face_that_was_typed(watcher):
    team.play(watcher, team.OPENING[:2], (team.BIG_ZOE,), real_dice=True)
    watcher.press(ord("5"))
    for key in (pygame.K_z, pygame.K_y):
        watcher.press(key, pygame.KMOD_CTRL)
    watcher.wait(0.2)
    for key in "43":
        watcher.press(ord(key))
    assert dice(watcher.screen)[-2:] == [("cat", 4), ("dog", 3)]
