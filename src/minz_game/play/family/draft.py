"""A room being built: painting, resizing and undo."""

from collections.abc import Collection
from dataclasses import replace
from itertools import chain, count

from minz_game.presentation.looks import Look
from minz_game.rules.board import Board
from minz_game.rules.limits import MAX_COLUMNS, MAX_ROWS
from minz_game.rules.room_checks import room_problems
from minz_game.rules.squares import ONLY_ONE, Cell, Tile, beside

SMALLEST_SIDE = 3
BARE = Board("", ("##SSS###", "...s....", "........", "....r...", "........", "...B..aA"))


class Draft:
    """A room that may not be playable yet, with its problems and its earlier versions."""

    def __init__(self, board: Board, original: str = "", untouched: Board | None = None) -> None:
        self.board = board
        self.original = original
        """The key of the family's room that this changes, if any."""
        self.untouched = untouched or board
        self.problems = room_problems(board.rows)
        self._undone: list[Board] = []
        self._earlier: list[Board] = []
        self._in_stroke = False

    @property
    def is_touched(self) -> bool:
        return self.board != self.untouched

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

    def wear(self, look: Look) -> None:
        if look is not self.board.look:
            self.lift_brush()
            self._edit(self.board.rows)
            self.board = replace(self.board, look=look)

    def paint(self, cell: Cell, tile: Tile) -> None:
        """Sets one square. A thing that a room has only one of moves there."""
        column, row = cell
        rows = list(self.board.rows)
        sofa = set(self.board.cells(Tile.SOFA))
        if tile in ONLY_ONE:
            # While it is dragged, it leaves the squares on its way as they were.
            before = self._earlier[-1].rows if self._in_stroke else rows
            rows = [line.replace(tile, Tile.FLOOR) for line in before]
        elif tile is Tile.SOFA and sofa.isdisjoint((cell, *beside(cell))):
            rows = [
                line.replace(tile, Tile.FLOOR if index else Tile.WALL)
                for index, line in enumerate(rows)
            ]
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
        """Adds or removes one column or one row."""
        lines = list(self.board.rows)
        if columns:
            lines = _turned(_resized(_turned(lines), columns))
        self.lift_brush()
        self._edit(tuple(_resized(lines, rows) if rows else lines))

    def afresh(self) -> "Draft":
        """Returns a bare room of its own, from which undo leads back to this one."""
        fresh = Draft(BARE)
        fresh._earlier = [*self._earlier, self.board] if self.board != BARE else self._earlier
        return fresh

    def undo(self) -> None:
        self._swap(self._earlier, self._undone)

    def redo(self) -> None:
        self._swap(self._undone, self._earlier)

    def _swap(self, source: list[Board], other: list[Board]) -> None:
        self.lift_brush()
        if source:
            other.append(self.board)
            board = source.pop()
            # A name that was typed since then stays; one that was wiped comes back.
            self.board = replace(board, name=self.board.name or board.name)
            self._show(board.rows)

    def _edit(self, rows: tuple[str, ...]) -> None:
        if not self._in_stroke:
            self._earlier.append(self.board)
        self._undone.clear()
        self._show(rows)

    def _show(self, rows: tuple[str, ...]) -> None:
        self.board = replace(self.board, rows=rows)
        self.problems = room_problems(rows)


def free_name(name: str, taken: Collection[object]) -> str:
    """Returns the name, or the name with the first number that tells it from the others."""
    numbered = (f"{name} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def _resized(lines: list[str], change: int) -> list[str]:
    """Adds a line after the one with the least on it, or removes that one. Of equals, the last."""

    def clutter(index: int) -> tuple[int, int, bool]:
        line = lines[index]
        needed = sum(map(line.count, (*ONLY_ONE, Tile.SOFA)))
        return (
            needed,
            line.count(Tile.DINING_TABLE) + line.count(Tile.CHAIR),
            Tile.FLOOR not in line,
        )

    at = min(reversed(range(len(lines))), key=clutter)
    if change < 0:
        return lines[:at] + lines[at + 1 :]
    bare = "".join(Tile.WALL if letter == Tile.WALL else Tile.FLOOR for letter in lines[at])
    return [*lines[: at + 1], bare, *lines[at + 1 :]]


def _turned(lines: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*lines, strict=True)]
