"""Where a room's dining tables and things go, in cells. The same room always looks the same."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from minz_game.rules.squares import Cell, Tile
from minz_game.ui.board.plan import Plan
from minz_game.ui.paint.painter import Point
from minz_game.ui.scenery.things import Placed, Thing

FLOOR_LINE = 1.06
"""Where a thing that stands against a wall has its foot, from the top of the wall's cell."""


class Shape(NamedTuple):
    sprite: str
    width: int
    height: int
    spots: tuple[Point, ...]
    """The middles of the things on it."""


DINING_TABLE_SHAPES = (
    Shape("table", 2, 2, ((0.6, 0.44), (1.46, 0.48), (0.54, 1.12), (1.38, 1.14))),
    Shape("table-2x1", 2, 1, ((0.6, 0.26), (1.42, 0.26))),
    Shape("table-1x2", 1, 2, ((0.5, 0.42), (0.5, 1.14))),
    Shape("table-1x1", 1, 1, ((0.5, 0.26),)),
)


class DiningTable(NamedTuple):
    shape: Shape
    things: tuple[Placed, ...]


class Furnishing(NamedTuple):
    on_walls: tuple[Placed, ...]
    dining_tables: dict[Cell, DiningTable]
    """They are listed by their top left cells."""

    @property
    def things(self) -> list[Placed]:
        """All the things that answer a click, from the back to the front."""
        return [
            *self.on_walls,
            *(each for table in self.dining_tables.values() for each in table.things),
        ]


@lru_cache(maxsize=16)
def furnishing_of(plan: Plan) -> Furnishing:
    return Furnishing(tuple(_Decorator(plan).things()), _dining_tables(plan))


class _Decorator:
    """Hangs a look's things on the walls, and stands others against them."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._hanging, self._standing = cycle(plan.decor.hanging), cycle(plan.decor.standing)

    def things(self) -> Iterator[Placed]:
        plan = self._plan
        window = self._window_columns()
        for column in range(plan.width):
            if column in window[:1]:
                yield from self._window_corner(window)
            elif column not in window and plan.tiles[column, 0] == Tile.WALL:
                # The back wall is high enough for one thing above another.
                yield _at(next(self._hanging), (column + 0.5, -0.17))
                if self._has_floor((column, 0)):
                    yield self._on_the_floor((column, 0))
        for cell in plan.cells(Tile.WALL):
            column, row = cell
            if row > 0 and self._has_floor(cell):
                yield self._on_the_floor(cell)
            elif row > 0 and (column + row) % 3 != 1 and not self._is_behind_a_refuge(cell):
                yield next(self._hanging).at((column + 0.52, row + 0.48), 0.74)

    def _window_columns(self) -> range:
        """Returns three cells of the back wall with floor before them, or else two, or none."""
        for width in (3, 2):
            for first in range(self._plan.width - width + 1):
                columns = range(first, first + width)
                if all(self._has_floor((column, 0)) for column in columns):
                    return columns
        return range(0)

    def _window_corner(self, columns: range) -> Iterator[Placed]:
        decor, x = self._plan.decor, columns[0]
        if len(columns) == 2:
            yield decor.window.at((x + 1, -0.07), 1.36)
            yield from (self._on_the_floor((column, 0)) for column in columns)
        else:
            yield decor.window.at((x + 1.58, -0.07), 1.36)
            for thing, across in zip(decor.beside_window, (0.48, 2.6), strict=True):
                yield thing.standing((x + across, FLOOR_LINE), thing.size[0] / 104)
            yield self._on_the_floor((x + 1.06, 0))

    def _on_the_floor(self, wall: Point) -> Placed:
        return next(self._standing).standing((wall[0] + 0.5, wall[1] + FLOOR_LINE), 1)

    def _has_floor(self, cell: Cell) -> bool:
        """Returns whether this is a wall that something can stand against, and be seen."""
        is_open = not self._plan.is_wall((cell[0], cell[1] + 1))
        return (
            self._plan.tiles[cell] == Tile.WALL and is_open and not self._is_behind_a_refuge(cell)
        )

    def _is_behind_a_refuge(self, cell: Cell) -> bool:
        # The armchair's back is half a cell high, and a sofa's too.
        return self._plan.tiles.get((cell[0], cell[1] + 1)) in (Tile.ARMCHAIR, Tile.SOFA)


def _dining_tables(plan: Plan) -> dict[Cell, DiningTable]:
    """Covers their cells with the largest dining tables that fit."""
    bare, things = set(plan.cells(Tile.DINING_TABLE)), cycle(plan.decor.on_dining_tables)
    tables = {}
    for column, row in plan.cells(Tile.DINING_TABLE):
        for shape in DINING_TABLE_SHAPES:
            cells = {(column + x, row + y) for x in range(shape.width) for y in range(shape.height)}
            if cells <= bare:
                bare -= cells
                laid = tuple(_at(next(things), (column + x, row + y)) for x, y in shape.spots)
                tables[column, row] = DiningTable(shape, laid)
                break
    return tables


def _at(thing: Thing, centre: Point) -> Placed:
    """Places a thing at the size it was drawn in, with a hundred units to a cell."""
    return Placed(thing, centre, 0.01)
