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
        """Returns the square of a tile that occurs once."""
        return square_at(self.cells(tile)[0])

    @cached_property
    def bowl_squares(self) -> tuple[Place, ...]:
        return tuple(map(square_at, self.cells(*BOWL_TILES)))

    @cached_property
    def dog_walkways(self) -> Walkways:
        return Walkways(self._neighbours(DOG_TILES))

    @cached_property
    def dog_region(self) -> frozenset[Place]:
        """The squares that Bello can reach from his rug. Floor behind chairs is for cats only."""
        return frozenset(self.dog_walkways.distances(self.square(Tile.RUG)))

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
        """Returns a cat's fewest steps from here to each place, with no piece in its way."""
        return self.cat_walkways.distances(start)

    def drawing(self, pieces: Mapping[Place, str]) -> str:
        """Draws the room in letters, with each piece's sign on its square."""
        columns = range(len(self.rows[0]))
        lines = ["   " + " ".join(square_at((column, 0))[0] for column in columns)]
        for row, line in enumerate(self.rows):
            signs = (pieces.get(square_at((column, row)), line[column]) for column in columns)
            lines.append(f"{row + 1:2} {' '.join(signs)}")
        return "\n".join(lines)

    def forget_paths(self) -> None:
        """Frees the memory of the cached paths. They are searched again when they are needed."""
        self.cat_walkways.forget()
        self.dog_walkways.forget()

    def _neighbours(self, tiles: Collection[Tile]) -> dict[Place, tuple[Place, ...]]:
        squares = {cell: square_at(cell) for cell in self.cells(*tiles)}
        return {
            square: tuple(squares[other] for other in beside(cell) if other in squares)
            for cell, square in squares.items()
        }
