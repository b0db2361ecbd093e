"""A room, and who may stand where in it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from minz_game.presentation.looks import Look
from minz_game.rules.paths import Walkways
from minz_game.rules.squares import (
    ARMCHAIR,
    BOWL_TILES,
    CAT_TILES,
    DOG_TILES,
    SOFA,
    Cell,
    Place,
    Tile,
    beside,
    letters,
    square_at,
)


@dataclass(frozen=True)
class Board:
    """A room whose rows have passed `room_problems`."""

    name: str
    rows: tuple[str, ...]
    look: Look = Look.LIVING_ROOM

    def __reduce__(self) -> tuple[type["Board"], tuple[str, tuple[str, ...], Look]]:
        # Another process is sent the plan alone, not the megabytes of cached paths.
        return Board, (self.name, self.rows, self.look)

    def cells(self, *tiles: Tile) -> tuple[Cell, ...]:
        return tuple(cell for cell, letter in letters(self.rows) if letter in tiles)

    def square(self, tile: Tile) -> Place:
        """The square of a tile that occurs once."""
        return square_at(self.cells(tile)[0])

    @cached_property
    def bowl_squares(self) -> tuple[Place, ...]:
        return tuple(map(square_at, self.cells(*BOWL_TILES)))

    @cached_property
    def dog_walkways(self) -> Walkways:
        return Walkways(self._neighbours(DOG_TILES))

    @cached_property
    def cat_walkways(self) -> Walkways:
        """A cat may walk onto the armchair, but only off the sofa."""
        neighbours = self._neighbours(CAT_TILES)
        armchair_exit = self.square(Tile.ARMCHAIR_EXIT)
        neighbours[SOFA] = (self.square(Tile.SOFA_EXIT),)
        neighbours[ARMCHAIR] = (armchair_exit,)
        neighbours[armchair_exit] += (ARMCHAIR,)
        return Walkways(neighbours)

    def steps_from(self, start: Place) -> Mapping[Place, int]:
        """The fewest steps that take a cat from here to each place, with no piece in its way."""
        return self.cat_walkways.distances(start)

    def forget_paths(self) -> None:
        """Frees their memory. They are searched again when they are needed."""
        self.cat_walkways.forget()
        self.dog_walkways.forget()

    def _neighbours(self, tiles: Collection[Tile]) -> dict[Place, tuple[Place, ...]]:
        squares = {cell: square_at(cell) for cell in self.cells(*tiles)}
        return {
            square: tuple(squares[other] for other in beside(cell) if other in squares)
            for cell, square in squares.items()
        }
