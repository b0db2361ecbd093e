"""The gate for grown-ups: a written multiplication, answered with the keys or the pointer."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from minz_game.play.family.gate import ANSWER_DIGITS, another_question
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import BackThen, Destination, Reaction, To
from minz_game.ui.kit.inputs import Input, Key
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import GoldButton, PictureCard
from minz_game.ui.kit.widgets.interaction import ARROWS
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around, columns, grid
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import RED, WHITE
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line
from minz_game.words.narration.seat_lines import FOR_GROWN_UPS

# A grown-up may need these on the way to a digit.
HARMLESS_KEYS = *ARROWS, pygame.K_TAB, pygame.K_NUMLOCK, pygame.K_CAPSLOCK


class GateScene(Scene):
    """Opens to the answer and then the tick. Any stray click or key wipes what was entered."""

    is_overlay = True
    keeps_gate_open = True

    def __init__(self, context: Context, behind: Reaction) -> None:
        super().__init__(context)
        self._behind = behind
        self.question = another_question()
        self._entered = ""
        self._was_wrong = False

    @property
    def lines(self) -> tuple[Line, ...]:
        return (FOR_GROWN_UPS,)

    @property
    def first_focus(self) -> WidgetKey:
        return Control.ALL_RIGHT if self._entered else Control.BACK

    @property
    def paw_key(self) -> WidgetKey | None:
        return None if self._entered else Control.BACK

    def widgets(self) -> list[Widget]:
        box = self._box
        back = around((box.x + 250, box.bottom - 70), 220, 84)
        *top, erase, zero, tick = grid(
            FRect(box.right - 320, box.y + 34, 288, box.h - 72), 3, 4, 12
        )
        buttons = [
            self.button(Control.BACK, back, lambda: To.BACK, GoldButton),
            *(self._digit_button(digit, key) for digit, key in enumerate(top, 1)),
            self.button(Control.ERASE, erase, self._erase, PictureCard),
            self._digit_button(0, zero),
            self.button(Control.ALL_RIGHT, tick, self._try, PictureCard),
        ]
        # The focused button's name would lie over the digits, or over the note of a wrong answer.
        return [replace(button, label="") for button in buttons]

    def handle(self, event: Input) -> Destination | None:
        if isinstance(event, Key) and not (event.confirms or event.code in HARMLESS_KEYS):
            self.interaction.focus = None
            if pygame.K_0 <= event.code <= pygame.K_9:
                self._enter(event.code - pygame.K_0)
            elif event.code == pygame.K_BACKSPACE:
                self._erase()
            else:
                self._entered = ""
        return super().handle(event)

    def miss(self, at: Point) -> Destination | None:
        self._entered = ""
        return super().miss(at)

    def paint_under(self, painter: Painter) -> None:
        box = self._box
        left = FRect(box.x + 30, box.y, 440, box.h)
        painter.card(box, radius=30, line=3)
        painter.sprite("icon-gate", (left.x + 36, box.y + 62), 60)
        heading = FRect(left.x + 80, box.y + 32, left.w - 80, 60)
        painter.text(self.translate("For grown-ups"), heading, 40, align="left")
        large, small = self.question
        asked = self.translate("What is {large} \N{MULTIPLICATION SIGN} {small}?")
        painter.text(
            asked.format(large=large, small=small), FRect(left.x, box.y + 116, 440, 56), 36
        )
        places = columns(around((left.centerx, box.y + 226), 300, 80), ANSWER_DIGITS, 12)
        for place, digit in zip(places, self._entered.ljust(ANSWER_DIGITS), strict=True):
            painter.card(place, WHITE, 14, 2)
            painter.label(digit.strip(), place.center, 46)
        if self._was_wrong and not self._entered:
            wrong = self.translate("That was not it. Try this one.")
            painter.text(wrong, FRect(left.x, box.y + 268, 440, 58), 22, RED)

    @property
    def _box(self) -> FRect:
        return around(self.context.area.center, 820, 450)

    def _digit_button(self, digit: int, box: FRect) -> Widget:
        enter, picture = partial(self._enter, digit), partial(_paint_digit, digit)
        return self.button(Control.DIGIT, box, enter, PictureCard, which=digit, picture=picture)

    def _enter(self, digit: int) -> None:
        """Adds a digit. One too many wipes them all, so hammering leaves no full answer."""
        self._entered = self._entered + str(digit) if len(self._entered) < ANSWER_DIGITS else ""

    def _erase(self) -> None:
        self._entered = self._entered[:-1]

    def _try(self) -> Destination | None:
        if self._entered == self.question.answer:
            self.context.has_passed_gate = True
            return BackThen(self._behind())
        if self._entered:
            self.question, self._entered = another_question(self.question), ""
            self._was_wrong = True
        return None


def _paint_digit(digit: int, painter: Painter, box: FRect) -> None:
    painter.label(str(digit), box.center, 42)
