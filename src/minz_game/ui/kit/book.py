"""Menus with pages to turn: the rules, and the galleries of games and rooms."""

from functools import partial

import pygame
from pygame import FRect

from minz_game.ui.kit.destinations import Destination
from minz_game.ui.kit.inputs import Input, Key, Wheel
from minz_game.ui.kit.page import ROUND, Page
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint.boxes import around, grid
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM
from minz_game.words.controls import Control

DOWN = 2


class Book(Page):
    """A menu whose pages are turned by arrows, the wheel or the keys."""

    _turned_to = 0

    @property
    def pages(self) -> int:
        raise NotImplementedError

    @property
    def page(self) -> int:
        """The number of the open page, which is the last one if deleting has taken it away."""
        return min(self._turned_to, self.pages - 1)

    @property
    def spread(self) -> FRect:
        """The part of the page above the arrows."""
        return FRect(self.body.topleft, (self.body.w, self.body.h - 84))

    def turners(self) -> list[Widget]:
        x, y = self.body.centerx, self.body.bottom - 36
        return [
            self.button(
                control,
                around((x + pages * 126, y), ROUND),
                partial(self._turn, pages),
                enabled=0 <= self.page + pages < self.pages,
            )
            for control, pages in ((Control.EARLIER, -1), (Control.LATER, 1))
            if self.pages > 1
        ]

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        if self.pages > 1:
            plate = around((self.body.centerx, self.body.bottom - 36), 140, 44)
            painter.card(plate, CREAM, 22)
            painter.text(f"{self.page + 1} / {self.pages}", plate, 26)

    def handle(self, event: Input) -> Destination | None:
        if isinstance(event, Wheel):
            self._turn(event.direction)
            return None
        turns = {
            pygame.K_PAGEUP: -1,
            pygame.K_PAGEDOWN: 1,
            pygame.K_HOME: -self.pages,
            pygame.K_END: self.pages,
        }
        if isinstance(event, Key) and event.code in turns:
            focused = self.interaction.focused(self.widgets(), self.first_focus)
            if not (focused and focused.takes(event)):
                self._turn(turns[event.code])
            return None
        return super().handle(event)

    def _turn(self, pages: int) -> None:
        self._turned_to = min(max(self.page + pages, 0), self.pages - 1)


class Gallery(Book):
    """Things to choose by picture, in two rows to a page."""

    across = 3

    @property
    def count(self) -> int:
        raise NotImplementedError

    def item_widgets(self, index: int, box: FRect) -> list[Widget]:
        raise NotImplementedError

    @property
    def pages(self) -> int:
        return max(1, -(-self.count // self._per_page))

    @property
    def showing(self) -> range:
        return range(self.count)[self.page * self._per_page :][: self._per_page]

    def show(self, index: int) -> None:
        self._turned_to = index // self._per_page

    def widgets(self) -> list[Widget]:
        widgets = [self.back_button()]
        cells = grid(self.spread, self.across, DOWN, 16)
        for index, box in zip(self.showing, cells, strict=False):
            widgets += self.item_widgets(index, box)
        return widgets + self.turners()

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        foot = self.body
        painter.sprite("cushion-empty", (foot.right - 230, foot.bottom - 16), 116)
        painter.sprite("cat-luna-asleep", (foot.right - 230, foot.bottom - 50), 84)
        painter.sprite("rug", (foot.right - 90, foot.bottom - 16), 110, stretch=(1, 0.45))
        painter.sprite("dog", (foot.right - 90, foot.bottom - 46), 84)

    @property
    def _per_page(self) -> int:
        return self.across * DOWN


def corner_box(item: FRect, number: int) -> FRect:
    """Returns the box of one of the small buttons down an item's right edge."""
    return around((item.right - 36, item.y + 47 + number * 61), 54)
