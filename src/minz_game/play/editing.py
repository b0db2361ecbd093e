"""A room being built: painting, resizing and undo."""

from dataclasses import replace

from minz_game.rules.board import Board
from minz_game.rules.limits import MAX_COLUMNS, MAX_ROWS
from minz_game.rules.room_checks import room_problems
from minz_game.rules.squares import Cell, Tile

SMALLEST_SIDE = 3
ONLY_ONE = frozenset({Tile.SOFA_EXIT, Tile.ARMCHAIR, Tile.ARMCHAIR_EXIT, Tile.RUG, Tile.BOWL})
BARE_ROOM = (
    "##SSS###",
    "...s....",
    "........",
    "....r...",
    "........",
    "...B..aA",
)


class Draft:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.problems = room_problems(board.rows)
        self._undone: list[tuple[str, ...]] = []
        self._earlier: list[tuple[str, ...]] = []
        self._in_stroke = False

    @property
    def size(self) -> tuple[int, int]:
        return len(self.board.rows[0]), len(self.board.rows)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def rename(self, name: str) -> None:
        self.board = replace(self.board, name=name)

    def paint(self, cell: Cell, tile: Tile) -> None:
        """Sets one square. A thing that a room has only one of moves there."""
        column, row = cell
        rows = list(self.board.rows)
        if tile in ONLY_ONE:
            rows = [line.replace(tile, Tile.FLOOR) for line in rows]
        rows[row] = rows[row][:column] + tile + rows[row][column + 1 :]
        if tuple(rows) != self.board.rows:
            self._edit(tuple(rows))
            self._in_stroke = True

    def lift_brush(self) -> None:
        """Ends a stroke. Undo takes back a whole stroke at a time."""
        self._in_stroke = False

    def can_resize(self, columns: int, rows: int) -> bool:
        """Whether the room may grow by so many columns and rows, or shrink if negative."""
        width, height = self.size
        return all(
            change == 0 or (side + change <= most if change > 0 else side + change >= SMALLEST_SIDE)
            for side, change, most in ((width, columns, MAX_COLUMNS), (height, rows, MAX_ROWS))
        )

    def resize(self, columns: int, rows: int) -> None:
        width, height = self.size[0] + columns, self.size[1] + rows
        # A wall along the top grows with the room; everything else that is new is floor.
        lines = [
            line.ljust(width, Tile.WALL if row == 0 and line[-1] == Tile.WALL else Tile.FLOOR)
            for row, line in enumerate(self.board.rows)
        ]
        lines += [Tile.FLOOR * width] * rows
        self.start_over(tuple(line[:width] for line in lines[:height]))

    def start_over(self, rows: tuple[str, ...]) -> None:
        self.lift_brush()
        if rows != self.board.rows:
            self._edit(rows)

    def undo(self) -> None:
        self._swap(self._earlier, self._undone)

    def redo(self) -> None:
        self._swap(self._undone, self._earlier)

    def _swap(self, source: list[tuple[str, ...]], other: list[tuple[str, ...]]) -> None:
        self.lift_brush()
        if source:
            other.append(self.board.rows)
            self._show(source.pop())

    def _edit(self, rows: tuple[str, ...]) -> None:
        if not self._in_stroke:
            self._earlier.append(self.board.rows)
        self._undone.clear()
        self._show(rows)

    def _show(self, rows: tuple[str, ...]) -> None:
        self.board = replace(self.board, rows=rows)
        self.problems = room_problems(rows)
