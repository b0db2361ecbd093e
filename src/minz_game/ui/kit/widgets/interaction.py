"""Which of a scene's widgets is pointed at, held and focused, and what input does to them."""

import pygame
from pygame import FRect

from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination
from minz_game.ui.kit.inputs import Composing, Hover, Input, Key, Press, Release, Typed
from minz_game.ui.kit.widgets.text_field import Cursor, TextField
from minz_game.ui.kit.widgets.widget import Highlight, Widget, WidgetKey
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import CREAM, INK

ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)


class Interaction:
    """Keeps a scene's pointer and focus, and hands each input to the widget that it is for."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.pointer: Point | None = None
        self.held: WidgetKey | None = None
        self._clicked: WidgetKey | None = None
        self.focus: WidgetKey | None = None
        """While there is none, the scene's first focus holds."""
        self._cursor = Cursor()
        self._typing_in: WidgetKey | None = None
        self.typing_box: FRect | None = None
        """The box of the text field that has the focus, as it was last painted."""
        self.is_live = True
        """A scene under another is not live: it shows neither pointer nor focus."""

    @property
    def is_typing(self) -> bool:
        """Whether a text field had the focus at the last input or frame."""
        return self._typing_in is not None

    @property
    def is_composing(self) -> bool:
        """Whether an input method is at work, and all keys are its own."""
        return bool(self._cursor.composing)

    def stop_composing(self) -> None:
        self._cursor.composing = ""

    def focused(self, widgets: list[Widget], first: WidgetKey | None) -> Widget | None:
        by_key: dict[WidgetKey | None, Widget] = {widget.key: widget for widget in widgets}
        return by_key.get(self.focus) or by_key.get(first)

    def current(self, widgets: list[Widget], first: WidgetKey | None) -> Widget | None:
        """Returns the widget that the person is about to use, by key or by pointer."""
        if not self.is_live:
            return None
        if self._context.uses_keys:
            return self.focused(widgets, first)
        return widget_at(widgets, self.pointer) if self.pointer else None

    def handle(
        self, event: Input, widgets: list[Widget], first: WidgetKey | None
    ) -> Destination | None:
        field = self._hand_out_cursor(widgets, first)
        match event:
            case Composing(text) if field:
                self._cursor.composing = text
            case Press():
                pressed = widget_at(widgets, event.at)
                if field and pressed is not field and self.is_composing:
                    # As in other programs, a click elsewhere keeps what has been composed.
                    field.takes(Typed(self._cursor.composing))
                return self._press(event, pressed)
            case Hover(at):
                self.pointer = at
                if not (under := widget_at(widgets, at)) or under.key != self._clicked:
                    self._clicked = None
                for widget in widgets:
                    if widget.key == self.held:
                        widget.drag(at)
            case Release():
                self.held = None
            case Key() | Typed():
                return self._key(event, widgets, self.focused(widgets, first))
        return None

    def paint(self, painter: Painter, widgets: list[Widget], first: WidgetKey | None) -> None:
        field = self._hand_out_cursor(widgets, first)
        self.typing_box = field.rect if field else None
        current, is_live = self.current(widgets, first), self.is_live
        for widget in widgets:
            pointed_at = widget is current and widget.enabled
            held, focused = (is_live and widget.key == key for key in (self.held, self.focus))
            widget.paint(painter, Highlight(pointed_at, held, focused))
        if current and self._context.uses_keys:
            current.paint_focus(painter)
        # A finger leaves its pointer behind, so a click puts the words away.
        if current and current.tip and (self._context.uses_keys or current.key != self._clicked):
            self._paint_tip(painter, current)

    def _hand_out_cursor(self, widgets: list[Widget], first: WidgetKey | None) -> TextField | None:
        """Gives the text fields their cursor, and returns the one that has the focus."""
        focused = self.focused(widgets, first)
        field = focused if isinstance(focused, TextField) else None
        if (key := field.key if field else None) != self._typing_in:
            self._typing_in = key
            self._cursor.leave()
        for widget in widgets:
            if isinstance(widget, TextField):
                widget.cursor = self._cursor
        return field

    def _press(self, press: Press, widget: Widget | None) -> Destination | None:
        self.pointer = press.at
        self._clicked = widget.key if widget else None
        self.focus = widget.key if widget and widget.keeps_focus else None
        if widget is None:
            return None
        if press.is_repeat and not widget.repeats:
            widget.double_click()
            return None
        if not self._answers(widget):
            return None
        self.held = widget.key
        return widget.click(press.at)

    def _key(
        self, key: Key | Typed, widgets: list[Widget], at: Widget | None
    ) -> Destination | None:
        if (at and at.takes(key)) or isinstance(key, Typed):
            return None
        if key.confirms and at:
            if at.keeps_focus or at.is_move:
                self.focus = None
            return at.react() if self._answers(at) else None
        if key.code == pygame.K_TAB and widgets:
            self.focus = _next_in_order(widgets, at, -1 if key.shift else 1).key
        elif key.code in ARROWS and widgets:
            moves = [widget for widget in widgets if widget.is_move]
            if moves or at:
                self.focus = _toward(moves or widgets, at, key.code).key
        return None

    def _answers(self, widget: Widget) -> bool:
        """Plays the widget's sound, and returns whether it can be used."""
        if not widget.is_move:
            self._context.sounds.play("click" if widget.enabled else "nope")
        return widget.enabled

    def _paint_tip(self, painter: Painter, widget: Widget) -> None:
        area = self._context.area
        y = widget.rect.top - 26 if widget.rect.top > 60 else widget.rect.bottom + 28
        width = min(painter.text_width(widget.tip, 22) + 28, area.w - 8)
        box = around((widget.rect.centerx, y), width, 36).clamp(area.inflate(-8, -8))
        painter.card(box, INK, 12, 2, CREAM)
        painter.text(widget.tip, box, 22, CREAM)


def widget_at(widgets: list[Widget], at: Point) -> Widget | None:
    return next((widget for widget in reversed(widgets) if widget.rect.collidepoint(at)), None)


def _next_in_order(widgets: list[Widget], at: Widget | None, step: int) -> Widget:
    keys = [widget.key for widget in widgets]
    if at is None or at.key not in keys:
        return widgets[0]
    return widgets[(keys.index(at.key) + step) % len(widgets)]


def _toward(widgets: list[Widget], at: Widget | None, arrow: int) -> Widget:
    """Returns the widget that an arrow leads to: sideways in reading order, up and down by eye."""
    step = 1 if arrow in (pygame.K_RIGHT, pygame.K_DOWN) else -1
    if at is None or arrow in (pygame.K_LEFT, pygame.K_RIGHT):
        return _next_in_order(widgets, at, step)
    x, y = at.rect.center
    ahead = [widget for widget in widgets if (widget.rect.centery - y) * step > at.rect.h / 3]
    return min(
        ahead,
        key=lambda widget: abs(widget.rect.centery - y) + 1.5 * abs(widget.rect.centerx - x),
        default=at,
    )
