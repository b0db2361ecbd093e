"""The buttons beside the table: undo and redo."""

import pygame
import pytest

from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, bright
from tests.ui.stories import play


def test_each_button_has_its_own_picture(watcher):
    play(watcher, stories.ADA_TO_WALK)
    for name in ("undo", "redo", "hint", "rules", "sound", "menu"):
        assert watcher.on(name).names() == [f"icon-{name}"]


def test_undo_and_redo_are_bright_when_there_is_something_to_undo_or_redo(watcher):
    play(watcher, ())
    assert bright(watcher, "undo", "redo") == []
    play(watcher, stories.ADA_HAS_EATEN)
    assert bright(watcher, "undo", "redo") == ["undo"]
    watcher.click("undo")
    assert bright(watcher, "undo", "redo") == ["undo", "redo"]
    watcher.click("f6")
    assert bright(watcher, "undo", "redo") == ["undo"]


def test_undo_and_redo_go_one_choice_at_a_time(watcher):
    def seen_after(click):
        watcher.click(click)
        pieces = SeenRoom(watcher.screen).pieces
        return pieces["maunz"], pieces["dog"]

    play(watcher, stories.HUGO_IS_CAUGHT)
    assert [seen_after(click) for click in ("undo", "undo", "redo", "redo")] == [
        ("e7", "d4"),
        ("e6", "d4"),
        ("e7", "d4"),
        ("e7", "d2"),
    ]


def test_taking_back_a_move_names_and_shows_the_one_who_made_it(watcher):
    play(watcher, stories.OPENING)
    watcher.click("undo")
    question = watcher.screen.overlay
    assert question.words() == ["Take back Zoe's move?"]
    assert question.names("cat-*") == ["cat-hugo-startled"]


@pytest.mark.parametrize(("answer", "dog"), [("icon-yes", "d5"), ("icon-no", "d4")])
def test_the_tick_agrees_and_the_cross_refuses(watcher, answer, dog):
    play(watcher, stories.OPENING)
    watcher.click("undo")
    watcher.click(watcher.screen.overlay.sprite(answer).at)
    assert SeenRoom(watcher.screen).pieces["dog"] == dog


def test_the_keys_undo_and_redo_too(watcher):
    play(watcher, stories.ADA_HAS_EATEN)
    for key, square in ((pygame.K_z, "e6"), (pygame.K_y, "e7")):
        watcher.press(key, pygame.KMOD_CTRL)
        assert SeenRoom(watcher.screen).pieces["maunz"] == square


def test_undo_just_after_ones_own_roll_asks_before_it_takes_the_last_players_move(watcher):
    play(watcher, stories.ADA_TO_WALK)
    watcher.click("undo")
    assert watcher.screen.overlay.texts("*Zoe*")


def test_undoing_an_early_finish_takes_back_no_move_and_keeps_what_could_be_redone(watcher):
    play(watcher, stories.HUGO_IS_CAUGHT)
    for click in ("undo", "menu", "finish", "yes"):
        watcher.click(click)
    watcher.tick(1)
    watcher.click("undo")
    pieces = SeenRoom(watcher.screen).pieces
    assert (pieces["maunz"], pieces["dog"], bright(watcher, "redo")) == ("e7", "d4", ["redo"])
