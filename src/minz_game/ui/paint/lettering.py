"""Fitting words into a box."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import pygame
from pygame import Surface
from pygame.font import Font

from minz_game.ui.paint.scripts import UNSEEN, is_emoji, letters_of, runs_of, script_of
from minz_game.ui.paint.typefaces import Typefaces, is_for_emoji

LINE_HEIGHT = 1.16
FONTS_KEPT = 16
LINES_KEPT = 512


class Block(NamedTuple):
    """A text broken into lines, with the size of its letters."""

    lines: tuple[str, ...]
    size: int
    fits: bool


class Piece(NamedTuple):
    """As much of a line as SDL can draw at once."""

    text: str
    typeface: Path
    script: str = "Latn"
    is_right_to_left: bool = False


class Lettering:
    """Measures, wraps and draws text in any script. Sizes are in pixels."""

    def __init__(self) -> None:
        pygame.font.init()
        self._typefaces = Typefaces()
        self._bytes_of = cache(Path.read_bytes)
        self._font = lru_cache(FONTS_KEPT)(self._open)
        self._pieces = lru_cache(LINES_KEPT)(self._cut)

    def width(self, text: str, size: int) -> int:
        return sum(self._width_of(piece, size) for piece in self._pieces(text))

    def render(self, text: str, size: int, colour: str) -> Surface:
        """Draws one line. Every font stands on Fredoka's baseline, and has its middle."""
        pieces = self._pieces(text)
        fredoka = self._font(self._typefaces.fredoka, max(size, 1))
        if len(pieces) == 1 and pieces[0].typeface == self._typefaces.fredoka:
            return self._ready(pieces[0], size).render(pieces[0].text, True, colour)
        margin, x = size // 2, 0
        line = Surface((self.width(text, size), fredoka.get_height() + 2 * margin), pygame.SRCALPHA)
        for piece in pieces:
            if width := self._width_of(piece, size):
                font = self._ready(piece, size)
                drawn, shrink = font.render(piece.text, True, colour), _shrink(font, piece, size)
                if shrink != 1:
                    drawn = pygame.transform.smoothscale(drawn, (width, drawn.height * shrink))
                line.blit(drawn, (x, margin + fredoka.get_ascent() - font.get_ascent() * shrink))
                x += width
        return line

    def fit(
        self, text: str, box: tuple[int, int], largest: int, smallest: int, by_force: bool
    ) -> Block:
        """Breaks the text into lines, at the largest size at which it fits."""
        for size in range(largest, smallest - 1, -1):
            lines = self._wrap(text, size, box[0])
            narrow = all(self.width(line, size) <= box[0] for line in lines)
            if narrow and len(lines) * size * LINE_HEIGHT <= box[1] + 1:
                return Block(self._evened(lines, text, size, box[0]), size, fits=True)
        if not by_force:
            return Block(lines, smallest, fits=False)
        broken = [part for line in lines for part in self._break(line, smallest, box[0])]
        most = max(1, int(box[1] / (smallest * LINE_HEIGHT)))
        if len(broken) > most:
            broken[most - 1 :] = [self.shorten(f"{broken[most - 1]} …", smallest, box[0])]
        return Block(tuple(broken), smallest, fits=True)

    def shorten(self, text: str, size: int, width: int) -> str:
        """Returns as much of the text as fits on one line, with … for the rest."""
        shown, letters = text, letters_of(text)
        while letters and self.width(shown, size) > width:
            letters.pop()
            shown = f"{''.join(letters)}…"
        return shown

    def _wrap(self, text: str, size: int, width: int) -> tuple[str, ...]:
        lines: list[str] = []
        for paragraph in text.split("\n"):
            first, *others = paragraph.split(" ")
            lines.append(first)
            for word in others:
                if self.width(f"{lines[-1]} {word}", size) <= width:
                    lines[-1] += f" {word}"
                else:
                    lines.append(word)
        return tuple(lines)

    def _evened(self, lines: tuple[str, ...], text: str, size: int, width: int) -> tuple[str, ...]:
        """Wraps again as narrowly as the same lines allow, so that no word is left alone."""
        if len(lines) == 1:
            return lines
        for narrower in range(width - size, 0, -size):
            if len(evener := self._wrap(text, size, narrower)) > len(lines):
                break
            lines = evener
        return lines

    def _break(self, line: str, size: int, width: int) -> list[str]:
        parts = [""]
        for letter in letters_of(line):
            if self.width(parts[-1] + letter, size) > width:
                parts.append("")
            parts[-1] += letter
        return parts

    def _cut(self, text: str) -> tuple[Piece, ...]:
        """Cuts a line into pieces, from left to right."""
        text = _printable(text)
        if text.isascii():
            return (Piece(text, self._typefaces.fredoka),)
        pieces: list[Piece] = []
        for run in runs_of(text):
            parts = self._typefaces.split(run.text)
            for part, typeface in parts[::-1] if run.is_right_to_left else parts:
                # Read backwards, a flag would be another country's.
                is_backwards = run.is_right_to_left and not is_for_emoji(typeface)
                pieces.append(Piece(part, typeface, script_of(part), is_backwards))
        return tuple(pieces)

    def _width_of(self, piece: Piece, size: int) -> int:
        font = self._ready(piece, size)
        return round(font.size(piece.text)[0] * _shrink(font, piece, size))

    def _ready(self, piece: Piece, size: int) -> Font:
        """Returns the piece's font, set to its script and direction."""
        font = self._font(piece.typeface, max(size, 1))
        font.set_script(piece.script)
        font.set_direction(pygame.DIRECTION_RTL if piece.is_right_to_left else pygame.DIRECTION_LTR)
        return font

    def _open(self, typeface: Path, size: int) -> Font:
        # A font keeps its file open, and Windows could then not move or update the game.
        is_ours = typeface in (self._typefaces.fredoka, self._typefaces.nunito)
        return Font(BytesIO(self._bytes_of(typeface)) if is_ours else typeface, size)


def _shrink(font: Font, piece: Piece, size: int) -> float:
    """Returns the factor for a piece's size, since a font of emoji may have only one."""
    return size * LINE_HEIGHT / font.get_height() if is_for_emoji(piece.typeface) else 1


def _printable(text: str) -> str:
    """Returns the text without control characters and with some width, as SDL needs it."""
    whole = normalize("NFC", text)
    shown = "".join(
        each if each.isprintable() or each in UNSEEN or is_emoji(each) else " " for each in whole
    )
    return shown if any(map(str.isalnum, shown)) else f" {shown} "
