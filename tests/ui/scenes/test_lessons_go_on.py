"""Nothing loses the lessons, and the lesson of Together comes once for each person."""

import pygame
import pytest

from minz_game.play.teaching.scripts import Cue
from minz_game.rules.setup import Cat
from minz_game.words.lessons import CAPTIONS
from tests.ui.senses.reading import SeenRoom
from tools.families import add_person
from tools.tour import open_gate


def caption(cue):
    return CAPTIONS[cue].line.forms[0]


def follow_the_paw_to(watcher, cue):
    for _ in range(200):
        if watcher.scene.lessons.cue is cue:
            return
        watcher.click(watcher.paw_key) if watcher.paw_key else watcher.tick(0.5)
    raise AssertionError(f"{cue} never came")


def first_lessons_up_to(watch, cue):
    watcher = watch(as_launched=True)
    watcher.click("childs game")
    follow_the_paw_to(watcher, cue)
    return watcher


@pytest.mark.parametrize("cue", [Cue.ROLL, Cue.CATCH])
def test_after_a_closed_window_the_first_lessons_go_on_and_still_lead_to_a_game(watch, cue):
    watcher = first_lessons_up_to(watch, cue)
    pieces = SeenRoom(watcher.screen).pieces
    watcher.household.close()
    watcher = watch(as_launched=True)
    assert watcher.listen() == [CAPTIONS[cue].line]
    assert SeenRoom(watcher.screen).pieces == pieces
    follow_the_paw_to(watcher, Cue.WON)
    watcher.click(watcher.paw_key)
    assert watcher.scene_name == "play"


def test_after_escape_the_paw_leads_back_into_the_lessons_until_they_are_skipped(watch):
    watcher = first_lessons_up_to(watch, Cue.EAT)
    watcher.press(pygame.K_ESCAPE)
    assert watcher.scene_name == "home"
    watcher.click(watcher.paw_key)
    assert watcher.screen.texts(caption(Cue.EAT))
    watcher.click("skip lessons")
    watcher.household.close()
    watcher = watch(as_launched=True)
    watcher.click("race")
    assert watcher.scene_name == "play"


def test_a_click_on_the_caption_reads_it_again(watch):
    watcher = first_lessons_up_to(watch, Cue.WALK)
    watcher.listen().clear()
    watcher.click(watcher.screen.text(caption(Cue.WALK)).at)
    assert watcher.listen() == [CAPTIONS[Cue.WALK].line]


def test_a_walk_to_the_red_sign_is_played_out_and_then_tried_again(watcher):
    watcher.click("together")
    follow_the_paw_to(watcher, Cue.RED_SIGN)
    before = SeenRoom(watcher.screen).pieces
    watcher.click(watcher.screen.sprites("mark-danger")[0].at)
    watcher.wait(0.3)
    assert watcher.screen.texts(caption(Cue.ASTRAY))
    assert SeenRoom(watcher.screen).pieces["minz"] == "sofa"
    follow_the_paw_to(watcher, Cue.RED_SIGN)
    assert SeenRoom(watcher.screen).pieces == before
    follow_the_paw_to(watcher, Cue.TEAM_WON)


def test_the_lesson_comes_before_each_persons_first_game_and_again_from_the_door(watcher):
    for click in ("door", "together lesson"):
        watcher.click(click)
    follow_the_paw_to(watcher, Cue.TEAM_WON)
    watcher.click(watcher.paw_key)
    scenes = []
    for click in ("together", "skip lessons", "back", "together", "back"):
        watcher.click(click)
        scenes.append(watcher.scene_name)
    assert scenes == ["tutorial", "temper", "home", "temper", "home"]
    add_person(watcher, Cat.HUGO)
    watcher.click("together")
    assert watcher.screen.texts(caption(Cue.TEAM))
    assert SeenRoom(watcher.screen).pieces["hugo"] == "c4"


def test_the_first_lessons_are_over_too_when_they_are_finished_from_the_door(watch):
    watcher = first_lessons_up_to(watch, Cue.ROLL)
    watcher.press(pygame.K_ESCAPE)
    watcher.click("door")
    open_gate(watcher)
    for click in ("tutorial", "skip lessons", "race"):
        watcher.click(click)
    assert watcher.scene_name == "play"
