"""Where things are in a room's picture, in cells. Also for a room that is only half built."""

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from minz_game.presentation.looks import Look
from minz_game.rules.squares import ARMCHAIR, SOFA, Cell, Place, Tile, beside, cell_of, letters
from minz_game.ui.paint.painter import Point
from minz_game.ui.scenery.looks import decor_of
from minz_game.ui.scenery.things import Decor

HEADROOM = 0.65
"""The wallpaper above the first row."""


@dataclass(frozen=True)
class Plan:
    """A room's rows and look, with the places of its sofa, armchair and walls."""

    rows: tuple[str, ...]
    look: Look = Look.LIVING_ROOM

    @cached_property
    def decor(self) -> Decor:
        return decor_of(self.look)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def whole(self) -> FRect:
        return FRect(0, -HEADROOM, self.width, self.height + HEADROOM)

    @cached_property
    def tiles(self) -> dict[Cell, str]:
        return dict(letters(self.rows))

    def cells(self, tile: Tile) -> list[Cell]:
        return [cell for cell, letter in self.tiles.items() if letter == tile]

    @cached_property
    def sofa(self) -> list[Cell]:
        """The straight run of sofa cells that the cats sit on: the longest by the exit."""
        cells = self.cells(Tile.SOFA)
        by_the_exit = [
            cell for cell in cells if Tile.SOFA_EXIT in map(self.tiles.get, beside(cell))
        ]
        runs = [
            self._run(cell, way) for cell in by_the_exit or cells[:1] for way in ((1, 0), (0, 1))
        ]
        return max(runs, key=len, default=[])

    @cached_property
    def sofa_faces(self) -> Cell:
        """The direction in which the sofa's cushions point."""
        exits = self.cells(Tile.SOFA_EXIT)
        (column, row), last = self.sofa[0], self.sofa[-1]
        if row == last[1]:
            return (0, -1) if exits and exits[0][1] < row and len(self.sofa) > 1 else (0, 1)
        toward = exits[0][0] if exits and exits[0][0] != column else self.width / 2
        return (1, 0) if toward > column else (-1, 0)

    @cached_property
    def armchair(self) -> Cell:
        return self.cells(Tile.ARMCHAIR)[0]

    def is_wall(self, cell: Cell) -> bool:
        """Returns whether wallpaper shows here, as it does behind a sofa against the wall."""
        column, row = cell
        tile = self.tiles.get(cell, Tile.WALL)
        if tile == Tile.SOFA and cell in self.sofa and self.sofa_faces == (0, 1):
            return self.is_wall((column, row - 1))
        return tile == Tile.WALL

    def box(self, place: Place) -> FRect:
        if place == SOFA:
            return FRect(self.sofa[0], (1, 1)).union(FRect(self.sofa[-1], (1, 1)))
        return FRect(self.armchair if place == ARMCHAIR else cell_of(place), (1, 1))

    def centre(self, place: Place) -> Point:
        return self.box(place).center

    def _run(self, cell: Cell, way: Cell) -> list[Cell]:
        run = [cell]
        for sign in (-1, 1):
            at = cell
            while self.tiles.get(at := (at[0] + way[0] * sign, at[1] + way[1] * sign)) == Tile.SOFA:
                run.append(at)
        return sorted(run)
