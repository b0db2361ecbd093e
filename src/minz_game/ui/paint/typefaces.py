"""Which font has the letters of a name: one of the game's own, or else one of the system's."""

import re
import warnings
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Final
from unicodedata import category

import pygame.font
import pygame.freetype

from minz_game.assets import assets_folder
from minz_game.ui.paint.scripts import letters_of

# The faces that each system uses for its own menus are tried before all the others.
USUAL: Final = re.compile(
    "segoeui$|nirmala|leelawadee|microsoftyahei|yugothic|malgun"
    "|arialunicode|geeza|hiragino|applesdgothic|kohinoor"
    "|dejavusans$|notosans(?!mono)"
)
# On a Mac, this one has a box for every letter.
BOXES: Final = "lastresort"


class Typefaces:
    def __init__(self) -> None:
        self.fredoka = assets_folder() / "fonts" / "Fredoka-SemiBold.ttf"
        self.nunito = assets_folder() / "fonts" / "Nunito-ExtraBold.ttf"
        """As round as Fredoka, with the accents that it lacks, and Cyrillic."""
        self._has, self._system_fonts = cache(_has), cache(system_fonts)

    def split(self, text: str) -> list[tuple[str, Path]]:
        """The text in pieces, each with its font. A word keeps to one font if any has all of it."""
        pieces = []
        for word in re.findall(r" +|[^ ]+", text):
            whole = self._with_all(word)
            for letter in [word] if whole else letters_of(word):
                pieces.append((letter, whole or self._with_all(letter) or self.nunito))
        return [
            ("".join(letter for letter, _ in group), font)
            for font, group in groupby(pieces, key=lambda piece: piece[1])
        ]

    def _with_all(self, word: str) -> Path | None:
        if word.isascii():
            return self.fredoka
        # Joiners and variation selectors have no picture.
        seen = [each for each in word if category(each) != "Cf" and each not in "\ufe0e\ufe0f"]
        # Fredoka's loose accents do not find their letters.
        has_accent = any("\u0300" <= each <= "\u036f" for each in word)
        fonts = (font for font in self._fonts() if not (has_accent and font == self.fredoka))
        return next((font for font in fonts if all(self._has(font, each) for each in seen)), None)

    def _fonts(self) -> Iterator[Path]:
        """The system is asked only once a name needs it, so that the launch does not wait."""
        yield self.fredoka
        yield self.nunito
        yield from self._system_fonts()


def system_fonts() -> list[Path]:
    with warnings.catch_warnings(action="ignore"):  # That the system has no list of its fonts.
        names = [name for name in pygame.font.get_fonts() if BOXES not in name]
    names.sort(key=lambda name: (not USUAL.match(name), name))
    return [Path(path) for name in names if (path := pygame.font.match_font(name, bold=True))]


def _has(path: Path, character: str) -> bool:
    """Unlike `pygame.font`, `freetype` tells a missing letter from one that is there."""
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(path, 12)
        return font.scalable and all(font.get_metrics(character))
    except (OSError, pygame.error):
        return False
