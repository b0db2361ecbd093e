"""What is for grown-ups opens to a long press, and to nothing that a small child does."""

import pygame
import pytest

from minz_game.rules.setup import Cat
from minz_game.ui.paint.palette import TEAL
from minz_game.words.narration.seat_lines import FOR_GROWN_UPS
from tests.ui import stories
from tests.ui.stories import play
from tools.families import add_person
from tools.tour import open_gate


@pytest.fixture
def child(watcher):
    add_person(watcher, Cat.MINZ, small_child=True)
    return watcher


def hold(puppet, seconds):
    puppet.tick(1)
    at = puppet.point_at("padlock")
    puppet.mouse(pygame.MOUSEBUTTONDOWN, at)
    puppet.wait(seconds)
    puppet.mouse(pygame.MOUSEBUTTONUP, at)


def test_without_a_small_child_there_is_no_gate(watcher):
    assert not watcher.screen.sprites("icon-gate")
    watcher.click("settings")
    assert watcher.scene_name == "settings"


@pytest.mark.parametrize(
    "way",
    [
        ("settings",),
        ("house rules",),
        ("rooms", "build"),
        ("rooms", "edit 1"),
        ("shelf", "delete 0"),
        ("shelf", "review 0"),
        ("continue", "menu", "finish"),
        ("continue", "menu", "settings"),
    ],
)
def test_a_grown_ups_button_shows_a_padlock_and_leads_to_the_gate(child, way):
    child.household.games.save(play(child, stories.OPENING).game)
    for click in ("menu", "start", *way[:-1]):
        child.click(click)
        child.wait(0.2)
    assert child.on(way[-1]).sprites("icon-gate")
    child.click(way[-1])
    assert child.scene_name == "gate"


def test_the_rule_book_is_no_way_round_to_the_editor(child):
    child.click("rules")
    while "build" not in child.widgets:
        child.click("later")
    child.click("build")
    assert child.scene_name == "gate"
    open_gate(child)
    assert child.scene_name == "editor"


def test_only_a_grown_up_hands_a_small_childs_seat_to_the_computer(child):
    for click in ("play", "menu", "minz computer"):
        child.click(click)
    assert child.scene_name == "gate"
    open_gate(child)
    child.click("continue")
    assert not child.screen.sprites("icon-face-*")


def test_escape_is_no_way_round(child):
    child.press(pygame.K_ESCAPE)
    assert child.scene_name == "gate"


def test_short_presses_do_not_add_up(child):
    child.click("settings")
    for _ in range(2):
        hold(child, 2.8)
        child.press(pygame.K_RETURN)
    child.wait(5)
    assert child.scene_name == "gate"
    hold(child, 3.1)
    assert child.scene_name == "settings"


def test_a_finger_opens_it_too(child):
    child.click("settings")
    child.tick(1)
    child.finger(pygame.FINGERDOWN, 1, child.widgets["padlock"].rect.center)
    child.wait(3.1)
    assert child.scene_name == "settings"


def test_a_press_whose_release_is_lost_opens_nothing(child):
    child.click("settings")
    child.key_down(pygame.K_RETURN)
    child.app.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
    child.wait(4)
    assert child.scene_name == "gate"


def test_only_the_writing_explains_and_the_paw_points_back(child):
    child.click("settings")
    child.said.clear()
    child.wait(30)
    assert child.screen.overlay.texts("*hold*")
    assert set(child.said) == {FOR_GROWN_UPS}
    child.click(child.screen.sprite("pointer").at)
    assert child.scene_name == "start"


def test_it_stays_open_in_the_grown_ups_pages_and_shuts_behind_them(child):
    play(child, stories.OPENING)
    for click in ("menu", "settings"):
        child.click(click)
    open_gate(child)
    for click in ("back", "finish", "no"):
        child.click(click)
    for click in ("continue", "menu", "finish"):
        child.click(click)
    assert child.scene_name == "gate"


def test_only_a_grown_up_takes_the_gate_down_and_only_when_no_small_child_plays(child):
    child.click("settings")
    open_gate(child)
    assert not child.widgets["gate"].enabled
    add_person(child, Cat.MINZ)
    for click in ("back", "settings"):
        child.click(click)
    assert child.scene_name == "settings"


def test_the_dots_fill_while_the_padlock_is_held_and_empty_when_it_is_let_go(child):
    child.click("settings")
    child.key_down(pygame.K_RETURN)
    child.tick(1.5)
    assert len(child.screen.overlay.cards(TEAL)) == 6
    child.key_up(pygame.K_RETURN)
    assert not child.screen.overlay.cards(TEAL)
