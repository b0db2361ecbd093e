"""Everything that is to be recorded in a language."""

from typing import NamedTuple

from minz_game.presentation.languages import Language
from minz_game.rules.setup import Cat
from minz_game.words.catalogue import words_in
from minz_game.words.narration.line import NUMBERS, STEPS, Line, number
from minz_game.words.narration.recordings import Recording, mark_of
from tools.voice.voices import COUNTING_SPEEDS, VOICES, Voice, respelled

# Raise it when `audio.py` changes how clips sound, and all are made anew.
MASTERING = 1


class Take(NamedTuple):
    """What is spoken in one go. It is cut into a clip for each text."""

    texts: tuple[str, ...]
    spoken: tuple[str, ...]
    """The texts as the voice needs them spelt. Any more only lead out, and are not kept."""
    voice: Voice

    @property
    def mark(self) -> str:
        return mark_of(repr((self.spoken, tuple(self.voice), MASTERING)))[:6]

    def is_in(self, recordings: dict[str, Recording]) -> bool:
        found = (recordings.get(mark_of(text)) for text in self.texts)
        return all(recording and recording.voice_mark == self.mark for recording in found)


def takes(forms: list[str], language: Language) -> list[Take]:
    return [*counting(language), *sentences(forms, language)]


def sentences(forms: list[str], language: Language) -> list[Take]:
    """A name that is spliced in sounds wrong, so each cat has a whole line of its own."""
    voice, words = VOICES[language], words_in(language)
    lines = (Line(form, cat=cat) for form in forms for cat in (Cat if "{cat}" in form else [None]))
    texts = dict.fromkeys(line.written(words) for line in lines)
    return [Take((text,), (respelled(text, voice),), voice) for text in texts]


def counting(language: Language) -> list[Take]:
    """A word alone comes out badly, so numbers are spoken several to a sentence."""
    voice = VOICES[language]._replace(speed=COUNTING_SPEEDS.get(language, 1))
    rows = []
    for first in NUMBERS[:: len(STEPS)]:
        # The last word of a sentence is drawn out, so each counts one further.
        row = tuple(number(first + more).forms[0] for more in range(len(STEPS) + 1))
        rows.append(Take(row[: min(len(STEPS), NUMBERS.stop - first)], row, voice))
    return rows
