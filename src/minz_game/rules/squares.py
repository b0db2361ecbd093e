"""The names of places, and the letters that a room is drawn in."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Final

Place = str
"""A square such as `e4`, or `sofa`, or `armchair`."""

Cell = tuple[int, int]
"""A column and a row, counted from 0 at the top left."""

SOFA: Final = "sofa"
ARMCHAIR: Final = "armchair"


class Tile(StrEnum):
    FLOOR = "."
    WALL = "#"
    DINING_TABLE = "T"
    CHAIR = "c"
    SOFA = "S"
    SOFA_EXIT = "s"
    ARMCHAIR = "A"
    ARMCHAIR_EXIT = "a"
    RUG = "r"
    BOWL = "B"


ONLY_ONE: Final = (Tile.SOFA_EXIT, Tile.ARMCHAIR, Tile.ARMCHAIR_EXIT, Tile.RUG, Tile.BOWL)
BOWL_TILES: Final = frozenset({Tile.FLOOR, Tile.BOWL})
DOG_TILES: Final = BOWL_TILES | {Tile.RUG, Tile.SOFA_EXIT, Tile.ARMCHAIR_EXIT}
CAT_TILES: Final = DOG_TILES | {Tile.CHAIR}


def square_at(cell: Cell) -> Place:
    column, row = cell
    return f"{chr(ord('a') + column)}{row + 1}"


def cell_of(square: Place) -> Cell:
    return ord(square[0]) - ord("a"), int(square[1:]) - 1


def beside(cell: Cell) -> tuple[Cell, ...]:
    """Returns the four cells one step away, in reading order."""
    column, row = cell
    return (column, row - 1), (column - 1, row), (column + 1, row), (column, row + 1)


def letters(rows: Sequence[str]) -> Iterator[tuple[Cell, str]]:
    """Yields every cell with its letter, in reading order."""
    for row, line in enumerate(rows):
        for column, letter in enumerate(line):
            yield (column, row), letter
