"""The buttons beside the table: undo and redo."""

import pygame
import pytest

from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, bright
from tests.ui.stories import play


def test_there_are_four_buttons_each_with_its_own_picture(watcher):
    play(watcher, stories.ADA_TO_WALK)
    buttons = [name for name, widget in watcher.widgets.items() if not widget.is_move]
    assert buttons == ["undo", "hint", "sound", "menu"]
    for name in buttons:
        assert watcher.on(name).names() == [f"icon-{name}"]


def test_undo_is_bright_when_there_is_something_to_undo(watcher):
    for actions, usable in (((), []), (stories.ADA_HAS_EATEN, ["undo"])):
        play(watcher, actions)
        assert bright(watcher, "undo") == usable


def test_undo_and_redo_go_one_choice_at_a_time(watcher):
    def seen_after(key):
        watcher.press(key, pygame.KMOD_CTRL)
        pieces = SeenRoom(watcher.screen).pieces
        return pieces["maunz"], pieces["dog"]

    play(watcher, stories.HUGO_IS_CAUGHT)
    assert [seen_after(key) for key in (pygame.K_z, pygame.K_z, pygame.K_y, pygame.K_y)] == [
        ("e7", "d4"),
        ("e6", "d4"),
        ("e7", "d4"),
        ("e7", "d2"),
    ]


def test_taking_back_a_move_names_and_shows_the_one_who_made_it(watcher):
    play(watcher, stories.OPENING)
    watcher.click("undo")
    question = watcher.screen.overlay
    assert question.words() == ["Take back Zoe's move with Hugo?"]
    assert question.names("cat-*") == ["cat-hugo-startled"]


@pytest.mark.parametrize(("answer", "dog"), [("icon-yes", "d5"), ("icon-no", "d4")])
def test_the_tick_agrees_and_the_cross_refuses(watcher, answer, dog):
    play(watcher, stories.OPENING)
    watcher.click("undo")
    watcher.click(watcher.screen.overlay.sprite(answer).at)
    assert SeenRoom(watcher.screen).pieces["dog"] == dog


def test_undo_just_after_ones_own_roll_asks_before_it_takes_the_last_players_move(watcher):
    play(watcher, stories.ADA_TO_WALK)
    watcher.click("undo")
    assert watcher.screen.overlay.texts("*Zoe*")


def test_undoing_an_early_finish_takes_back_no_move_and_keeps_what_could_be_redone(watcher):
    play(watcher, stories.HUGO_IS_CAUGHT)
    for click in ("undo", "menu", "door", "finish", "yes"):
        watcher.click(click)
    watcher.tick(1)
    watcher.click("undo")
    pieces = SeenRoom(watcher.screen).pieces
    assert (pieces["maunz"], pieces["dog"]) == ("e7", "d4")
    watcher.press(pygame.K_y, pygame.KMOD_CTRL)
    assert SeenRoom(watcher.screen).pieces["dog"] == "d2"
