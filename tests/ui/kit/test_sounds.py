"""What is heard for each thing that happens, and how loud."""

import pygame
import pytest

from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import Roll
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom
from tests.ui.stories import play, trio


@pytest.mark.parametrize(
    ("actions", "click", "sounds"),
    [
        (stories.OPENING, "dice", "dice"),
        ((*stories.OPENING, Roll(3, 1)), "h6", "step-1 step-2 step-3"),
        (stories.ADA_TO_WALK, "e7", "step-1 munch miaow-maunz"),
        (stories.ADA_HAS_EATEN, "f4", "trot-1 trot-2"),
        (stories.ADA_HAS_EATEN, "d2", "trot-1 trot-2 bark miaow-hugo"),
        (stories.HUGO_IS_CAUGHT, "sofa", "whoosh plop"),
        (stories.COCO_HAS_THE_CIRCLE, "h4", "plop"),
    ],
)
def test_each_thing_that_happens_has_its_sound(watch, actions, click, sounds):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, actions)
    watcher.click(click)
    watcher.wait(2)
    assert watcher.heard == sounds.split()


@pytest.mark.parametrize(("face", "sound"), [(3, "chime"), (6, "plop")])
def test_winning_the_start_does_not_sound_like_a_tie(watch, face, sound):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, stories.START[:2], trio(real_dice=True))
    watcher.click(f"dog {face}")
    watcher.wait(2)
    assert watcher.heard == ["dice", sound]


def test_the_last_fish_is_eaten_in_the_eaters_voice_and_then_comes_the_fanfare(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, stories.ONE_FISH_LEFT, stories.DUEL)
    watcher.click("d2")
    watcher.wait(10)
    assert watcher.heard[:4] == ["step-1", "step-2", "munch", "miaow-minz"]
    assert watcher.heard[-1] == "fanfare"


def test_at_instant_speed_a_move_has_the_one_sound_of_what_it_ends_in(watcher):
    play(watcher, stories.ADA_TO_WALK)
    watcher.click("e7")
    watcher.click("d2")
    assert watcher.heard == ["munch", "bark"]


def test_a_hurried_move_is_silent(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, stories.ADA_TO_WALK)
    watcher.click("e7")
    watcher.click((640, 100))
    watcher.wait(0.3)
    assert (watcher.heard, "d2" in watcher.widgets) == ([], True)


def test_a_button_clicks_and_whatever_cannot_be_done_says_no(watcher):
    play(watcher, stories.ADA_TO_WALK)
    watcher.click(SeenRoom(watcher.screen).at("h2"))
    play(watcher, ())
    watcher.click("undo")
    watcher.click("menu")
    assert watcher.heard == ["nope", "nope", "click"]


@pytest.mark.parametrize("volume", [20, 100])
def test_sounds_are_as_loud_as_is_set(watch, volume):
    watcher = watch(volume=volume)
    watcher.click("door")
    assert watcher.played == [("click", pytest.approx(volume / 100, abs=0.01))]


@pytest.mark.parametrize("volume", [20, 100])
def test_the_narrator_is_as_loud_as_is_set(watch, volume):
    watcher = watch(volume=volume, narration=Narration.ALWAYS)
    watcher.tick()
    assert pygame.mixer.music.get_busy()
    assert pygame.mixer.music.get_volume() == pytest.approx(volume / 100, abs=0.01)


def test_the_sound_button_silences_the_game_and_shows_that_it_has(watcher):
    play(watcher, stories.ADA_TO_WALK)
    assert watcher.on("sound").names() == ["icon-sound"]
    watcher.click("sound")
    watcher.click("e7")
    assert (watcher.heard, watcher.on("sound").names()) == ([], ["icon-sound-off"])
    watcher.click("sound")
    assert watcher.heard == ["click"]


def test_sounds_are_half_as_loud_under_the_narrator_whom_the_sound_button_stops(watch):
    watcher = watch(volume=80, narration=Narration.ALWAYS)
    watcher.click("rooms")
    assert watcher.played == [("click", pytest.approx(0.4, abs=0.01))]
    watcher.click("back")
    assert pygame.mixer.music.get_busy()
    watcher.click("sound")
    assert not (pygame.mixer.get_init() and pygame.mixer.music.get_busy())
