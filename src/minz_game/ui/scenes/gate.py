"""The gate for grown-ups: a padlock that opens to a long press. Only the writing says so."""

from math import cos, sin, tau
from typing import Final

from pygame import FRect

from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import BackThen, Destination, Reaction, To
from minz_game.ui.kit.inputs import Input, KeyUp, Release
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import Button, GoldButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import SAND, TEAL
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line
from minz_game.words.narration.seat_lines import FOR_GROWN_UPS

HOLD_SECONDS: Final = 3.0
DOTS: Final = 12


class Padlock(Button):
    is_held_down = True


class GateScene(Scene):
    is_overlay = True
    keeps_gate_open = True

    def __init__(self, context: Context, behind: Reaction) -> None:
        super().__init__(context)
        self._behind = behind
        self._held_for: float | None = None

    @property
    def lines(self) -> tuple[Line, ...]:
        return (FOR_GROWN_UPS,)

    @property
    def first_focus(self) -> WidgetKey:
        return Control.PADLOCK

    @property
    def paw_key(self) -> WidgetKey | None:
        return Control.BACK if self._held_for is None else None

    @property
    def is_moving(self) -> bool:
        return self._held_for is not None

    def widgets(self) -> list[Widget]:
        back = around((self._box.x + 250, self._box.bottom - 72), 220, 92)
        return [
            self.button(Control.BACK, back, lambda: To.BACK, GoldButton),
            self.button(Control.PADLOCK, self._padlock, self._press, Padlock),
        ]

    def handle(self, event: Input) -> Destination | None:
        if isinstance(event, Release | KeyUp):
            self._held_for = None
        return super().handle(event)

    def let_go(self) -> None:
        super().let_go()
        self._held_for = None

    def update(self, seconds: float) -> Destination | None:
        if self._held_for is None:
            return None
        self._held_for += seconds
        if self._held_for < HOLD_SECONDS:
            return None
        self.context.has_passed_gate = True
        return BackThen(self._behind())

    def paint_under(self, painter: Painter) -> None:
        box, (x, y) = self._box, self._padlock.center
        painter.card(box, radius=30, line=3)
        painter.text(self.translate("For grown-ups"), FRect(box.x + 30, box.y + 26, 440, 56), 40)
        how = self.translate("Press the padlock and hold it for three seconds.")
        painter.text(how, FRect(box.x + 30, box.y + 92, 440, 120), 28)
        full = int((self._held_for or 0) / HOLD_SECONDS * (DOTS + 1))
        for dot in range(DOTS):
            at = x + 96 * sin(tau * dot / DOTS), y - 96 * cos(tau * dot / DOTS)
            painter.card(around(at, 22), TEAL if dot < full else SAND, 11, 2)

    @property
    def _box(self) -> FRect:
        return around(self.context.area.center, 760, 370)

    @property
    def _padlock(self) -> FRect:
        return around((self._box.right - 150, self._box.centery), 136)

    def _press(self) -> None:
        self._held_for = 0.0
