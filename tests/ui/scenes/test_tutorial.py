"""The lessons: each shows what its sentence says, and nothing that a child does can strand her."""

import random

import pygame
import pytest

from minz_game.play.teaching.scripts import Cue
from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.ui.paint.palette import BROWN
from minz_game.words.controls import Control
from minz_game.words.lessons import CAPTIONS
from minz_game.words.narration.screen_lines import GO_ON, HOW_TO_START
from tests.ui.senses.reading import SeenRoom, card_of, dice, feet


def follow_the_paw_to(watcher, words):
    """The screen on which the caption first has these words."""
    if watcher.scene_name != "tutorial":
        watcher.app.go(Control.TUTORIAL)
    for _ in range(200):
        if words in CAPTIONS[watcher.scene.lessons.cue].line.forms[0]:
            assert watcher.screen.texts(f"*{words}*")
            return watcher.screen
        watcher.click(watcher.paw_key) if watcher.paw_key else watcher.tick(0.5)
    raise AssertionError(f"no lesson says {words}")


def fish_of(screen, name):
    return len(card_of(screen, name).sprites("fish"))


def test_the_paw_leaves_the_number_that_it_points_at_in_view(watch):
    watcher = watch(size=(800, 600))
    follow_the_paw_to(watcher, "The wooden die shows three")
    watcher.tick(9)
    screen = watcher.screen
    assert screen.sprite("pointer").at.distance_to(screen.text("1").at) > 42


def test_each_lesson_shows_what_it_says(watcher):
    screen = follow_the_paw_to(watcher, "The wooden die shows three")
    assert dice(screen)[0] == ("cat", 3)
    assert SeenRoom(screen).steps == [(1, "c2")]

    room = SeenRoom(follow_the_paw_to(watcher, "Press a bone"))
    assert room.square(room.sight.sprite("pointer").at) in room.squares("mark-paw-dog")

    assert fish_of(follow_the_paw_to(watcher, "your cat eats"), "Minz") == 0
    screen = follow_the_paw_to(watcher, "Bello can catch a cat")
    assert fish_of(screen, "Minz") == 1
    assert SeenRoom(screen).squares("mark-threat") == [SeenRoom(screen).pieces["maunz"]]

    screen = follow_the_paw_to(watcher, "your fish is still on your card")
    assert (SeenRoom(screen).pieces["minz"], fish_of(screen, "Minz")) == ("sofa", 1)

    room = SeenRoom(follow_the_paw_to(watcher, "You're safe"))
    assert [room.pieces["minz"], room.pieces["dog"]] == [room.squares("chair")[0], "c4"]
    cat, chair = room.sight.sprite("cat-minz"), room.sight.sprites("chair")[-1]
    assert not room.sight.above(chair).sprites("mark-mover")
    assert cat.rect.w < 0.9 * room.cell
    assert chair.rect.bottom - feet(cat).y > 0.35 * room.cell

    screen = follow_the_paw_to(watcher, "With the circle")
    assert dice(screen)[0] == ("cat", "circle")

    screen = follow_the_paw_to(watcher, "a cat must walk before it eats")
    assert [SeenRoom(screen).pieces[each] for each in ("minz", "bowl")] == ["b4", "c4"]
    assert fish_of(screen, "Minz") == 1

    screen = follow_the_paw_to(watcher, "You win")
    assert (fish_of(screen, "Minz"), fish_of(screen, "Maunz")) == (2, 1)
    podium = screen.within(screen.card_under(screen.sprite("mark-turn-minz"))).above(
        screen.sprite("mark-turn-minz")
    )
    minz, maunz = podium.sprite("cat-minz"), podium.sprite("cat-maunz")
    nearest = [
        min(minz, maunz, key=lambda cat: abs(cat.at.x - each.at.x))
        for each in podium.sprites("crown", "fish")
    ]
    assert nearest == [minz, minz, minz, maunz]
    assert len(card_of(screen, "*You win*").sprites("icon-yes")) == 6
    assert (watcher.heard.count("chime"), watcher.heard[-1]) == (5, "fanfare")
    watcher.click(screen.sprite("pointer").at)
    assert watcher.scene_name == "home"
    assert watcher.household.games.running is None


def test_with_no_voice_a_caption_stays_long_enough_to_be_read_unless_a_click_goes_on(watch):
    watcher = watch(narration=Narration.NEVER)
    follow_the_paw_to(watcher, "That was a whole turn")
    watcher.wait(2)
    assert watcher.screen.texts("That was a whole turn*")
    watcher.click((4, 700))
    assert watcher.screen.texts("It's your turn again*")


@pytest.mark.parametrize("seed", range(4))
def test_random_clicks_on_the_table_and_keys_still_end_in_a_win(puppet, seed):
    rng = random.Random(seed)
    puppet.change(speed=(Speed.INSTANT, Speed.NORMAL)[seed % 2])
    puppet.app.go(Control.TUTORIAL)
    for _ in range(3000):
        if puppet.scene.lessons.cue is Cue.WON:
            return
        anywhere = rng.uniform(0, 1280), rng.uniform(110, 720)
        if rng.random() < 0.2:
            puppet.press(rng.choice([pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_DOWN]))
        moves = [name for name, widget in puppet.widgets.items() if widget.is_move]
        puppet.click(rng.choice([*moves, anywhere]))
        puppet.tick(0.3)
    raise AssertionError(f"stranded at {puppet.scene.lessons.cue}")


def test_with_no_voice_enter_goes_on_and_a_click_on_the_caption_gives_more_time(watch):
    watcher = watch(narration=Narration.NEVER)
    caption = follow_the_paw_to(watcher, "That was a whole turn").text("That was*")
    watcher.wait(2)
    watcher.click(caption.at)
    watcher.press(pygame.K_LEFT)
    watcher.wait(2)
    assert watcher.screen.texts("That was a whole turn*")
    watcher.press(pygame.K_RETURN)
    assert watcher.screen.texts("It's your turn again*")


def test_a_dot_is_ticked_for_each_lesson_that_is_over_and_a_bubble_shows_what_is_meant(watcher):
    for words, picture, ticks, bubble in (
        ("That was a whole turn", "face-maunz", 0, []),
        ("your cat eats", "mark-fish", 1, []),
        ("You're safe", "chair", 4, ["icon-safety"]),
        ("a cat must walk", "mark-bowl", 5, ["icon-counting"]),
    ):
        screen = follow_the_paw_to(watcher, words)
        assert card_of(screen, f"*{words}*").names() == [picture, *["icon-yes"] * ticks]
        assert SeenRoom(screen).sight.names("icon-safety", "icon-counting") == bubble


@pytest.mark.parametrize("ends_by", ["skip lessons", "after lessons"])
def test_lessons_that_were_skipped_or_won_begin_at_the_start_next_time(watcher, ends_by):
    follow_the_paw_to(watcher, "You win" if ends_by == "after lessons" else "Press a bone")
    watcher.click(ends_by)
    watcher.app.go(Control.TUTORIAL)
    assert watcher.screen.texts("Your cat is called Minz*")


@pytest.mark.parametrize(
    ("clicks", "picture", "way_on", "scene"),
    [
        (("together",), "icon-play", HOW_TO_START, "temper"),
        (("door", "together lesson"), "icon-yes", GO_ON, "home"),
    ],
)
def test_the_team_stands_crowned_beside_bello_and_is_told_what_comes_next(
    watcher, clicks, picture, way_on, scene
):
    for click in clicks:
        watcher.click(click)
    follow_the_paw_to(watcher, "At the red sign")
    watcher.tick()
    assert SeenRoom(watcher.screen).sight.cards(BROWN)
    screen = follow_the_paw_to(watcher, "You win together")
    podium = screen.overlay
    assert podium.names("cat-*", "dog") == ["cat-minz", "cat-maunz", "dog"]
    assert len(podium.sprites("mark-turn-*")) == len(podium.sprites("fish")) == 2
    assert watcher.on("after lessons").names("icon-*") == [picture]
    assert watcher.listen()[-2:] == [CAPTIONS[Cue.TEAM_WON].line, way_on]
    watcher.said.clear()
    watcher.click((4, 700))
    assert watcher.listen() == [way_on]
    watcher.press(pygame.K_RETURN)
    assert watcher.scene_name == scene


def test_a_click_cuts_the_voice_short_and_goes_on(watcher):
    follow_the_paw_to(watcher, "That was a whole turn")
    watcher.wait(2)
    assert watcher.context.narrator.is_speaking and watcher.screen.texts("That was a whole turn*")
    watcher.click((4, 700))
    assert watcher.screen.texts("It's your turn again*")


def test_a_learner_who_is_quicker_than_the_voice_is_not_kept_waiting(watcher):
    follow_the_paw_to(watcher, "Your cat is called Minz")
    watcher.click(watcher.screen.sprite("pointer").at)
    watcher.wait(0.3)
    assert not watcher.screen.texts("Your cat is called Minz*")
