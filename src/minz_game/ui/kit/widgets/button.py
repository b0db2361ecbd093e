"""Buttons: a round one with a picture, a card with a picture and words, and the big gold one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from minz_game.ui.kit.widgets.widget import Highlight, Widget
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, DARK_GOLD, GOLD, INK, SAND, WHITE, WOOD

Picture = str | Callable[[Painter, FRect], None]
"""A sprite's name, or something that paints itself into a box."""

DISABLED = 0.35
BADGES_REACH = 24
"""How much wider and taller a button is with its badges and its lower edge."""


@dataclass
class Button(Widget):
    """A round button with a picture."""

    picture: Picture = ""
    on: bool | None = None
    """For a switch, whether it is on."""
    is_locked: bool = field(default=False, kw_only=True)
    """Whether it lies behind the gate for grown-ups."""

    def __post_init__(self) -> None:
        self.radius = self.rect.h / 2

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        """Paints it as one picture, since the table's buttons are in every frame of a game."""
        shown = self.picture, self.on, self.enabled, self.is_locked, highlight
        paint = partial(self._paint_round, highlight=highlight)
        painter.baked(shown, self.rect.inflate(BADGES_REACH, BADGES_REACH), paint)

    def _paint_round(self, painter: Painter, highlight: Highlight) -> None:
        front = self._raised(painter, highlight, GOLD if self.on else CREAM)
        self._picture(painter, around(front.center, front.h * 0.72), highlight)
        self._badges(painter, front)

    def _raised(self, painter: Painter, highlight: Highlight, fill: str) -> FRect:
        """Paints the button's body, and returns the box of its top."""
        depth = min(8, self.rect.h * 0.07)
        body = FRect(self.rect.topleft, (self.rect.w, self.rect.h - depth / 2))
        painter.card(body.move(0, depth), DARK_GOLD if fill == GOLD else WOOD, self.radius)
        front = body.move(0, depth * 0.8 if highlight.held else -2 if highlight.pointed_at else 0)
        painter.card(front, WHITE if highlight.pointed_at and fill == CREAM else fill, self.radius)
        return front

    def _picture(self, painter: Painter, box: FRect, highlight: Highlight) -> None:
        if isinstance(self.picture, str):
            width = min(box.size) * (1.1 if highlight.pointed_at else 1)
            painter.sprite(self.picture, box.center, width, alpha=1 if self.enabled else DISABLED)
        else:
            self.picture(painter, box)

    def _badges(self, painter: Painter, front: FRect) -> None:
        # So that "on" is told by more than colour.
        if self.on:
            corner = front.right - 11, front.top + 11
            painter.card(around(corner, 28), WHITE, 14, 2)
            painter.sprite("icon-yes", corner, 21)
        # The door has a padlock of its own.
        if self.is_locked and self.picture != "icon-grown-ups":
            painter.sprite("icon-gate", (front.right - 9, front.bottom - 9), 26)


@dataclass
class BareButton(Button):
    """A picture that stands in the scene with no button under it, as a parcel does."""

    def __post_init__(self) -> None:
        self.radius = 16

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        if self.on:
            painter.card(self.rect, GOLD, self.radius)
        self._picture(painter, self.rect.inflate(-8, -8), highlight)
        self._badges(painter, self.rect)


@dataclass
class GoldButton(Button):
    """The large gold button, for the way on."""

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        front = self._raised(painter, highlight, GOLD if self.enabled else SAND)
        gleam = FRect(
            front.x + front.h * 0.4, front.y + front.h * 0.11, front.w * 0.2, front.h * 0.09
        )
        if front.w > front.h * 1.5:
            painter.card(gleam, WHITE, gleam.h / 2, 0, alpha=0.6)
        self._picture(painter, front.inflate(-front.h * 0.3, -front.h * 0.2), highlight)


@dataclass
class CardButton(Button):
    """A card with a picture and words: side by side if it is wide, or else one under the other."""

    def __post_init__(self) -> None:
        self.radius = 16

    @property
    def tip(self) -> str:
        return ""

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        front = self._raised(painter, highlight, GOLD if self.on else CREAM)
        inside = front.inflate(-14, -14)
        if not self.label or self.tip:
            self._picture(painter, inside, highlight)
        elif inside.w > inside.h * 2:
            side = min(inside.h, 72)
            self._picture(painter, FRect(inside.x + 2, inside.y, side, inside.h), highlight)
            words = FRect(inside.x + side + 10, front.y + 2, inside.w - side - 10, front.h - 4)
            painter.text(self.label, words, 24, INK, "left")
        else:
            self._picture(painter, FRect(inside.topleft, (inside.w, inside.h - 30)), highlight)
            painter.text(self.label, FRect(front.x + 3, inside.bottom - 28, front.w - 6, 30), 22)
        self._badges(painter, front)


class PictureCard(CardButton):
    """A card whose words show only while it is pointed at."""

    @property
    def tip(self) -> str:
        return self.label
