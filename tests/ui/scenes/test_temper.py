"""Choosing Bello's temper by picture."""

import pygame
import pytest

from minz_game.presentation.narration import Narration
from minz_game.rules.setup import Cat, Temper
from minz_game.ui.paint.palette import GOLD
from minz_game.words.narration.game_lines import FOLLOW_THE_PAW
from minz_game.words.tempers import (
    PRESS_THE_YELLOW_ONE,
    TEMPERS,
    TRY_GENTLER,
    TRY_LIVELIER,
    WHICH_BELLO,
)
from tests.ui.team_stories import finish, team
from tools.families import add_person


def golden_bello(watcher):
    [card] = [card for card in watcher.screen.cards(GOLD) if card.line]
    return watcher.screen.within(card).sprite("temper-*").name.removeprefix("temper-")


@pytest.mark.parametrize(("small_child", "first"), [(True, "sleepy"), (False, "playful")])
def test_the_first_temper_is_gold_and_enter_takes_it(watcher, small_child, first):
    add_person(watcher, Cat.MINZ, small_child)
    for click in ("together", "skip lessons"):
        watcher.click(click)
    assert golden_bello(watcher) == first
    watcher.press(pygame.K_RETURN)
    assert watcher.scene.session.game.setup.together == first


def test_any_picture_can_be_chosen_and_is_described_when_it_is_pointed_at(watcher):
    add_person(watcher, Cat.MINZ, small_child=True)
    for click in ("together", "skip lessons"):
        watcher.click(click)
    at = watcher.point_at(watcher.screen.sprite("temper-hungry").at)
    watcher.wait(1)
    assert watcher.listen()[-1] == TEMPERS[Temper.HUNGRY].line
    watcher.click(at)
    assert watcher.scene.session.game.setup.together is Temper.HUNGRY


@pytest.mark.parametrize(
    ("temper", "careful", "line"),
    [(Temper.SLEEPY, True, TRY_LIVELIER), (Temper.HUNGRY, False, TRY_GENTLER)],
)
def test_again_suggests_another_temper_after_the_second_game_running(watch, temper, careful, line):
    watcher = watch(narration=Narration.ALWAYS)
    game = team([add_person(watcher, Cat.LUNA).seat], temper)
    watcher.household.teacher.pass_lessons(game)
    suggested = []
    for _ in range(2):
        finish(watcher, game, careful)
        watcher.wait(1)
        watcher.click("again")
        suggested.append((golden_bello(watcher), line in watcher.listen()))
    assert suggested == [(temper, False), ("playful", True)]
    assert watcher.screen.texts(line.forms[0])


def test_each_bello_has_his_own_name_and_rule_and_more_paws_the_harder_he_is(watcher):
    for click in ("together", "skip lessons"):
        watcher.click(click)
    posters = [watcher.on(temper) for temper in Temper]
    assert [(*each.words(), len(each.sprites("mark-paw-dog"))) for each in posters] == [
        ("Sleepy", "Naps on a 4, 5 or 6", 1),
        ("Playful", "Runs on every roll", 2),
        ("Hungry", "Needs no exact roll", 3),
    ]
    watcher.press(pygame.K_ESCAPE)
    assert watcher.scene_name == "home"


def test_the_paw_is_on_the_suggested_bello_at_once_and_a_child_who_waits_hears_of_him(watcher):
    add_person(watcher, Cat.MINZ, small_child=True)
    for click in ("together", "skip lessons"):
        watcher.click(click)
    assert watcher.on("sleepy").sprites("pointer")
    watcher.point_at((0, 0))
    for wait in (7, 11):
        watcher.listen()
        watcher.tick(wait)
    assert watcher.listen()[-4:] == [
        *(WHICH_BELLO, PRESS_THE_YELLOW_ONE, TEMPERS[Temper.SLEEPY].line, FOLLOW_THE_PAW)
    ]
