"""What a child hears during a game."""

from dataclasses import replace

import pygame
import pytest

from minz_game.play.game.prompt import Mark
from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveCat, Roll
from minz_game.rules.setup import Cat, PlayedBy
from minz_game.words.controls import Control
from minz_game.words.narration import game_lines as lines
from minz_game.words.narration import screen_lines
from minz_game.words.narration.home_lines import PICK_A_GAME, WHO_PLAYS
from minz_game.words.narration.line import number
from tests.ui import stories
from tests.ui.stories import play, roll, trio, with_seat
from tools.puppet import Puppet

NOWHERE = 2, 2
ADAS_TURN = lines.YOUR_TURN.of(Cat.MAUNZ)


@pytest.fixture
def child(tmp_path, quick_disk):
    with Puppet(tmp_path / "home", narration=Narration.ALWAYS) as puppet:
        yield puppet


def begin(child, actions, setup=None):
    """Opens the game there, and hears out what is said of it."""
    session = play(child, actions, setup)
    child.listen().clear()
    return session


def after(child, target):
    child.said.clear()
    child.click(target)
    while child.scene_name == "play" and child.scene.table.prompt is None:
        child.tick(0.1)
    return child.listen()


def test_a_game_that_is_taken_up_says_whose_turn_it_is_what_was_rolled_and_what_to_do(child):
    play(child, stories.ADA_TO_WALK)
    fish = lines.WHAT_TO_DO[Mark.FISH][0]
    assert child.listen() == [lines.CARRY_ON, ADAS_TURN, lines.ROLLED[1], fish]


def test_a_move_is_counted_and_then_come_the_fish_bello_the_catch_and_the_next_turn(child):
    begin(child, stories.ADA_TO_WALK)
    catch, send = (lines.WHAT_TO_DO[mark][0] for mark in (Mark.CATCH, Mark.REFUGE))
    assert after(child, "e7") == [number(1), lines.ATE.of(Cat.MAUNZ), lines.BELLO_RUNS[2], catch]
    assert after(child, "d2") == [number(1), number(2), lines.CAUGHT.of(Cat.HUGO), send]
    assert after(child, "sofa")[:2] == [lines.KEEPS_FISH.of(Cat.HUGO), lines.YOUR_TURN.of(Cat.COCO)]


@pytest.mark.parametrize("speed", [Speed.SLOW, Speed.NORMAL])
def test_each_number_is_said_whole_and_with_its_own_hop(watch, speed):
    child = watch(speed=speed, narration=Narration.ALWAYS)
    begin(child, (*stories.OPENING, Roll(3, 1)))
    child.played.clear()
    child.click("h6")
    counted, began = [], {}
    for _ in range(90):
        child.tick()
        began.setdefault(len(child.said), child.app.now)
        counted += child.said[-1:] * (len(child.heard) - len(counted))
    assert counted == [number(1), number(2), number(3)]
    assert began[3] - began[2] >= child.context.narrator.seconds_of(number(2))


def test_a_computers_turn_is_told_but_takes_no_longer_for_it(tmp_path, quick_disk):
    seconds = {}
    for narration in (Narration.NEVER, Narration.ALWAYS):
        with Puppet(tmp_path / narration, narration=narration) as child:
            begin(child, stories.HUGO_IS_CAUGHT, trio(with_seat(1, played_by=PlayedBy.EASY)))
            child.click("sofa")
            start = child.app.now
            child.wait_for_prompt()
            seconds[narration] = child.app.now - start
    assert seconds[Narration.ALWAYS] == pytest.approx(seconds[Narration.NEVER], abs=0.01)
    assert number(1) not in child.said


def test_a_computer_is_named_with_its_roll(child):
    session = begin(child, stories.COCO_HAS_THE_CIRCLE, trio(with_seat(2, played_by=PlayedBy.EASY)))
    after(child, "h4")
    said = after(child, "c2")
    rolled = [action for action in session.game.actions if isinstance(action, Roll)][-1]
    assert said[1] == lines.COMPUTER_ROLLED[rolled.cat].of(Cat.HUGO)


def test_a_shut_in_cat_is_told_why_it_stays(child):
    begin(child, stories.COCO_IS_BLOCKED, trio(real_dice=True))
    roll(child, 3, 1)
    child.wait(4)
    assert child.listen()[:2] == [lines.CAT_SHUT_IN.of(Cat.COCO), lines.YOUR_TURN.of(Cat.HUGO)]


def test_the_last_fish_empties_the_bowl_and_the_winner_is_named(child):
    begin(child, stories.ONE_FISH_LEFT, stories.DUEL)
    child.click("d2")
    child.wait(25)
    assert child.said[:3] == [number(1), number(2), lines.BOWL_EMPTY]
    assert [line for line in child.said if line.forms == lines.WINS.forms][:1] == [
        lines.WINS.of(Cat.MINZ)
    ]


def test_a_thing_is_explained_twice_and_then_only_to_a_child_who_waits(child):
    explanation = lines.WHAT_TO_DO[Mark.FISH][0]
    for _ in range(4):
        play(child, stories.ADA_TO_WALK)
        child.listen()
    assert child.said.count(explanation) == 2
    child.said.clear()
    child.wait(5)
    assert child.said == []
    for _ in range(300):
        child.tick(1)
    assert child.said == [*lines.WHAT_TO_DO[Mark.FISH], lines.FOLLOW_THE_PAW]


def test_each_wrong_click_brings_plainer_help_and_a_flurry_of_them_cuts_none_short(child):
    begin(child, stories.ADA_TO_WALK)
    for _ in range(10):
        child.click(NOWHERE)
    assert child.listen() == [lines.WHAT_TO_DO[Mark.FISH][1]]
    assert after(child, NOWHERE) == [lines.FOLLOW_THE_PAW]


def test_a_click_does_not_wait_for_the_narrator_who_drops_the_question(child):
    session = play(child, stories.ADA_TO_WALK)
    assert child.context.narrator.is_speaking
    said = after(child, "e7")
    assert session.game.actions[len(stories.ADA_TO_WALK)] == MoveCat("e7")
    assert said[0] == number(1)
    assert lines.WHAT_TO_DO[Mark.FISH][0] not in said


def test_a_move_that_is_undone_is_spoken_of_no_more(child):
    begin(child, stories.ADA_TO_WALK)
    child.click("e7")
    child.wait(0.3)
    assert after(child, "undo")[:2] == [ADAS_TURN, lines.ROLLED[1]]
    assert lines.ATE.of(Cat.MAUNZ) not in child.said


def test_a_hurried_move_is_counted_no_further(child):
    begin(child, (*stories.OPENING, Roll(3, 1)))
    child.click("h6")
    child.wait(0.2)
    assert after(child, NOWHERE)[0] == lines.BELLO_RUNS[1]


def test_the_menu_ends_the_talk_and_afterwards_the_turn_is_told_again(child):
    play(child, stories.ADA_TO_WALK)
    child.said.clear()
    child.press(pygame.K_ESCAPE)
    assert child.listen() == [screen_lines.PAUSED]
    assert after(child, "continue")[:2] == [ADAS_TURN, lines.ROLLED[1]]
    assert lines.CARRY_ON not in child.said


def test_a_question_names_the_cat_and_not_the_typed_name(child):
    begin(child, stories.COCO_TO_ROLL)
    assert after(child, "undo") == [screen_lines.TAKE_BACK.of(Cat.MAUNZ), screen_lines.YES_OR_NO]
    assert "Ada" in child.scene.message.text


def test_a_control_is_named_once_the_pointer_rests_on_it(child):
    begin(child, stories.ADA_TO_WALK)
    child.point_at("menu")
    child.wait(0.2)
    child.point_at("hint")
    child.wait(4)
    assert child.said == [Control.HINT.line]


def test_a_controls_name_ends_when_the_pointer_leaves_it(child):
    begin(child, stories.ADA_TO_WALK)
    child.point_at("menu")
    child.wait(0.7)
    child.point_at(NOWHERE)
    assert (child.said, child.context.narrator.is_speaking) == ([Control.MENU.line], False)


@pytest.mark.parametrize(
    ("settings", "small_child", "speaks"),
    [
        ({}, True, True),
        ({}, False, False),
        ({"narration": Narration.ALWAYS}, False, True),
        ({"narration": Narration.NEVER}, True, False),
        ({"narration": Narration.ALWAYS, "muted": True}, True, False),
        ({"volume": 0}, True, False),
    ],
)
def test_it_speaks_in_a_small_childs_game_unless_told_otherwise(
    puppet, settings, small_child, speaks
):
    puppet.change(**settings)
    puppet.said.clear()
    play(puppet, stories.OPENING, trio(with_seat(2, small_child=small_child)))
    assert (ADAS_TURN in puppet.listen()) is speaks
    puppet.click("menu")
    assert (screen_lines.PAUSED in puppet.listen()) is speaks


def test_the_settings_page_sets_when_it_speaks(puppet):
    puppet.click("door")
    puppet.click("settings")
    for name, narration in zip(("for children", "always", "never"), Narration, strict=True):
        puppet.click(name)
        assert puppet.context.settings.narration is narration


def test_the_home_screen_greets_once_and_says_what_to_press_each_time(child):
    assert child.listen() == [screen_lines.HELLO, WHO_PLAYS, PICK_A_GAME]
    assert after(child, "rooms") == [Control.ROOMS.line]
    assert after(child, "back") == [PICK_A_GAME]
    begin(child, stories.OPENING)
    child.click("menu")
    assert after(child, "home") == [PICK_A_GAME]


def test_what_was_still_to_be_said_of_a_screen_is_not_said_on_the_next(child):
    child.tick()
    assert after(child, "rooms") == [Control.ROOMS.line]


def test_a_minimised_window_falls_silent(child):
    play(child, stories.ADA_TO_WALK)
    child.app.sound()
    assert pygame.mixer.music.get_busy()
    child.app.fall_silent()
    assert not (pygame.mixer.get_init() or child.context.narrator.is_speaking)


def test_a_person_who_plays_the_race_alone_is_you_and_a_computer_keeps_its_name(child):
    ada, *others = stories.SEATS
    seats = ada, *(replace(seat, played_by=PlayedBy.EASY) for seat in others)
    play(child, stories.ADA_TO_WALK, trio(seats))
    assert child.listen()[1] == lines.TO_YOU[lines.YOUR_TURN]
    assert lines.TO_YOU[lines.ATE] in after(child, "e7")
    assert lines.CAUGHT.of(Cat.HUGO) in after(child, "d2")


def test_a_roll_cuts_the_greeting_short(child):
    play(child, stories.OPENING)
    assert child.context.narrator.is_speaking
    child.click("dice")
    assert not child.context.narrator.is_speaking
