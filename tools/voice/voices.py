"""Who speaks each language, and how they are to pronounce what they would get wrong."""

import re
from typing import NamedTuple

from minz_game.presentation.languages import Language


class Kokoro(NamedTuple):
    name: str
    accent: str
    speed: float


class Pico(NamedTuple):
    name: str
    speed: float


Voice = Kokoro | Pico

VOICES: dict[Language, Voice] = {
    Language.ENGLISH: Kokoro("bf_emma", "en-gb", speed=0.9),
    Language.FRENCH: Kokoro("ff_siwis", "fr-fr", speed=0.9),
    Language.GERMAN: Pico("de-DE", speed=0.9),
}

# A step's number must fit its hop.
COUNTING_SPEEDS = {Language.ENGLISH: 1.1, Language.FRENCH: 0.95, Language.GERMAN: 1.1}

# By the voice's name. Kokoro takes phonemes between slashes.
RESPELLINGS = {
    "bf_emma": {"Maunz": "/mˈaʊnts/"},
    "ff_siwis": {
        "Minz": "/mˈints/",
        "Maunz": "/mˈaunts/",
        "Luna": "Louna",
        "cow-boy": "/kobˈɔj/",
        "Viking": "/vikˈiŋ/",
        "le plus de": "le /plˈys/ de",
        "le plus mangé": "le /plˈys/ mangé",
        "lunettes à": "lunette à",
    },
    "de-DE": {
        "Coco": "Koko",
        "Cowboyhut": "Kaubeu Hut",
        "Ecksessel": "Eck Sessel",
        "Feuerwehrhelm": "Feuerwehr Helm",
        "Partyhut": "Party Hut",
        "Wikingerhelm": "Wiekinger Helm",
    },
}


def respelled(text: str, voice: Voice) -> str:
    spoken = " ".join(text.replace("’", "'").split())
    for words, spelling in RESPELLINGS.get(voice.name, {}).items():
        spoken = re.sub(rf"\b{re.escape(words)}\b", spelling, spoken)
    return spoken
