"""The ring around whatever the keyboard would take."""

from pygame import FRect

from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import GOLD, INK


def paint_focus_ring(painter: Painter, rect: FRect, radius: float = 14) -> None:
    painter.card(rect.inflate(20, 20), "none", radius + 10, 10, INK)
    painter.card(rect.inflate(15, 15), "none", radius + 7.5, 5, GOLD)
