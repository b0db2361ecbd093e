"""A name that can be typed. Every letter counts at once, so nothing needs confirming."""

from collections.abc import Callable
from dataclasses import dataclass
from unicodedata import category

import pygame
from pygame import FRect

from minz_game.rules.limits import MAX_NAME_LENGTH
from minz_game.ui.kit.inputs import Key, Typed
from minz_game.ui.kit.widgets.widget import Highlight, Widget
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import BROWN, INK, WHITE

SIZE = 24
PICTURE = 28


@dataclass
class TextField(Widget):
    text: str
    on_change: Callable[[str], None]
    placeholder: str = ""
    sprite: str = "icon-edit"

    @property
    def keeps_focus(self) -> bool:
        return True

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        if highlight.focused or highlight.pointed_at:
            painter.card(self.rect.inflate(-6, -12), WHITE, 12, 1.5)
        room = self.rect.w - PICTURE - 28
        shown = painter.shortened(self.text or self.placeholder, SIZE, room, highlight.focused)
        width = painter.text_width(shown, SIZE)
        left, y = self.rect.centerx - (width - PICTURE - 6) / 2, self.rect.centery
        sprite = "icon-edit" if highlight.pointed_at else self.sprite
        painter.sprite(sprite, (left - 6 - PICTURE / 2, y), PICTURE)
        colour = BROWN if highlight.focused and not self.text else INK
        painter.label(shown, (left, y), SIZE, colour, (0, 0.5))
        if highlight.focused:
            painter.card(FRect(left + (width + 1 if self.text else -3), y - 13, 2.5, 26), INK, 1, 0)

    def paint_focus(self, painter: Painter) -> None:
        """The box and the cursor show it."""

    def takes(self, key: Key | Typed) -> bool:
        if isinstance(key, Typed):
            letters = "".join(letter for letter in key.text if category(letter) not in ("Cc", "Cs"))
            self.on_change((self.text + letters).lstrip()[:MAX_NAME_LENGTH])
        elif key.code in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.on_change(self.text[:-1] if key.code == pygame.K_BACKSPACE else "")
        else:
            return key.code == pygame.K_SPACE
        return True
