"""What is for grown-ups opens to a multiplication, and to nothing that a small child does."""

import re

import pygame
import pytest

from minz_game.play.family.gate import gate_questions
from minz_game.rules.setup import Cat
from minz_game.words.narration.seat_lines import FOR_GROWN_UPS
from tests.ui import stories
from tests.ui.stories import play
from tools.families import add_person
from tools.tour import open_gate


@pytest.fixture
def child(watcher):
    add_person(watcher, Cat.MINZ, small_child=True)
    return watcher


@pytest.fixture
def gate(child):
    child.click("door")
    return child


def worked_out(watcher):
    """The answer, as a grown-up gets it from the screen."""
    large, small = re.findall(r"\d+", watcher.screen.overlay.text("What is *").text)
    return str(int(large) * int(small))


def type_in(watcher, keys):
    for key in keys:
        watcher.press(ord(key))


def test_without_a_small_child_there_is_no_gate(watcher):
    watcher.click("door")
    assert watcher.scene_name == "door"
    assert not watcher.screen.sprites("icon-gate")


def test_a_small_child_who_lets_her_cat_sleep_is_still_outside(child):
    add_person(child, Cat.LUNA)
    for click in ("minz", "door"):
        child.click(click)
    assert child.scene_name == "gate"


@pytest.mark.parametrize(
    "way",
    [
        ("door",),
        ("rooms", "build"),
        ("rooms", "edit 1"),
        ("race", "menu", "door"),
        ("race", "menu", "share"),
    ],
)
def test_a_grown_ups_button_shows_one_padlock_and_leads_to_the_gate(child, way):
    for click in way[:-1]:
        child.click(click)
        child.wait(0.2)
    assert len(child.on(way[-1]).sprites("icon-gate", "icon-grown-ups")) == 1
    child.click(way[-1])
    assert child.scene_name == "gate"


def test_the_rule_book_is_no_way_round_to_the_editor(child):
    for click in ("race", "menu", "rules"):
        child.click(click)
    while "build" not in child.widgets:
        child.click("later")
    child.click("build")
    assert child.scene_name == "gate"
    open_gate(child)
    assert child.scene_name == "editor"


@pytest.mark.parametrize(
    "key", [(pygame.K_ESCAPE, 0), (pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_ALT)]
)
def test_no_key_is_a_way_round(child, key):
    child.press(*key)
    assert (child.scene_name, child.context.settings.full_screen) == ("gate", False)
    open_gate(child)
    assert child.context.settings.full_screen == (key[0] != pygame.K_ESCAPE)


def test_the_keys_open_it_and_a_slip_can_be_rubbed_out(gate):
    answer = worked_out(gate)
    type_in(gate, f"{answer[:2]}0\b")
    gate.press(pygame.K_NUMLOCK)
    type_in(gate, answer[2:])
    assert gate.scene_name == "gate"
    type_in(gate, "\r")
    assert gate.scene_name == "door"


def test_the_pointer_opens_it_too(gate):
    keys = {text.text: text.at for text in gate.screen.overlay.texts("?")}
    for digit in worked_out(gate):
        gate.click(keys[digit])
    gate.click(gate.screen.overlay.sprite("icon-yes").at)
    assert gate.scene_name == "door"


def test_a_wrong_answer_says_so_and_brings_another_question(gate):
    answer = worked_out(gate)
    type_in(gate, "1111\r")
    assert gate.screen.overlay.texts("That was not it*")
    type_in(gate, f"{answer}\r")
    assert gate.scene_name == "gate"


@pytest.mark.parametrize("hand", ["{0}{1}{2}{3}e", "{0}{1}w{2}{3}", "{0}{1}{2}{3}0", "\t \t"])
def test_a_flat_hand_opens_nothing_though_the_answer_is_under_it(gate, hand):
    for key in hand.format(*worked_out(gate)) + "\r":
        gate.key_down(ord(key))
    gate.wait(4)
    assert gate.scene_name != "door"
    assert gate.context.is_gate_shut


def test_no_answer_can_be_read_off_hammered_or_swiped():
    questions = gate_questions()
    assert len({each.answer for each in questions}) > 100
    for each in questions:
        assert len(set(each.answer)) == 4
        assert each.answer not in f"{each.large}{each.small} 1234567890 0987654321"


def test_only_the_writing_asks_and_the_paw_points_back(gate):
    gate.said.clear()
    gate.wait(30)
    assert set(gate.said) == {FOR_GROWN_UPS}
    gate.click(gate.screen.sprite("pointer").at)
    assert gate.scene_name == "home"


def test_it_stays_open_behind_the_door_and_shuts_on_leaving(child):
    play(child, stories.OPENING)
    for click in ("menu", "door"):
        child.click(click)
    open_gate(child)
    for click in ("settings", "back", "finish", "no", "back", "door"):
        child.click(click)
    assert child.scene_name == "gate"


def test_whoever_ticks_the_first_small_child_stays_inside_until_they_leave(watcher):
    for click in ("door", "people", "small child", "back", "settings"):
        watcher.click(click)
    assert watcher.scene_name == "settings"
    for click in ("back", "back", "door"):
        watcher.click(click)
    assert watcher.scene_name == "gate"


@pytest.mark.parametrize("by_keys", [False, True])
def test_only_a_grown_up_takes_back_finishing_early(child, by_keys):
    session = play(child, stories.OPENING)
    session.finish_early()
    child.wait(2)
    assert child.on("undo").sprites("icon-gate")
    if by_keys:
        child.press(pygame.K_z, pygame.KMOD_CTRL)
    else:
        child.click("undo")
    assert (child.scene_name, session.game.finished_early) == ("gate", True)
    open_gate(child)
    assert (child.scene_name, session.game.finished_early) == ("play", False)


def test_the_switch_keeps_a_bigger_child_out_and_cannot_let_a_small_one_in(gate):
    open_gate(gate)
    gate.click("settings")
    assert not gate.widgets["gate"].enabled
    add_person(gate, Cat.MINZ)
    for click in ("gate", "back", "back", "door"):
        gate.click(click)
    assert gate.scene_name == "gate"


def entered(watcher):
    """The digits in the boxes under the question."""
    gate = watcher.screen.overlay
    keys = watcher.widgets["digit 1"].rect.left
    return "".join(text.text for text in gate.texts("[0-9]") if text.at.x < keys)


def test_what_is_entered_shows_until_it_is_rubbed_out_or_a_stray_click_wipes_it(gate):
    type_in(gate, "907")
    assert entered(gate) == "907"
    gate.click("erase")
    assert entered(gate) == "90"
    gate.click((5, 5))
    assert (gate.scene_name, entered(gate)) == ("gate", "")


def test_the_paw_does_not_send_back_a_grown_up_who_has_begun_to_answer(gate):
    type_in(gate, "9")
    gate.tick(5)
    assert not gate.screen.sprites("pointer")


def test_enter_tries_a_typed_answer_wherever_the_focus_was(gate):
    type_in(gate, f"\t{worked_out(gate)}\r")
    assert gate.scene_name == "door"


def test_only_a_wrong_answer_is_called_wrong_and_only_until_the_next_digit(gate):
    answer = worked_out(gate)
    gate.click("all right")
    assert (worked_out(gate), gate.screen.words("That was not it*")) == (answer, [])
    type_in(gate, "1111\r")
    assert entered(gate) == ""
    type_in(gate, "2")
    assert not gate.screen.texts("That was not it*")


def test_one_answer_is_enough_for_all_that_a_grown_up_does_in_the_editor(child):
    for click in ("rooms", "build"):
        child.click(click)
    open_gate(child)
    assert (child.scene_name, child.context.is_gate_shut) == ("editor", False)
