"""A missing or slow sound device never keeps the window waiting."""

import time
from functools import partial

import pygame
import pytest

from minz_game.presentation.languages import Language
from minz_game.ui.kit.sound_check import ProcessSoundCheck, SoundCheck
from minz_game.ui.kit.sounds import Sounds
from minz_game.words.narration.game_lines import LETS_PLAY
from minz_game.words.narration.narrator import Narrator
from tests.ui.senses.ears import Ears


class Check(SoundCheck):
    def __init__(self):
        self.result, self.times_asked = None, 0

    def answer(self):
        self.times_asked += 1
        return self.result


@pytest.fixture
def check():
    return Check()


@pytest.fixture
def ears(monkeypatch):
    return Ears(monkeypatch)


@pytest.fixture
def sounds(check):
    sounds = Sounds(check)
    yield sounds
    sounds.close()


def greet(sounds):
    narrator = Narrator(sounds)
    narrator.speak_in(Language.ENGLISH)
    narrator.say(LETS_PLAY)
    return narrator


def answer_of(check):
    while (answer := check.answer()) is None:
        time.sleep(0.01)
    return answer


@pytest.mark.parametrize(("driver", "opens"), [("dummy", True), ("no such driver", False)])
def test_another_process_tries_the_device(monkeypatch, driver, opens):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    assert answer_of(ProcessSoundCheck()) is opens
    assert not pygame.mixer.get_init()


def test_a_device_that_never_answers_holds_up_neither_frames_nor_quitting():
    sounds = Sounds(ProcessSoundCheck(partial(time.sleep, 3600)))
    for frame in range(10):
        sounds.play("click")
        sounds.flush(1, frame)
    assert not pygame.mixer.get_init()
    sounds.close()


def test_with_no_device_the_window_never_opens_one_and_asks_once_a_minute(sounds, check):
    check.result = False
    for second in range(150):
        sounds.play("click")
        sounds.flush(1, second)
        assert not pygame.mixer.get_init()
    assert check.times_asked == 3


@pytest.mark.parametrize(("seconds", "is_heard"), [(0.5, True), (8, False)])
def test_what_waited_for_the_device_is_heard_unless_it_is_too_late(
    sounds, check, ears, seconds, is_heard
):
    greet(sounds)
    sounds.play("click")
    sounds.flush(1, 0)
    assert sounds.is_about_to_speak
    check.result = True
    sounds.flush(1, seconds)
    assert (len(ears.spoken), len(ears.played)) == (is_heard, is_heard)
    assert not sounds.is_about_to_speak


def test_a_device_that_is_pulled_out_is_not_opened_again_unchecked(sounds, check, monkeypatch):
    tries = []

    def refuse(**_):
        tries.append(1)
        raise pygame.error("no device")

    monkeypatch.setattr(pygame.mixer, "init", refuse)
    check.result = True
    for second in range(200):
        sounds.play("click")
        sounds.flush(1, second)
        check.result = False
    assert len(tries) == 1


def test_a_line_that_is_cut_stops_and_silence_stops_everything(sounds, check):
    check.result = True
    narrator = greet(sounds)
    sounds.flush(1, 0)
    assert pygame.mixer.music.get_busy()
    narrator.hush()
    assert not pygame.mixer.music.get_busy()
    narrator.say(LETS_PLAY)
    sounds.play("fanfare")
    sounds.silence()
    sounds.flush(1, 1)
    assert not pygame.mixer.get_init()


def test_effects_are_softer_under_the_voice(sounds, check, ears):
    check.result = True
    greet(sounds)
    sounds.play("bark")
    sounds.flush(0.8, 0)
    assert ears.played == [("bark", pytest.approx(0.4, abs=0.01))]
    assert pygame.mixer.music.get_volume() == pytest.approx(0.8, abs=0.01)


@pytest.mark.parametrize("has_another", [True, False])
def test_the_narrator_is_heard_again_soon_after_a_device_is_unplugged(
    puppet, check, ears, has_another
):
    puppet.context.sounds = sounds = Sounds(check)

    def is_heard(seconds_later):
        puppet.app.now += seconds_later
        ears.spoken.clear()
        greet(sounds)
        puppet.app.sound()
        return bool(ears.spoken)

    check.result = True
    assert is_heard(0)
    check.result = has_another
    puppet.app.handle(pygame.Event(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0))
    assert not pygame.mixer.get_init()
    assert is_heard(1) is has_another
    check.result = True
    assert is_heard(4)
