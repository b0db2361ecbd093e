"""Tells something, or asks yes or no, with a picture."""

from pygame import FRect

from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import BackThen, To, ToMessage
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line
from minz_game.words.narration.screen_lines import FOR_A_GROWN_UP, GO_ON, YES_OR_NO

LONG, VERY_LONG = 110, 260
"""From so many letters on, the card is wider, and then also taller."""
MOST_LINES = 5


class MessageScene(Scene):
    is_overlay = True
    keeps_gate_open = True

    def __init__(self, context: Context, message: ToMessage) -> None:
        super().__init__(context)
        self.message = message

    @property
    def first_focus(self) -> WidgetKey:
        return Control.NO if self.message.on_yes else Control.ALL_RIGHT

    @property
    def lines(self) -> tuple[Line, ...]:
        said = self.message.line or FOR_A_GROWN_UP
        return (said, YES_OR_NO) if self.message.on_yes and self.message.line else (said,)

    @property
    def reminders(self) -> tuple[Line, ...]:
        return (YES_OR_NO if self.message.on_yes else GO_ON,)

    def widgets(self) -> list[Widget]:
        box, on_yes = (
            around((self._box.centerx, self._box.bottom - 66), 150, 84),
            self.message.on_yes,
        )
        if on_yes is None:
            return [self.button(Control.ALL_RIGHT, box, lambda: To.BACK)]
        return [
            self.button(Control.NO, box.move(-95, 0), lambda: To.BACK),
            self.button(Control.YES, box.move(95, 0), lambda: BackThen(on_yes())),
        ]

    def paint_under(self, painter: Painter) -> None:
        box, text = self._box, self.message.text
        painter.card(box, radius=30, line=3)
        words = FRect(box.x + 196, box.y + 20, box.w - 220, box.h - 150)
        painter.sprite(self.message.picture, (box.x + 102, words.centery), 140)
        if self.message.badge:
            badge = around((box.x + 150, words.centery + 54), 62)
            painter.card(badge, radius=31)
            painter.sprite(self.message.badge, badge.center, 44)
        painter.text(text, words, 30, align="left", any_text=True)

    @property
    def _box(self) -> FRect:
        text = self.message.text
        is_tall = len(text) >= VERY_LONG or len(text.splitlines()) > MOST_LINES
        width = 900 if len(text) >= LONG else 700
        return around(self.context.area.center, width, 560 if is_tall else 360)
