"""Hangs pictures and stands plants on a room's wall cells. The same room always looks the same."""

from itertools import cycle

from minz_game.rules.squares import Tile
from minz_game.ui.board.plan import HEADROOM, Plan
from minz_game.ui.paint.painter import Painter

# Sprite and width in cells.
HIGH_UP = (("picture-mouse", 0.8), ("picture", 0.95), ("shelf-books", 0.92), ("clock", 0.62))
LOWER_DOWN = (("shelf-wool", 0.78), ("picture-flower", 0.6), ("plant", 0.8), ("clock", 0.6))
WINDOW_EVERY = 8


def paint_decoration(painter: Painter, plan: Plan) -> None:
    _paint_back_wall(painter, plan)
    things = cycle(LOWER_DOWN)
    for column, row in plan.cells(Tile.WALL):
        # The armchair's back is half a cell high, and a sofa's too.
        is_hidden = plan.tiles.get((column, row + 1)) in (Tile.ARMCHAIR, Tile.SOFA)
        if row > 0 and (column + row) % 3 != 1 and not is_hidden:
            name, width = next(things)
            painter.sprite(name, (column + 0.53, row + 0.45), width * 0.92)
            if name == "plant":
                painter.sprite("shelf", (column + 0.53, row + 0.93), 0.76)


def _paint_back_wall(painter: Painter, plan: Plan) -> None:
    things = cycle(HIGH_UP)
    column, next_window = 0, 0
    while column < plan.width:
        three = [(column + offset, 0) for offset in range(3)]
        if column >= next_window and all(plan.tiles.get(cell) == Tile.WALL for cell in three):
            _paint_window_corner(painter, plan, column)
            next_window = column + WINDOW_EVERY
            column += 2
        elif plan.tiles[column, 0] == Tile.WALL:
            name, width = next(things)
            painter.sprite(name, (column + 0.5, -0.2 if name == "clock" else 0.05), width)
        elif plan.tiles[column, 0] not in (Tile.SOFA, Tile.ARMCHAIR):
            painter.sprite("bunting", (column, -HEADROOM + 0.03), 1, anchor=(0, 0))
        column += 1


def _paint_window_corner(painter: Painter, plan: Plan, column: int) -> None:
    painter.sprite("window", (column + 1.6, 0.08), 1.6)
    for name, x, width in (("plant", 0.43, 0.9), ("lamp", 2.68, 0.76)):
        if not plan.is_wall((column + int(x), 1)):
            painter.sprite(name, (column + x, 1.08), width, anchor=(0.5, 1))
