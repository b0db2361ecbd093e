"""A number along a line, set by a click, a drag or the keys."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect

from minz_game.ui.kit.inputs import Key, Typed
from minz_game.ui.kit.widgets.widget import Highlight, Widget
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import CREAM, SAND, TEAL, WHITE


@dataclass
class Slider(Widget):
    """A knob on a track, for a whole number from 0 to `most`."""

    value: int
    most: int
    on_change: Callable[[int], None]
    sprite: str = ""

    is_held_down = True

    @property
    def track(self) -> FRect:
        return around(self.rect.center, self.rect.w - self.rect.h, 16)

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        filled = FRect(self.track.topleft, (self.track.w * self.value / self.most, self.track.h))
        painter.card(self.track, SAND, 8)
        if self.value:
            painter.card(filled, TEAL, 8)
        knob = around(filled.midright, self.rect.h - 8)
        painter.card(knob, WHITE if highlight.pointed_at else CREAM, knob.h / 2)
        painter.sprite(self.sprite, knob.center, knob.w * 0.62)

    def click(self, at: Point) -> None:
        self.drag(at)

    def drag(self, at: Point) -> None:
        self._set(round((at[0] - self.track.x) / self.track.w * self.most))

    def takes(self, key: Key | Typed) -> bool:
        page = max(1, self.most // 4)
        changes = {
            pygame.K_LEFT: -1,
            pygame.K_RIGHT: 1,
            pygame.K_PAGEDOWN: -page,
            pygame.K_PAGEUP: page,
            pygame.K_HOME: -self.most,
            pygame.K_END: self.most,
        }
        if not isinstance(key, Key) or key.code not in changes:
            return False
        self._set(self.value + changes[key.code])
        return True

    def _set(self, value: int) -> None:
        value = min(max(value, 0), self.most)
        if value != self.value:
            self.on_change(value)
