"""The buttons beside the table: undo and redo."""

import pygame
import pytest

from minz_game.ai.hint import Hint
from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveCat, Roll
from minz_game.rules.setup import PlayedBy
from minz_game.words.narration.game_lines import CARRY_ON, LETS_PLAY, LETS_PLAY_TOGETHER
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, bright
from tests.ui.stories import Prompter, play, trio, with_seat
from tests.ui.table import team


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


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_step_can_be_undone_when_there_is_no_move_to_undo(watcher, by_keys):
    # A game that was branched off here has no earlier move of its own.
    before = *stories.START, Roll(3, 1)
    play(watcher, before, trio(with_seat(0, small_child=True)), inherited=len(before))
    assert not bright(watcher, "undo")
    watcher.click("e2")
    assert bright(watcher, "undo")
    if by_keys:
        watcher.press(pygame.K_z, pygame.KMOD_CTRL)
    else:
        watcher.click("undo")
    assert SeenRoom(watcher.screen).pieces["maunz"] == "sofa"
    assert not bright(watcher, "undo")


def test_redo_cuts_short_the_move_that_is_being_played_again(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, stories.ZOE_TO_ROLL, trio(with_seat(1, played_by=PlayedBy.EASY)))
    for key in (pygame.K_z, pygame.K_z):
        watcher.press(key, pygame.KMOD_CTRL)
        if watcher.scene_name == "message":
            watcher.click("yes")
    watcher.click("d2")
    watcher.press(pygame.K_y, pygame.KMOD_CTRL)
    assert SeenRoom(watcher.screen).pieces["hugo"] == "armchair"


def test_redo_with_nothing_to_redo_leaves_a_count_alone(watcher):
    play(watcher, (*stories.OPENING, Roll(3, 1)), trio(with_seat(0, small_child=True)))
    watcher.click("f6")
    watcher.press(pygame.K_y, pygame.KMOD_CTRL)
    assert SeenRoom(watcher.screen).pieces["maunz"] == "f6"


def test_a_race_together_and_a_game_that_is_taken_up_each_have_their_greeting(watch):
    watcher = watch(narration=Narration.ALWAYS)
    for game, actions, greeting in (
        (play, (), LETS_PLAY),
        (team.play, (), LETS_PLAY_TOGETHER),
        (team.play, team.OPENING, CARRY_ON),
    ):
        watcher.said.clear()
        game(watcher, actions)
        assert watcher.listen()[0] == greeting


def test_a_computer_that_cannot_start_says_so_once(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    play(watcher, stories.ADA_TO_WALK, trio(with_seat(0, played_by=PlayedBy.HARD)))
    thinker.asked[-1].failure = "ImportError"
    watcher.tick()
    sorry = watcher.screen.overlay
    assert sorry.words() == ["This computer player cannot start here. Medium plays in its place."]
    assert sorry.sprites("icon-computer-2")
    watcher.press(pygame.K_RETURN)
    watcher.wait(0.2)
    assert watcher.scene_name == "play"


def test_the_table_follows_the_window_to_a_new_shape(watcher):
    play(watcher, stories.ADA_TO_WALK)
    watcher.picture()
    watcher.resize((800, 600))
    screen = watcher.screen
    assert screen.area.contains(screen.sprite("icon-menu").rect)
    watcher.click(SeenRoom(screen).at("e7"))
    assert SeenRoom(watcher.screen).pieces["maunz"] == "e7"


def test_the_paw_keeps_away_from_a_hint_that_is_awaited_and_a_piece_in_hand(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    play(watcher, stories.ADA_TO_WALK)
    watcher.click("hint")
    watcher.tick(5)
    assert not watcher.screen.sprites("pointer")
    thinker.answer(watcher, Hint(MoveCat("f6"), None))
    room = SeenRoom(watcher.screen)
    assert room.squares("pointer") == ["f6"]
    watcher.mouse(pygame.MOUSEBUTTONDOWN, room.at("e6"))
    watcher.tick(5)
    assert not watcher.screen.sprites("pointer")
