"""Furnishes any room from the same tiles. The painter's unit is one cell."""

from pygame import FRect

from minz_game.rules.squares import Cell, Tile, beside
from minz_game.ui.board.decoration import paint_decoration
from minz_game.ui.board.plan import Plan
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM

TOP_LEFT = 0, 0
FOOT = 0.5, 1
SKIRTING_HEIGHT = 0.25
EDGE = 0.1


def paint_room(painter: Painter, plan: Plan) -> None:
    cells = [(column, row) for row in range(-1, plan.height) for column in range(plan.width)]
    for column, row in cells:
        floor = "floor-dark" if (column + row) % 2 == 0 else "floor-light"
        name = "wall" if plan.is_wall((column, row)) else floor
        painter.sprite(name, (column, row), 1, anchor=TOP_LEFT)
    for cell in filter(plan.is_wall, cells):
        _paint_skirting(painter, plan, cell)
    for cell, tile in plan.tiles.items():
        _paint_mat(painter, plan, cell, tile)
    paint_decoration(painter, plan)
    tables = _tables(plan)
    for cell, tile in plan.tiles.items():
        foot = cell[0] + 0.5, cell[1] + 1
        if cell in tables:
            name, width = tables[cell]
            painter.sprite(name, cell, width, anchor=TOP_LEFT)
        elif tile in (Tile.CHAIR, Tile.ARMCHAIR):
            painter.sprite("chair" if tile == Tile.CHAIR else "armchair", foot, 1, anchor=FOOT)
        elif tile == Tile.SOFA:
            _paint_sofa(painter, plan, cell)


def _paint_skirting(painter: Painter, plan: Plan, cell: Cell) -> None:
    column, row = cell
    above, left, right, below = (not plan.is_wall(other) for other in beside(cell))
    foot = row + 1 - SKIRTING_HEIGHT
    if above:
        painter.fitted("skirting-side", FRect(column, row, 1, EDGE), angle=-90)
    for is_open, side, x in ((left, -1, column), (right, 1, column + 1 - EDGE)):
        if is_open:
            painter.fitted("skirting-side", FRect(x, row, EDGE, 1), mirrored=side > 0)
        elif not below and not plan.is_wall((column + side, row + 1)):
            # The post in a corner, where two skirting boards meet.
            painter.card(FRect(x, foot, EDGE, SKIRTING_HEIGHT + 0.02), CREAM, 0.02, 0.02)
    if below:
        painter.fitted("skirting", FRect(column, foot, 1, SKIRTING_HEIGHT))


def _paint_mat(painter: Painter, plan: Plan, cell: Cell, tile: str) -> None:
    centre = FRect(cell, (1, 1)).center
    if tile == Tile.RUG:
        painter.sprite("rug", centre, 1)
    elif tile in (Tile.SOFA_EXIT, Tile.ARMCHAIR_EXIT):
        seat = Tile.SOFA if tile == Tile.SOFA_EXIT else Tile.ARMCHAIR
        # The arrow points down, and is turned to point away from the seat.
        turns = zip(beside(cell), (0, 90, -90, 180), strict=True)
        angle = next((angle for other, angle in turns if plan.tiles.get(other) == seat), 0)
        painter.sprite("exit-mat", centre, 1, angle=angle)


def _paint_sofa(painter: Painter, plan: Plan, cell: Cell) -> None:
    run = plan.sofa
    if cell not in run:
        painter.sprite("sofa-cushion", cell, 1, anchor=TOP_LEFT)
        return
    part = 0 if cell == run[0] else 2 if cell == run[-1] else 1
    across, down = plan.sofa_faces
    if across:
        name = f"sofa-side-{('top', 'middle', 'bottom')[part]}"
        painter.sprite(name, cell, 1, anchor=TOP_LEFT, mirrored=across < 0)
    elif down < 0:
        painter.sprite(f"sofa-back-{('left', 'middle', 'right')[part]}", cell, 1, anchor=TOP_LEFT)
    elif len(run) != 3:
        name = "sofa-single" if len(run) == 1 else f"sofa-{('left', 'middle', 'right')[part]}"
        painter.sprite(name, (cell[0], cell[1] + 1.18), 1, anchor=(0, 1))
    elif part == 0:
        painter.sprite("sofa", (cell[0], cell[1] + 1.18), 3, anchor=(0, 1))


def _tables(plan: Plan) -> dict[Cell, tuple[str, int]]:
    """Covers the table cells with the largest tables that fit: top left, sprite and width."""
    shapes = (("table", 2, 2), ("table-2x1", 2, 1), ("table-1x2", 1, 2), ("table-1x1", 1, 1))
    bare = set(plan.cells(Tile.TABLE))
    tables = {}
    for column, row in plan.cells(Tile.TABLE):
        for name, width, height in shapes:
            covered = {(column + x, row + y) for x in range(width) for y in range(height)}
            if covered <= bare:
                bare -= covered
                tables[column, row] = name, width
                break
    return tables
