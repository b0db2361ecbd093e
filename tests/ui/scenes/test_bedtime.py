"""A grown-up ends the playing, and the cats stay asleep."""

from datetime import datetime, timedelta

import pygame
import pytest

from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.rules.setup import Cat
from minz_game.ui.kit.destinations import To
from minz_game.ui.paint.palette import GOLD
from minz_game.words.narration.bedtime_lines import (
    GAME_IS_KEPT,
    GOOD_NIGHT,
    HAVE_A_NAP,
    LAST_GAME,
    PRESS_THE_MOON,
    STILL_ASLEEP,
)
from tests.ui import stories
from tests.ui.stories import play
from tools.families import add_person
from tools.tour import open_gate

EVENING, NOON = datetime(2031, 3, 4, 19, 30), datetime(2031, 3, 4, 12, 30)


@pytest.fixture
def at(watch, monkeypatch):
    """Starts the game at this time of day, after closing the copy that was running."""
    running = []

    def start(moment):
        monkeypatch.setattr("minz_game.play.family.bedtime.time", moment.timestamp)
        while running:
            running.pop().household.close()
        running.append(watch(narration=Narration.ALWAYS))
        return running[0]

    return start


def choose_in_game(watcher, ending):
    for click in ("menu", "door", ending):
        watcher.click(click)


def test_the_last_game_is_announced_shows_a_moon_and_ends_after_its_present(at):
    watcher = at(EVENING)
    play(watcher, stories.ONE_FISH_LEFT, stories.DUEL)
    assert not watcher.screen.sprites("moon")
    choose_in_game(watcher, "last game")
    assert watcher.listen()[-1] == LAST_GAME
    assert watcher.screen.overlay.texts("This is the last game*")
    watcher.click("all right")
    assert (watcher.scene_name, watcher.screen.names("moon")) == ("play", ["moon"])
    watcher.click("d2")
    watcher.tick(30)
    watcher.wait(1)
    assert not watcher.widgets.keys() & {"again", "undo", "review"}
    visited = []
    while watcher.scene_name != "bedtime":
        visited.append(watcher.scene_name)
        watcher.click(watcher.first_focus)
        watcher.wait(4)
        assert len(visited) < 9
    assert set(visited) == {"result", "unwrapping"}
    assert watcher.listen()[-1] == GOOD_NIGHT
    assert GAME_IS_KEPT not in watcher.said


@pytest.mark.parametrize(
    ("moment", "line", "heading", "view"),
    [
        (EVENING, GOOD_NIGHT, "Good night", "night-view"),
        (EVENING.replace(hour=4), GOOD_NIGHT, "Good night", "night-view"),
        (NOON, HAVE_A_NAP, "Time for a nap", "nap-view"),
    ],
)
def test_stopping_now_says_that_the_game_is_kept_and_goodbye_by_the_hour(
    at, moment, line, heading, view
):
    watcher = at(moment)
    play(watcher, stories.OPENING)
    choose_in_game(watcher, "stop now")
    assert watcher.listen()[-2:] == [GAME_IS_KEPT, line]
    assert watcher.screen.words() == [heading, "Your game is kept safe."]
    assert watcher.screen.names("*-view") == [view]


def test_the_cats_curl_up_one_by_one_and_then_nothing_moves_speaks_or_points(at):
    watcher = at(EVENING)
    watcher.click("door")
    watcher.click("stop now")
    curled = [len(frame.sprites("cat-*-curled")) for frame in watcher.film(5.6, 0.7)]
    assert sorted(set(curled)) == list(range(len(Cat) + 1))
    watcher.listen().clear()
    watcher.click((300, 300))
    watcher.press(pygame.K_ESCAPE)
    watcher.tick(60)
    assert (watcher.scene_name, watcher.listen()) == ("bedtime", [])
    assert not watcher.screen.sprites("pointer")
    assert watcher.scene.is_at_rest
    assert set(watcher.widgets) == {"quit", "wake"}
    watcher.click("quit")
    assert watcher.app.stack.wants_to_quit


@pytest.mark.parametrize(("hours", "scene"), [(5.9, "bedtime"), (6.1, "home"), (-30, "home")])
def test_they_sleep_through_a_restart_for_six_hours_but_not_by_a_wrong_clock(at, hours, scene):
    watcher = at(EVENING)
    watcher.click("door")
    watcher.click("stop now")
    later = at(EVENING + timedelta(hours=hours))
    assert later.scene_name == scene
    assert (later.listen() == [STILL_ASLEEP]) == (scene == "bedtime")


def test_they_wake_by_themselves_in_a_window_that_was_left_open(at, monkeypatch):
    watcher = at(NOON)
    watcher.click("door")
    watcher.click("stop now")
    monkeypatch.setattr("minz_game.play.family.bedtime.time", EVENING.timestamp)
    watcher.tick()
    assert watcher.scene_name == "home"


def test_closing_the_window_is_no_way_to_one_more_game(at):
    watcher = at(EVENING)
    watcher.click("door")
    watcher.click("last game")
    watcher = at(EVENING)
    assert watcher.screen.names("moon") == ["moon"]
    play(watcher, stories.ONE_FISH_LEFT, stories.DUEL)
    watcher.click("d2")
    watcher.tick(30)
    assert watcher.scene_name == "result"
    watcher = at(EVENING)
    watcher.drop(watcher.household.folders.autosave)
    assert watcher.scene_name == "bedtime"


def test_the_last_game_can_be_called_off(at):
    watcher = at(EVENING)
    for click in ("door", "last game", "all right", "door", "last game", "back"):
        watcher.click(click)
    assert not watcher.screen.sprites("moon")


def test_with_a_small_child_only_a_grown_up_wakes_them(at):
    watcher = at(EVENING)
    watcher.click("door")
    add_person(watcher, Cat.MINZ, small_child=True)
    for click in ("stop now", "wake"):
        watcher.click(click)
    assert watcher.scene_name == "gate"
    watcher.app.go(To.HOME)
    assert watcher.scene_name == "bedtime"
    watcher.click("wake")
    open_gate(watcher)
    assert (watcher.scene_name, at(EVENING).scene_name) == ("home", "home")


def test_those_who_played_stay_up_longest_and_bello_lies_down_last(at):
    watcher = at(EVENING)
    add_person(watcher, Cat.HUGO)
    for click in ("minz", "door", "stop now"):
        watcher.click(click)
    up = [frame.names("cat-*-happy", "dog") for frame in watcher.film(5.6, 0.7)]
    assert [each for each in up if len(each) < 3][:3] == [["cat-hugo-happy", "dog"], ["dog"], []]
    assert watcher.screen.sprite("dog-asleep")
    assert watcher.screen.words() == ["Good night"]
    assert GAME_IS_KEPT not in watcher.listen()


@pytest.mark.parametrize("after_restart", [False, True])
def test_all_are_asleep_from_the_first_after_a_restart_or_with_less_motion(at, after_restart):
    watcher = at(NOON)
    watcher.change(reduced_motion=not after_restart)
    for click in ("door", "stop now"):
        watcher.click(click)
    screen = (at(NOON) if after_restart else watcher).screen
    assert len(screen.sprites("cat-*-curled", "dog-asleep")) == len(Cat) + 1
    assert not screen.sprites("moon")


def test_calling_the_last_game_shuts_the_gate_at_once(at):
    watcher = at(EVENING)
    add_person(watcher, Cat.MINZ, small_child=True)
    watcher.click("door")
    open_gate(watcher)
    watcher.click("last game")
    assert watcher.context.is_gate_shut
    for click in ("all right", "door"):
        watcher.click(click)
    open_gate(watcher)
    assert watcher.on("last game").sprites("icon-yes")


def test_the_last_games_result_leads_only_to_the_parcel_and_then_to_the_moon(watch):
    watcher = watch(speed=Speed.FAST, narration=Narration.ALWAYS)
    add_person(watcher, Cat.LUNA, name="Ada")
    play(watcher, stories.ONE_FISH_LEFT, stories.DUEL)
    choose_in_game(watcher, "last game")
    for click in ("all right", "d2"):
        watcher.click(click)
    while watcher.scene_name != "result":
        watcher.tick(0.5)
    watcher.tick(1)
    assert set(watcher.widgets) == {"skip counting"}
    watcher.click("skip counting")
    watcher.tick(1)
    watcher.press(pygame.K_z, pygame.KMOD_CTRL)
    assert watcher.scene_name == "result"
    while "unwrap" in watcher.first_focus:
        assert not watcher.on("say goodbye").cards(GOLD)
        watcher.press(pygame.K_RETURN)
        watcher.press(pygame.K_ESCAPE)
    assert watcher.on("say goodbye").cards(GOLD)
    assert watcher.listen()[-1] == PRESS_THE_MOON
    watcher.press(pygame.K_RETURN)
    assert watcher.scene_name == "bedtime"
