"""A name that can be typed. Every letter counts at once, so nothing needs confirming."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

import pygame
from pygame import FRect

from minz_game.ui.kit.inputs import Key, Typed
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
    """What outlives the widget, which is made anew for every frame. A scene has one."""

    def __init__(self) -> None:
        self.entry = Entry("", 0, 0)
        self.first_shown = 0
        self._scale = 1.0

    @cached_property
    def _lettering(self) -> Lettering:
        return Lettering()

    def measure_like(self, painter: Painter) -> None:
        """A click must find the letters where they were drawn."""
        self._lettering, self._scale = painter.supplies.lettering, painter.scale

    def width(self, text: str) -> float:
        return self._lettering.width(text, round(SIZE * self._scale)) / self._scale if text else 0


@dataclass
class TextField(Widget):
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
        is_edited = highlight.focused and bool(self.text)
        shown = self._shown.text if is_edited else self._shortened(painter)
        left, y = self._left_of(shown), self.rect.centery
        sprite = "icon-edit" if highlight.pointed_at else self.sprite
        painter.sprite(sprite, (left - GAP - PICTURE / 2, y), PICTURE)
        if is_edited and self._entry.selected:
            start, end = sorted(map(self._shown.x_of, (self._entry.anchor, self._entry.cursor)))
            painter.card(FRect(left + start, y - 14, end - start, 28), GOLD, 4, 0)
        colour = BROWN if highlight.focused and not self.text else INK
        painter.label(shown, (left, y), SIZE, colour, (0, 0.5))
        if highlight.focused:
            x = self._shown.x_of(self._entry.cursor) - 1 if is_edited else -3
            painter.card(FRect(left + x, y - 13, 2.5, 26), INK, 1, 0)

    def paint_focus(self, painter: Painter) -> None:
        """The box and the cursor show it."""

    def click(self, at: Point) -> None:
        self._become(self._entry.go_to(self._place_at(at)))

    def drag(self, at: Point) -> None:
        self._become(self._entry.go_to(self._place_at(at), selecting=True))

    def double_click(self) -> None:
        self._become(self._entry.select_all())

    def takes(self, key: Key | Typed) -> bool:
        entry = self._entry.insert(key.text) if isinstance(key, Typed) else self._after(key)
        if entry is not None:
            self._become(entry)
        return entry is not None

    def _after(self, key: Key) -> Entry | None:
        entry = self._entry
        match key.code:
            case pygame.K_LEFT | pygame.K_RIGHT:
                forward = (key.code == pygame.K_RIGHT) != reads_right_to_left(self.text)
                return entry.step(forward, key.command, key.shift)
            case pygame.K_HOME | pygame.K_END:
                return entry.go_to(0 if key.code == pygame.K_HOME else len(self.text), key.shift)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                return entry.erase(key.code == pygame.K_DELETE, key.command)
            case pygame.K_a if key.command:
                return entry.select_all()
            case pygame.K_c | pygame.K_x | pygame.K_v if key.command:
                with suppress(pygame.error, UnicodeError):  # No clipboard, or no text on it.
                    return _after_clipboard(entry, key.code)
            case pygame.K_SPACE:
                return entry  # It comes again as typed text.
        return None

    @property
    def _entry(self) -> Entry:
        """In a text that something else has changed, such as undo, the cursor is at the end."""
        entry, end = self.cursor.entry, len(self.text)
        return entry if entry.text == self.text else Entry(self.text, end, end)

    @property
    def _room(self) -> float:
        return self.rect.w - PICTURE - 28

    @property
    def _shown(self) -> Shown:
        return shown_part(self._entry, self.cursor.first_shown, self._room, self.cursor.width)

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


def _after_clipboard(entry: Entry, code: int) -> Entry:
    if code == pygame.K_v:
        pasted = pygame.scrap.get_text().strip()
        return entry.insert(pasted) if pasted else entry
    if entry.selected:
        pygame.scrap.put_text(entry.selected)
    return entry.insert("") if code == pygame.K_x else entry
