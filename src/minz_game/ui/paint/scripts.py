"""Cutting a line into runs that each have one direction. SDL shapes a run, but orders none."""

import re
from typing import Final, NamedTuple
from unicodedata import bidirectional, category, name

JOINERS: Final = "\u200c\u200d"
# A script's ISO 15924 code is the start of its name, but for these.
SCRIPT_CODES: Final = {
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TIBETAN": "Tibt",
    "LATIN": "Latn",
}


class Run(NamedTuple):
    text: str
    is_right_to_left: bool = False


def letters_of(text: str) -> list[str]:
    """What a reader takes for one letter: a character with the marks that sit on it."""
    letters: list[str] = []
    for character in text:
        if letters and (category(character).startswith("M") or character in JOINERS):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def reads_right_to_left(text: str) -> bool:
    """By its first letter that has a direction."""
    return next((kind for kind in map(_kind, text) if kind in "LR"), "L") == "R"


def runs_of(line: str) -> list[Run]:
    """From left to right, for names within a sentence that reads from left to right."""
    letters = letters_of(line)
    kinds = "".join(_kind(letter[0]) for letter in letters)
    runs = []
    for stretch in re.finditer(r"(R(?:[^L]*[R0])?…?)|[^R]+", kinds):
        if not stretch[1]:
            runs.append(Run("".join(letters[slice(*stretch.span())])))
            continue
        # A number keeps its own order among words that read the other way.
        parts = re.compile("(0+)|[^0]+").finditer(kinds, *stretch.span())
        runs += [Run("".join(letters[slice(*part.span())]), not part[1]) for part in parts][::-1]
    return runs


def script_of(text: str) -> str:
    """The code by which SDL knows how to join these letters."""
    script = next((name(each, "LATIN").split()[0] for each in text if each.isalpha()), "LATIN")
    return SCRIPT_CODES.get(script, script[:4].title().ljust(4))


def _kind(character: str) -> str:
    kinds = {"L": "L", "R": "R", "AL": "R", "EN": "0", "AN": "0"}
    return character if character == "…" else kinds.get(bidirectional(character), " ")
