"""A page of things to choose by picture, six at a time: the games and the rooms."""

from pygame import FRect

from minz_game.ui.kit.context import Context
from minz_game.ui.kit.page import Page, page_turners, paint_page_number
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter

ACROSS, DOWN = 3, 2
PER_PAGE = ACROSS * DOWN


class Gallery(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._page = 0

    @property
    def count(self) -> int:
        raise NotImplementedError

    def item_widgets(self, index: int, box: FRect) -> list[Widget]:
        raise NotImplementedError

    @property
    def showing(self) -> range:
        first = self._page_now * PER_PAGE
        return range(first, min(first + PER_PAGE, self.count))

    def show(self, index: int) -> None:
        self._page = index // PER_PAGE

    def widgets(self) -> list[Widget]:
        widgets = [self.back_button()]
        cells = boxes.grid(
            FRect(self.body.topleft, (self.body.w, self.body.h - 84)), ACROSS, DOWN, 16
        )
        for index, box in zip(self.showing, cells, strict=False):
            widgets += self.item_widgets(index, box)
        if self._pages > 1:
            widgets += page_turners(self, self._foot, self._turn, self._page_now, self._pages)
        return widgets

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        foot = self.body
        painter.sprite("cushion-empty", (foot.x + 110, foot.bottom - 16), 116)
        painter.sprite("cat-luna-asleep", (foot.x + 110, foot.bottom - 50), 84)
        painter.sprite("rug", (foot.right - 110, foot.bottom - 16), 110, stretch=(1, 0.45))
        painter.sprite("dog", (foot.right - 110, foot.bottom - 46), 84)
        if self._pages > 1:
            paint_page_number(painter, self._foot, self._page_now, self._pages)

    @property
    def _pages(self) -> int:
        return max(1, -(-self.count // PER_PAGE))

    @property
    def _page_now(self) -> int:
        """Deleting may have taken the last page away."""
        return min(self._page, self._pages - 1)

    @property
    def _foot(self) -> FRect:
        return boxes.around((self.body.centerx, self.body.bottom - 36), 320, 70)

    def _turn(self, step: int) -> None:
        self._page = self._page_now + step


def corner_box(item: FRect, number: int) -> FRect:
    """Where an item's small buttons go: down its right edge."""
    return boxes.around((item.right - 36, item.y + 38 + number * 62), 54)
