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
from minz_game.ui.paint.scripts import UNSEEN, is_emoji, letters_of

# The faces that each system uses for its own menus are tried before all the others.
USUAL: Final = re.compile(
    "segoeui$|nirmala|leelawadee|microsoftyahei|yugothic|malgun"
    "|arialunicode|geeza|hiragino|applesdgothic|kohinoor"
    "|dejavusans$|notosans(?!mono)"
)
# A Mac's last resort has a box for every letter, and pygame's own font is not in the bundle.
UNUSED: Final = re.compile("lastresort|^freesansbold$")


class Typefaces:
    """Finds the font for each part of a text."""

    def __init__(self) -> None:
        self.fredoka = assets_folder() / "fonts" / "Fredoka-SemiBold.ttf"
        self.nunito = assets_folder() / "fonts" / "Nunito-ExtraBold.ttf"
        """As round as Fredoka, with the accents that it lacks, and Cyrillic."""
        self._has, self._system_fonts = cache(_has), cache(system_fonts)

    def split(self, text: str) -> list[tuple[str, Path]]:
        """Cuts a text into pieces, each with its font. A word keeps to one font if it can."""
        pieces = []
        for word in re.findall(r" +|[^ ]+", text):
            letters = letters_of(word)
            whole = None if any(map(is_emoji, letters)) else self._with_all(word)
            for letter in [word] if whole else letters:
                pieces.append((letter, whole or self._with_all(letter) or self.nunito))
        return [
            ("".join(letter for letter, _ in group), font)
            for font, group in groupby(pieces, key=lambda piece: piece[1])
        ]

    def _with_all(self, word: str) -> Path | None:
        if word.isascii():
            return self.fredoka
        seen = [each for each in word if category(each) != "Cf" and each not in UNSEEN]
        # Fredoka's loose accents do not find their letters.
        has_accent = any("\u0300" <= each <= "\u036f" for each in word)
        fonts = (font for font in self._fonts() if not (has_accent and font == self.fredoka))
        if is_emoji(word):
            # Text fonts have a few emoji in outline, and none of those made of several.
            fonts = (font for font in sorted(fonts, key=is_for_emoji, reverse=True))
        return next((font for font in fonts if all(self._has(font, each) for each in seen)), None)

    def _fonts(self) -> Iterator[Path]:
        """Yields our fonts, then the system's, which are listed only once a name needs them."""
        yield self.fredoka
        yield self.nunito
        yield from self._system_fonts()


def is_for_emoji(font: Path) -> bool:
    return bool(re.search("emoji|seguiemj", font.name, re.IGNORECASE))


def system_fonts() -> list[Path]:
    """Returns the files of the system's fonts, the usual ones first."""
    with warnings.catch_warnings(action="ignore"):  # That the system has no list of its fonts.
        names = [name for name in pygame.font.get_fonts() if not UNUSED.search(name)]
    names.sort(key=lambda name: (not USUAL.match(name), name))
    return [Path(path) for name in names if (path := pygame.font.match_font(name, bold=True))]


def _has(path: Path, character: str) -> bool:
    """Returns whether the font has the letter. `freetype` tells that, unlike `pygame.font`."""
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(path, 12)
        if font.scalable:
            return all(font.get_metrics(character))
        # Colour emoji come in fixed sizes. So do old screen fonts, which would look coarse.
        return is_for_emoji(path) and all(font.get_metrics(character, font.get_sizes()[0][4]))
    except (OSError, pygame.error):
        return False
