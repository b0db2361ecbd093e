"""A typed text with its cursor, and what editing does to it."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate
from unicodedata import category

from minz_game.rules.limits import MAX_NAME_LENGTH
from minz_game.ui.kit.inputs import Stride
from minz_game.ui.paint.scripts import letters_of, reads_right_to_left


@dataclass(frozen=True)
class Entry:
    """A text with its cursor and selection. Each edit returns a new one."""

    text: str
    cursor: int
    anchor: int
    """Where the selection began. With none, it is at the cursor."""

    @property
    def span(self) -> slice:
        return slice(*sorted((self.anchor, self.cursor)))

    @property
    def selected(self) -> str:
        return self.text[self.span]

    @property
    def stops(self) -> list[int]:
        """The places where the cursor can be: never between a letter and its accent."""
        return [0, *accumulate(map(len, letters_of(self.text)))]

    def go_to(self, place: int, selecting: bool = False) -> "Entry":
        return replace(self, cursor=place, anchor=self.anchor if selecting else place)

    def select_all(self) -> "Entry":
        return replace(self, anchor=0, cursor=len(self.text))

    def move(self, forward: bool, stride: Stride, selecting: bool = False) -> "Entry":
        """Moves the cursor. A plain move out of a selection goes to that end of it."""
        if self.selected and not selecting and stride is Stride.LETTER:
            return self.go_to(self.span.stop if forward else self.span.start)
        stops = [stop for stop in self.stops if self._ends_stride(stop, stride, forward)]
        if forward:
            place = min((stop for stop in stops if stop > self.cursor), default=len(self.text))
        else:
            place = max((stop for stop in stops if stop < self.cursor), default=0)
        return self.go_to(place, selecting)

    def erase(self, forward: bool, stride: Stride) -> "Entry":
        """Erases the selection, or else as far as the stride reaches."""
        doomed = self if self.selected else self.move(forward, stride, selecting=True)
        return doomed.insert("")

    def insert(self, typed: str) -> "Entry":
        """Puts the text in place of the selection, leaving out the letters that do not fit."""
        before, after = self.text[: self.span.start], self.text[self.span.stop :]
        one_line = " ".join(typed.replace("\t", " ").splitlines())
        letters = "".join(each for each in one_line if category(each) not in ("Cc", "Cs"))
        room = max(0, MAX_NAME_LENGTH - len(before) - len(after))
        new = letters if before else letters.lstrip()
        beginnings = accumulate(letters_of(new[: room + 1]), initial="")
        before += max((each for each in beginnings if len(each) <= room), key=len)
        return Entry(before + after, len(before), len(before))

    def _ends_stride(self, place: int, stride: Stride, forward: bool) -> bool:
        if stride is not Stride.WORD:
            return stride is Stride.LETTER
        spaces = self.text[place - 1 : place] == " ", self.text[place : place + 1] == " "
        # Going on by a word, Windows stops before the next one, and the others after this one.
        return spaces == ((False, True) if forward and sys.platform != "win32" else (True, False))


@dataclass(frozen=True)
class Shown:
    """The part of an entry that is seen in its field."""

    entry: Entry
    first: int
    last: int
    width: Callable[[str], float]

    @property
    def text(self) -> str:
        return self.entry.text[self.first : self.last]

    def x_of(self, place: int) -> float:
        """Returns how far a place in the text is from its left edge."""
        before = self.width(self.text[: max(0, place - self.first)])
        return self.width(self.text) - before if reads_right_to_left(self.text) else before

    def place_at(self, x: float) -> int:
        places = (stop for stop in self.entry.stops if self.first <= stop <= self.last)
        return min(places, key=lambda place: abs(self.x_of(place) - x))


def shown_part(entry: Entry, first: int, room: float, width: Callable[[str], float]) -> Shown:
    """Scrolls from `first` no further than it takes to see the cursor and to fill the room."""
    text, stops = entry.text, entry.stops
    fills = next(stop for stop in stops if width(text[stop:]) <= room)
    sees = next(stop for stop in stops if width(text[stop : entry.cursor]) <= room)
    first = max(stop for stop in stops if stop <= max(sees, min(first, entry.cursor, fills)))
    last = next(stop for stop in reversed(stops) if width(text[first:stop]) <= room)
    return Shown(entry, first, last, width)
