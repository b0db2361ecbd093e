"""Fitting words into a box."""

from collections import OrderedDict
from io import BytesIO
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.font import Font

from minz_game.assets import assets_folder

LINE_HEIGHT = 1.16
FONTS_KEPT = 16


class Block(NamedTuple):
    lines: tuple[str, ...]
    size: int
    fits: bool


class Lettering:
    def __init__(self) -> None:
        pygame.font.init()
        self._fredoka = (assets_folder() / "fonts" / "Fredoka-SemiBold.ttf").read_bytes()
        self._fonts: OrderedDict[tuple[int, bool], Font] = OrderedDict()

    def width(self, text: str, size: int) -> int:
        return self._font(size, text).size(_printable(text))[0]

    def render(self, text: str, size: int, colour: str) -> Surface:
        return self._font(size, text).render(_printable(text), True, colour)

    def fit(
        self, text: str, box: tuple[int, int], largest: int, smallest: int, by_force: bool
    ) -> Block:
        """The text in lines, at the largest size at which it fits."""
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

    def shorten(self, text: str, size: int, width: int, keep_end: bool = False) -> str:
        """As much of the text as fits on one line."""
        shown = text
        while text and self.width(shown, size) > width:
            text = text[1:] if keep_end else text[:-1]
            shown = f"…{text}" if keep_end else f"{text}…"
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
        """As narrow as it can be in as few lines, so that no word is left alone on the last."""
        if len(lines) == 1:
            return lines
        for narrower in range(width - size, 0, -size):
            if len(evener := self._wrap(text, size, narrower)) > len(lines):
                break
            lines = evener
        return lines

    def _break(self, line: str, size: int, width: int) -> list[str]:
        parts = [""]
        for letter in line:
            if self.width(parts[-1] + letter, size) > width:
                parts.append("")
            parts[-1] += letter
        return parts

    def _font(self, size: int, text: str) -> Font:
        # Fredoka has no Greek or Cyrillic; pygame's own font has.
        plain = any("\u0370" <= letter <= "\u052f" for letter in text)
        key = max(size, 1), plain
        font = self._fonts.pop(key, None)
        if font is None:
            font = (
                Font(None, round(key[0] * 1.35)) if plain else Font(BytesIO(self._fredoka), key[0])
            )
        self._fonts[key] = font
        if len(self._fonts) > FONTS_KEPT:
            self._fonts.popitem(last=False)
        return font


def _printable(text: str) -> str:
    """SDL refuses control characters, and text with no width at all."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text)
    return shown if any(letter.isalnum() for letter in shown if letter.isascii()) else f" {shown} "
