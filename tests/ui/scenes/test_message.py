"""A message, and a question that takes yes or no."""

import pygame
import pytest

from minz_game.presentation.narration import Narration
from minz_game.ui.kit.destinations import ToMessage
from minz_game.words.narration.screen_lines import FINISH_NOW, FOR_A_GROWN_UP, GO_ON, YES_OR_NO
from tests.ui import stories


def test_a_question_is_read_out_with_how_to_answer_and_enter_says_no(watch):
    watcher = watch(narration=Narration.ALWAYS)
    stories.play(watcher, stories.OPENING)
    for click in ("menu", "door", "finish"):
        watcher.click(click)
    assert watcher.listen()[-2:] == [FINISH_NOW, YES_OR_NO]
    watcher.said.clear()
    watcher.tick(7)
    assert watcher.listen() == [YES_OR_NO]
    watcher.press(pygame.K_RETURN)
    assert watcher.scene_name == "door"
    watcher.click("finish")
    watcher.click(watcher.screen.overlay.sprite("icon-yes").at)
    assert watcher.screen.words("* win*") == ["Coco wins!"]


@pytest.mark.parametrize(("on_yes", "reminder"), [(None, GO_ON), (lambda: None, YES_OR_NO)])
def test_what_cannot_be_read_out_is_for_a_grown_up_and_help_comes_later(watch, on_yes, reminder):
    watcher = watch(narration=Narration.ALWAYS)
    watcher.listen().clear()
    watcher.app.go(ToMessage("icon-warning", "Something to read.", on_yes))
    assert watcher.listen() == [FOR_A_GROWN_UP]
    watcher.tick(7)
    assert watcher.listen() == [FOR_A_GROWN_UP, reminder]


@pytest.mark.parametrize("text", ["fish " * 36, "fish " * 80, "fish\n" * 9], ids=len)
def test_the_card_grows_so_that_a_long_message_is_whole_and_in_letters_as_large(watcher, text):
    watcher.app.go(ToMessage("icon-warning", text.strip()))
    [written] = watcher.screen.overlay.texts()
    watcher.click("all right")
    assert written.text.split() == text.split()
    watcher.app.go(ToMessage("icon-warning", "fish"))
    word = watcher.screen.overlay.text("fish").rect
    assert written.rect.w * written.rect.h >= 0.9 * word.w * word.h * len(text.split())
