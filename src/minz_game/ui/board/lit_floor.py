"""Lights the squares that the bowl may go to, as one shape with a rim."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from minz_game.rules.squares import Cell
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import DARK_GOLD, WHITE

LIGHT, DARK = "#FFF8D2", "#FFF1B8"
# From the outside in: how far each layer lies inside the squares, and its colour.
LAYERS = (0.02, DARK_GOLD), (0.05, WHITE), (0.1, DARK)
RADIUS = 0.22


def paint_lit_floor(painter: Painter, cells: frozenset[Cell]) -> None:
    first, *rest = (FRect(cell, (1, 1)) for cell in cells)
    painter.baked(cells, first.unionall(rest), partial(_paint, cells=cells), fleeting=True)


def _paint(painter: Painter, cells: frozenset[Cell]) -> None:
    blocks = list(_blocks(cells))
    for inset, colour in LAYERS:
        for block in blocks:
            painter.card(block.inflate(-2 * inset, -2 * inset), colour, RADIUS - inset, 0)
    for cell in cells:
        if sum(cell) % 2:
            painter.card(FRect(cell, (1, 1)).inflate(-0.2, -0.2), LIGHT, 0.12, 0)


def _blocks(cells: frozenset[Cell]) -> Iterator[FRect]:
    """Yields overlapping blocks of up to two by two squares, which together make the shape."""
    for column, row in cells:
        right, below = (column + 1, row) in cells, (column, row + 1) in cells
        if right and below and (column + 1, row + 1) in cells:
            yield FRect(column, row, 2, 2)
        else:
            yield FRect(column, row, 1 + right, 1)
            yield FRect(column, row, 1, 1 + below)
