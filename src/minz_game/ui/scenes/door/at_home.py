"""Behind the door on the home screen: everything that a child does not need."""

from math import ceil

from pygame import FRect

from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Highlight, Widget
from minz_game.ui.paint.boxes import around, grid
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM
from minz_game.ui.scenes.door.page import GAP, DoorPage
from minz_game.words.controls import Control

PAGES = (
    Control.PEOPLE,
    Control.HOUSE_RULES,
    Control.SETTINGS,
    Control.SHELF,
    Control.BUILD,
    Control.TUTORIAL,
    Control.TOGETHER_LESSON,
    Control.RULES,
)
ACROSS = 4
NAME_HEIGHT = 64


class Tile(CardButton):
    """A picture above a name of one or two lines."""

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        front = self._raised(painter, highlight, CREAM)
        above = FRect(front.x, front.y + 14, front.w, front.h - NAME_HEIGHT - 14)
        self._picture(painter, around(above.center, min(above.h, 116)), highlight)
        painter.text(self.label, FRect(front.x + 8, above.bottom, front.w - 16, NAME_HEIGHT), 24)


class HomeDoorScene(DoorPage):
    """A tile for each of `PAGES`, in as many rows as they need."""

    def widgets(self) -> list[Widget]:
        boxes = grid(self.upper_part, ACROSS, ceil(len(PAGES) / ACROSS), GAP)
        tiles = [self.link(page, box, Tile) for page, box in zip(PAGES, boxes, strict=False)]
        return [self.back_button(), *tiles, *self.endings()]
