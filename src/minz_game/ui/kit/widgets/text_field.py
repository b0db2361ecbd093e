"""A name that can be typed. Every letter counts at once, so nothing needs confirming."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

import pygame
from pygame import FRect

from minz_game.ui.kit.inputs import Key, Stride, Typed
from minz_game.ui.kit.widgets.entry import Entry, Shown, shown_part
from minz_game.ui.kit.widgets.widget import Highlight, Widget
from minz_game.ui.paint.lettering import Lettering
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import BROWN, GOLD, INK, WHITE
from minz_game.ui.paint.scripts import reads_right_to_left

SIZE = 24
PICTURE = 28
GAP = 6


class Cursor:
    """The state of typing in a scene. It outlives the field, which is made anew for every frame."""

    def __init__(self) -> None:
        self.entry = Entry("", 0, 0)
        self.first_shown = 0
        self.composing = ""
        """What an input method shows at the cursor, but has not yet handed over."""
        self.undoable: list[Entry] = []
        self.redoable: list[Entry] = []
        self._scale = 1.0

    def leave(self) -> None:
        """Forgets what belonged to the field that had the focus."""
        self.composing, self.undoable, self.redoable = "", [], []

    @cached_property
    def _lettering(self) -> Lettering:
        return Lettering()

    def measure_like(self, painter: Painter) -> None:
        """Measures as this painter does, so that a click finds the letters where they are."""
        self._lettering, self._scale = painter.supplies.lettering, painter.scale

    def width(self, text: str) -> float:
        return self._lettering.width(text, round(SIZE * self._scale)) / self._scale if text else 0


@dataclass
class TextField(Widget):
    """One line of text, edited with the usual keys, the mouse or an input method."""

    text: str
    on_change: Callable[[str], None]
    placeholder: str = ""
    sprite: str = "icon-edit"
    cursor: Cursor = field(default_factory=Cursor, init=False)

    is_held_down = True

    @property
    def keeps_focus(self) -> bool:
        return True

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        self.cursor.measure_like(painter)
        if highlight.focused or highlight.pointed_at:
            painter.card(self.rect.inflate(-6, -12), WHITE, 12, 1.5)
        seen = self._shown
        is_edited = highlight.focused and bool(seen.entry.text)
        shown = seen.text if is_edited else self._shortened(painter)
        left, y = self._left_of(shown), self.rect.centery
        sprite = "icon-edit" if highlight.pointed_at else self.sprite
        painter.sprite(sprite, (left - GAP - PICTURE / 2, y), PICTURE)
        if is_edited and seen.entry.selected:
            start, end = sorted(map(seen.x_of, (seen.entry.anchor, seen.entry.cursor)))
            if self.cursor.composing:
                painter.card(FRect(left + start, y + 13, end - start, 2), INK, 1, 0)
            else:
                painter.card(FRect(left + start, y - 14, end - start, 28), GOLD, 4, 0)
        colour = BROWN if highlight.focused and not is_edited else INK
        painter.label(shown, (left, y), SIZE, colour, (0, 0.5))
        if highlight.focused:
            x = seen.x_of(seen.entry.cursor) - 1 if is_edited else -3
            painter.card(FRect(left + x, y - 13, 2.5, 26), INK, 1, 0)

    def paint_focus(self, painter: Painter) -> None:
        """Paints no ring: the box and the cursor show the focus."""

    def click(self, at: Point) -> None:
        self._become(self._entry.go_to(self._place_at(at)))

    def drag(self, at: Point) -> None:
        self._become(self._entry.go_to(self._place_at(at), selecting=True))

    def double_click(self) -> None:
        self._become(self._entry.select_all())

    def takes(self, key: Key | Typed) -> bool:
        if isinstance(key, Key) and (key.is_undo or key.is_redo):
            return self._turn_back(key.is_undo)
        self.cursor.composing = ""
        entry = self._entry.insert(key.text) if isinstance(key, Typed) else self._after(key)
        if entry is None:
            return False
        if entry.text != self.text:
            self.cursor.undoable.append(self._entry)
            self.cursor.redoable.clear()
        self._become(entry)
        return True

    def _turn_back(self, is_undo: bool) -> bool:
        """Undoes or redoes one edit, and returns whether there was one."""
        lists = self.cursor.undoable, self.cursor.redoable
        source, target = lists if is_undo else lists[::-1]
        if not source:
            return False
        target.append(self._entry)
        self._become(source.pop())
        return True

    def _after(self, key: Key) -> Entry | None:
        """Returns the entry as this key leaves it, or None for a key that is not the field's."""
        entry = self._entry
        if letter := _clipboard_letter(key, entry):
            with suppress(pygame.error, UnicodeError):  # No clipboard, or no text on it.
                return _after_clipboard(entry, letter)
            return entry
        match key.code:
            case pygame.K_LEFT | pygame.K_RIGHT:
                forward = (key.code == pygame.K_RIGHT) != reads_right_to_left(self.text)
                return entry.move(forward, key.stride, key.shift)
            case pygame.K_HOME | pygame.K_END:
                return entry.move(key.code == pygame.K_END, Stride.LINE, key.shift)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                return entry.erase(key.code == pygame.K_DELETE, key.stride)
            case pygame.K_a if key.command:
                return entry.select_all()
            case pygame.K_SPACE:
                return entry  # It comes again as typed text.
        return None

    @property
    def _entry(self) -> Entry:
        """The text and its cursor. If something else has changed the text, that is at the end."""
        entry, end = self.cursor.entry, len(self.text)
        return entry if entry.text == self.text else Entry(self.text, end, end)

    @property
    def _room(self) -> float:
        return self.rect.w - PICTURE - 28

    @property
    def _shown(self) -> Shown:
        """The part that is seen. Text that is being composed stands in it as the selection."""
        entry = self._entry
        if self.cursor.composing:
            entry = replace(entry.insert(self.cursor.composing), anchor=entry.span.start)
        return shown_part(entry, self.cursor.first_shown, self._room, self.cursor.width)

    def _shortened(self, painter: Painter) -> str:
        return painter.shortened(self.text or self.placeholder, SIZE, self._room)

    def _left_of(self, shown: str) -> float:
        return self.rect.centerx - (self.cursor.width(shown) - PICTURE - GAP) / 2

    def _place_at(self, at: Point) -> int:
        shown = self._shown
        return shown.place_at(at[0] - self._left_of(shown.text))

    def _become(self, entry: Entry) -> None:
        self.cursor.entry = entry
        if entry.text != self.text:
            self.text = entry.text
            self.on_change(entry.text)
        self.cursor.first_shown = self._shown.first


def _clipboard_letter(key: Key, entry: Entry) -> int | None:
    """Returns C, X or V for a key that copies, cuts or pastes."""
    if key.code == pygame.K_INSERT and key.shift != key.command:
        return pygame.K_v if key.shift else pygame.K_c
    if key.code == pygame.K_DELETE and key.shift and entry.selected:
        return pygame.K_x
    return key.code if key.command and key.code in (pygame.K_c, pygame.K_x, pygame.K_v) else None


def _after_clipboard(entry: Entry, code: int) -> Entry:
    if code == pygame.K_v:
        pasted = pygame.scrap.get_text().strip()
        return entry.insert(pasted) if pasted else entry
    if entry.selected:
        pygame.scrap.put_text(entry.selected)
    return entry.insert("") if code == pygame.K_x else entry
