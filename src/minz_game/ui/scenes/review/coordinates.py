"""The letters of the room's columns and the numbers of its rows, which name the squares."""

from math import ceil
from string import ascii_lowercase

from pygame import FRect

from minz_game.ui.board.view import BoardView
from minz_game.ui.paint.painter import Painter

MARGIN = 28
SIZE = 22


def inside_margin(box: FRect) -> FRect:
    """Returns what is left of the box for the room itself."""
    return FRect(box.x + MARGIN, box.y, box.w - MARGIN, box.h - MARGIN)


def paint_coordinates(painter: Painter, view: BoardView) -> None:
    """Paints letters below and numbers on the left, leaving some out where squares are tiny."""
    every = ceil(SIZE / view.cell)
    for column in range(0, view.plan.width, every):
        at = view.cell_box((column, 0)).centerx, view.rect.bottom + MARGIN / 2
        painter.label(ascii_lowercase[column], at, SIZE)
    for row in range(0, view.plan.height, every):
        at = view.rect.left - 4, view.cell_box((0, row)).centery
        painter.label(str(row + 1), at, SIZE, anchor=(1, 0.5))
