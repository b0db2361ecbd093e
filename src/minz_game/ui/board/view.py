"""Draws a room, a position in it and its marks, as large as a box allows."""

from functools import lru_cache, partial

from pygame import FRect

from minz_game.presentation.looks import Look
from minz_game.rules.board import Board
from minz_game.rules.squares import Cell, Place
from minz_game.rules.state import GameState
from minz_game.ui.board.figures import paint_cast
from minz_game.ui.board.furnishing import furnishing_of
from minz_game.ui.board.mark_painting import paint_over_pieces, paint_under_pieces
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.plan import HEADROOM, Plan
from minz_game.ui.board.poses import Cast, at_rest
from minz_game.ui.board.room import paint_room
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.focus_ring import paint_focus_ring
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import INK, WOOD
from minz_game.ui.scenery.stirring import Stirred

FRAME = 8
LARGEST_CELL = 140


@lru_cache(maxsize=16)
def plan_of(rows: tuple[str, ...], look: Look = Look.LIVING_ROOM) -> Plan:
    return Plan(rows, look)


def cell_size(rows: tuple[str, ...], box: FRect, frame: float = FRAME) -> float:
    across = (box.w - 2 * frame) / len(rows[0])
    return min(across, (box.h - 2 * frame) / (len(rows) + HEADROOM), LARGEST_CELL)


class BoardView:
    """One room in one box: it converts between cells and layout units, and paints."""

    def __init__(
        self,
        board: Board,
        box: FRect,
        scale: float,
        frame: float = FRAME,
        stirred: Stirred | None = None,
    ) -> None:
        self.plan = plan_of(board.rows, board.look)
        self._stirred = stirred or {}
        # Whole pixels, or the tiles would show seams.
        self.cell = max(1, int(cell_size(board.rows, box, frame) * scale + 0.01)) / scale
        size = self.plan.width * self.cell, (self.plan.height + HEADROOM) * self.cell
        self.inside = around(box.center, *size)
        self.rect = self.inside.inflate(2 * frame, 2 * frame)
        self._frame = frame
        self._origin = self.inside.x, self.inside.y + HEADROOM * self.cell

    def point(self, in_cells: Point) -> Point:
        return self._origin[0] + in_cells[0] * self.cell, self._origin[1] + in_cells[1] * self.cell

    def in_cells(self, point: Point) -> Point:
        return (point[0] - self._origin[0]) / self.cell, (point[1] - self._origin[1]) / self.cell

    def cell_box(self, cell: Cell) -> FRect:
        return FRect(self.point(cell), (self.cell, self.cell))

    def box(self, place: Place) -> FRect:
        return self.in_units(self.plan.box(place))

    def in_units(self, box: FRect) -> FRect:
        return FRect(self.point(box.topleft), (box.w * self.cell, box.h * self.cell))

    def painter(self, painter: Painter) -> Painter:
        """Returns a painter whose unit is one cell."""
        return painter.within(self._origin, self.cell)

    def paint_room(self, painter: Painter) -> None:
        plan, frame, cells = self.plan, self._frame, self.painter(painter)
        cells.baked(plan, plan.whole, partial(paint_room, plan=plan), opaque=True)
        if self._stirred:
            self._paint_what_stirs(cells)
        if frame:
            painter.card(self.rect, "none", 2 * frame, frame + 1.2, INK)
            painter.card(self.rect.inflate(-4, -4), "none", 2 * frame - 2, frame - 2.8, WOOD)

    def paint(
        self,
        painter: Painter,
        state: GameState,
        marks: Marks | None = None,
        cast: Cast | None = None,
    ) -> None:
        self.paint_room(painter)
        cells, marks = self.painter(painter), marks or Marks()
        paint_under_pieces(cells, self.plan, state, marks)
        paint_cast(cells, cast or at_rest(self.plan, state), state)
        if marks.focused:
            paint_focus_ring(painter, self.box(marks.focused))
        paint_over_pieces(cells, self.plan, state, marks)

    def _paint_what_stirs(self, cells: Painter) -> None:
        """Repaints the patch around each moving thing, so it stays behind what it was behind."""
        plan, stirred = self.plan, self._stirred
        for placed in filter(stirred.__contains__, furnishing_of(plan).things):
            part = placed.reach.clip(plan.whole)
            paint = partial(paint_room, plan=plan, stirred=stirred, part=part)
            cells.baked((placed, *stirred.items()), part, paint, opaque=True, fleeting=True)
