"""The shipped clips are those of today's lines. `python -m tools.voice` makes them so."""

import pygame
import pytest

from minz_game.assets import assets_folder
from minz_game.presentation.languages import Language
from minz_game.ui.table.motion.narrated import COUNTED_HOP_SECONDS
from minz_game.words.narration import game_lines
from minz_game.words.narration.line import STEPS
from minz_game.words.narration.recordings import Recording, mark_of, recordings_in, voice_folder
from tools.voice import script, voices
from tools.voice.lines import declared_forms

each_language = pytest.mark.parametrize("language", Language)


@pytest.fixture(scope="module")
def forms():
    return declared_forms()


@each_language
def test_every_line_has_a_clip_of_its_present_wording_and_voice(forms, language):
    recordings = recordings_in(voice_folder(language))
    assert [
        take.texts for take in script.takes(forms, language) if not take.is_in(recordings)
    ] == []


@each_language
def test_no_clip_is_left_over(forms, language):
    texts = [text for take in script.takes(forms, language) for text in take.texts]
    clips = [file.name.partition("-")[0] for file in voice_folder(language).iterdir()]
    assert set(clips) <= set(map(mark_of, texts))
    assert len(clips) == len(set(clips))


def test_every_form_of_a_line_is_found_and_each_cat_has_its_own_clip(forms):
    assert set(game_lines.ATE.forms) <= set(forms)
    texts = [take.texts[0] for take in script.sentences(["Your turn, {cat}!"], Language.GERMAN)]
    assert texts == [f"Du bist dran, {cat}!" for cat in ("Minz", "Maunz", "Luna", "Coco", "Hugo")]


def test_a_clip_is_outdated_by_new_words_a_respelling_or_another_voice(monkeypatch, tmp_path):
    def take(text="Hello, Luna."):
        return script.sentences([text], Language.ENGLISH)[0]

    text_mark = mark_of("Hello, Luna.")
    made = {text_mark: Recording(tmp_path, text_mark, take().mark, 900)}
    assert take().is_in(made)
    assert not take("Hello, Luna!").is_in(made)
    with monkeypatch.context() as patch:
        patch.setitem(voices.RESPELLINGS, voices.VOICES[Language.ENGLISH].name, {"Luna": "Loona"})
        assert not take().is_in(made)
    monkeypatch.setitem(voices.VOICES, Language.ENGLISH, voices.Pico("en-GB", 1))
    assert not take().is_in(made)


def test_no_line_has_a_field_that_the_narrator_cannot_fill(forms):
    assert [form for form in forms if "{" in form.replace("{cat}", "")] == []


@each_language
def test_a_steps_number_fits_its_hop(language):
    recordings = recordings_in(voice_folder(language))
    seconds = [recordings[mark_of(str(step))].seconds for step in STEPS]
    assert 0.2 < min(seconds) <= max(seconds) <= COUNTED_HOP_SECONDS


@each_language
def test_a_clip_is_as_long_as_its_name_says(language):
    pygame.mixer.init()
    for _, recording in sorted(recordings_in(voice_folder(language)).items())[::40]:
        assert pygame.Sound(recording.file).get_length() == pytest.approx(
            recording.seconds, abs=0.02
        )


def test_the_voices_take_under_ten_megabytes():
    assert sum(file.stat().st_size for file in (assets_folder() / "voice").rglob("*.*")) < 10e6
