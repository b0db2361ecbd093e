"""The lessons: each shows what its sentence says, and nothing that a child does can strand her."""

import random

import pygame
import pytest

from minz_game.play.teaching.scripts import Cue
from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.words.controls import Control
from minz_game.words.lessons import CAPTIONS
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
