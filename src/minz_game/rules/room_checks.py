"""What keeps a plan from being a room that can be played."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from minz_game.rules.limits import MAX_COLUMNS, MAX_ROWS, MIN_BOWL_SQUARES, MIN_DOG_SQUARES
from minz_game.rules.squares import (
    BOWL_TILES,
    CAT_TILES,
    DOG_TILES,
    ONLY_ONE,
    Cell,
    Tile,
    beside,
    letters,
)

Letters = dict[Cell, str]


class RoomFault(Enum):
    EMPTY = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_COLUMNS = auto()
    RAGGED_ROW = auto()
    UNKNOWN_LETTER = auto()
    MISSING = auto()
    REPEATED = auto()
    SOFA_IN_PIECES = auto()
    EXIT_APART = auto()
    CAT_CANNOT_REACH = auto()
    DOG_PENNED_IN = auto()
    TOO_FEW_BOWL_SQUARES = auto()


@dataclass(frozen=True)
class RoomProblem:
    fault: RoomFault
    cells: tuple[Cell, ...] = ()
    letter: str = ""
    count: int = 0
    """How many rows, columns or squares there are, where the fault is their number."""


def room_problems(rows: Sequence[str]) -> list[RoomProblem]:
    """Returns everything that keeps these rows from being played."""
    if problems := list(shape_problems(rows)):
        return problems
    plan = dict(letters(rows))
    return [*_furniture_problems(plan), *_floor_problems(plan)]


def shape_problems(rows: Sequence[str]) -> Iterator[RoomProblem]:
    """Yields what keeps these rows from being a rectangle of known letters within the limits."""
    widths = [len(row) for row in rows]
    if not any(widths):
        yield RoomProblem(RoomFault.EMPTY)
    elif len(rows) > MAX_ROWS:
        yield RoomProblem(RoomFault.TOO_MANY_ROWS, count=len(rows))
    elif max(widths) > MAX_COLUMNS:
        yield RoomProblem(RoomFault.TOO_MANY_COLUMNS, count=max(widths))
    else:
        usual = max(widths, key=widths.count)
        for row, width in enumerate(widths):
            if width != usual:
                yield RoomProblem(RoomFault.RAGGED_ROW, ((0, row),), count=width)
        known = set(Tile)
        for cell, letter in letters(rows):
            if letter not in known:
                yield RoomProblem(RoomFault.UNKNOWN_LETTER, (cell,), letter)


def _furniture_problems(plan: Letters) -> Iterator[RoomProblem]:
    sofa = _cells(plan, {Tile.SOFA})
    if not sofa:
        yield RoomProblem(RoomFault.MISSING, letter=Tile.SOFA)
    elif apart := _cut_off(sofa):
        yield RoomProblem(RoomFault.SOFA_IN_PIECES, apart)
    for tile in ONLY_ONE:
        cells = _cells(plan, {tile})
        if len(cells) != 1:
            yield RoomProblem(RoomFault.REPEATED if cells else RoomFault.MISSING, cells, tile)
    for refuge, way_out in ((Tile.SOFA, Tile.SOFA_EXIT), (Tile.ARMCHAIR, Tile.ARMCHAIR_EXIT)):
        exits = _cells(plan, {way_out})
        if (
            len(exits) == 1
            and _cells(plan, {refuge})
            and refuge not in map(plan.get, beside(exits[0]))
        ):
            yield RoomProblem(RoomFault.EXIT_APART, exits, way_out)


def _floor_problems(plan: Letters) -> Iterator[RoomProblem]:
    """Yields the floor's faults. Some may be for cats only, if Bello has room to run."""
    no_cat = _cut_off(_cells(plan, CAT_TILES))
    if no_cat:
        yield RoomProblem(RoomFault.CAT_CANNOT_REACH, no_cat)
    if (count := len(_cells(plan, BOWL_TILES))) < MIN_BOWL_SQUARES:
        yield RoomProblem(RoomFault.TOO_FEW_BOWL_SQUARES, count=count)
    elif len(rugs := _cells(plan, {Tile.RUG})) == 1 and rugs[0] not in no_cat:
        floor = _cells(plan, DOG_TILES)
        region = _joined_to(rugs[0], floor)
        if len(region) < MIN_DOG_SQUARES:
            cells = tuple(cell for cell in floor if cell in region)
            yield RoomProblem(RoomFault.DOG_PENNED_IN, cells, count=len(cells))


def _cells(plan: Letters, tiles: Collection[Tile]) -> tuple[Cell, ...]:
    return tuple(cell for cell, letter in plan.items() if letter in tiles)


def _cut_off(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """Returns the cells that are not joined to the largest group of them."""
    left = set(cells)
    largest: set[Cell] = set()
    for first in cells:
        if first in left:
            group = _joined_to(first, left)
            left -= group
            largest = max(largest, group, key=len)
    return tuple(cell for cell in cells if cell not in largest)


def _joined_to(first: Cell, cells: Collection[Cell]) -> set[Cell]:
    """Returns the cells that can be walked to from the first, which is one of them."""
    left, group = set(cells) - {first}, [first]
    for cell in group:
        joined = left.intersection(beside(cell))
        left -= joined
        group += joined
    return set(group)
