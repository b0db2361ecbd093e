"""Furnishes any room from the same tiles. The painter's unit is one cell."""

from pygame import FRect

from minz_game.rules.squares import Cell, Tile, beside
from minz_game.ui.board.furnishing import furnishing_of
from minz_game.ui.board.plan import HEADROOM, Plan
from minz_game.ui.paint.painter import Painter
from minz_game.ui.scenery.stirring import Stirred

TOP_LEFT = 0, 0
FOOT = 0.5, 1
SKIRTING_HEIGHT = 0.25
EDGE = 0.1
SOFA_FOOT = 1.18
# So that a chair's back stays inside its square.
CHAIR_WIDTH = 0.88
# A sofa of one square is low and wider than its square, so that it is not taken for the armchair.
SMALL_SOFA_WIDTH = 1.26


def paint_room(
    painter: Painter, plan: Plan, stirred: Stirred | None = None, part: FRect | None = None
) -> None:
    """Paints walls, floor and furniture. Most of what lies outside `part` is left out."""
    stirred, part = stirred or {}, part or plan.whole
    furnishing, prefix = furnishing_of(plan), plan.decor.prefix
    every_cell = ((column, row) for row in range(-1, plan.height) for column in range(plan.width))
    cells = [cell for cell in every_cell if part.colliderect(cell, (1, 1.1))]
    for column, row in cells:
        floor = "floor-dark" if (column + row) % 2 == 0 else "floor-light"
        name = "wall" if plan.is_wall((column, row)) else floor
        painter.sprite(prefix + name, (column, row), 1, anchor=TOP_LEFT)
    for cell in cells:
        if plan.is_wall(cell):
            _paint_skirting(painter, plan, cell)
        else:
            _paint_mat(painter, plan, cell, plan.tiles[cell])
    for column in range(plan.width):
        if plan.tiles[column, 0] not in (Tile.WALL, Tile.SOFA, Tile.ARMCHAIR):
            painter.sprite("bunting", (column, 0.03 - HEADROOM), 1, anchor=TOP_LEFT)
    for placed in furnishing.on_walls:
        if part.colliderect(placed.reach):
            placed.paint(painter, stirred.get(placed, 0))
    for cell, tile in plan.tiles.items():
        if table := furnishing.dining_tables.get(cell):
            painter.sprite(prefix + table.shape.sprite, cell, table.shape.width, anchor=TOP_LEFT)
            for placed in table.things:
                placed.paint(painter, stirred.get(placed, 0))
        elif tile in (Tile.CHAIR, Tile.ARMCHAIR):
            paint_chair(painter, plan, cell)
        elif tile == Tile.SOFA:
            _paint_sofa(painter, plan, cell)


def paint_chair(painter: Painter, plan: Plan, cell: Cell) -> None:
    name, width = ("chair", CHAIR_WIDTH) if plan.tiles[cell] == Tile.CHAIR else ("armchair", 1)
    painter.sprite(plan.decor.prefix + name, (cell[0] + 0.5, cell[1] + 1), width, anchor=FOOT)


def _paint_skirting(painter: Painter, plan: Plan, cell: Cell) -> None:
    (column, row), prefix = cell, plan.decor.prefix
    above, left, right, below = (not plan.is_wall(other) for other in beside(cell))
    foot = row + 1 - SKIRTING_HEIGHT
    if above:
        painter.fitted(f"{prefix}skirting-side", FRect(column, row, 1, EDGE), angle=-90)
    for is_open, side, x in ((left, -1, column), (right, 1, column + 1 - EDGE)):
        if is_open:
            painter.fitted(f"{prefix}skirting-side", FRect(x, row, EDGE, 1), mirrored=side > 0)
        elif not below and not plan.is_wall((column + side, row + 1)):
            # The post in a corner, where two skirting boards meet.
            post = FRect(x, foot, EDGE, SKIRTING_HEIGHT + 0.02)
            painter.card(post, plan.decor.post, 0.02, 0.02)
    if below:
        painter.fitted(f"{prefix}skirting", FRect(column, foot, 1, SKIRTING_HEIGHT))


def _paint_mat(painter: Painter, plan: Plan, cell: Cell, tile: str) -> None:
    centre, prefix = FRect(cell, (1, 1)).center, plan.decor.prefix
    if tile == Tile.RUG:
        painter.sprite(f"{prefix}rug", centre, 1)
    elif tile in (Tile.SOFA_EXIT, Tile.ARMCHAIR_EXIT):
        refuge = Tile.SOFA if tile == Tile.SOFA_EXIT else Tile.ARMCHAIR
        # The arrow points down, and is turned to point away from the refuge.
        turns = zip(beside(cell), (0, 90, -90, 180), strict=True)
        angle = next((angle for other, angle in turns if plan.tiles.get(other) == refuge), 0)
        painter.sprite(f"{prefix}exit-mat", centre, 1, angle=angle)


def _paint_sofa(painter: Painter, plan: Plan, cell: Cell) -> None:
    run, sofa = plan.sofa, f"{plan.decor.prefix}sofa"
    if cell not in run:
        painter.sprite(f"{sofa}-cushion", cell, 1, anchor=TOP_LEFT)
        return
    part = 0 if cell == run[0] else 2 if cell == run[-1] else 1
    end, foot = ("left", "middle", "right")[part], (cell[0] + 0.5, cell[1] + SOFA_FOOT)
    across, down = plan.sofa_faces
    if across:
        name = f"{sofa}-side-{('top', 'middle', 'bottom')[part]}"
        painter.sprite(name, cell, 1, anchor=TOP_LEFT, mirrored=across < 0)
    elif down < 0:
        painter.sprite(f"{sofa}-back-{end}", cell, 1, anchor=TOP_LEFT)
    elif len(run) == 1:
        # At the side of the room it moves in, or the frame would cut off an arm.
        refuge = FRect(0, 0, SMALL_SOFA_WIDTH, 1).move_to(midbottom=foot).clamp(plan.whole)
        painter.sprite(f"{sofa}-single", (refuge.centerx, foot[1]), refuge.w, anchor=FOOT)
    elif len(run) != 3:
        painter.sprite(f"{sofa}-{end}", (cell[0], foot[1]), 1, anchor=(0, 1))
    elif part == 0:
        painter.sprite(sofa, (cell[0], foot[1]), 3, anchor=(0, 1))
