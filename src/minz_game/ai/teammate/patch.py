"""The part of a room that a team-mate thinks about, with its places numbered for arrays."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Ints
from minz_game.ai.hard.moves import NO_NEIGHBOUR, Paths
from minz_game.ai.prospects import CAT_STEPS
from minz_game.rules.actions import DOG_FACES
from minz_game.rules.board import Board
from minz_game.rules.squares import ARMCHAIR, SOFA, Place, Tile, cell_of

WHOLE_ROOM: Final = 100
"""A room with no more places than this is one patch."""
PATCH_SIZE: Final = 61
"""In an open room, these are the places within five steps of the centre."""
# The cat, Bello and the bowl may each stand on one, and a circle needs a free one.
FEWEST_BOWL_SQUARES: Final = 4

Neighbours = Mapping[Place, tuple[Place, ...]]


class Patch:
    """Some places of a room, and every move between them. Its edge counts as a wall."""

    def __init__(self, board: Board, places: frozenset[Place]) -> None:
        self.board = board
        # In reading order, which is how Bello chooses among equal ends.
        squares = sorted(places - {SOFA, ARMCHAIR}, key=lambda square: cell_of(square)[::-1])
        self.places = (*squares, *(places & {ARMCHAIR}), SOFA)
        self.number = {place: number for number, place in enumerate(self.places)}
        self.size, self.sofa = len(self.places), self.number[SOFA]
        self.bowl_squares = [square for square in board.bowl_squares if square in places]
        for_cats, for_dog = board.cat_walkways.neighbours, board.dog_walkways.neighbours
        self._nearest_for_cat = self._nearest(for_cats)
        self._nearest_for_dog = self._nearest(for_dog)
        self.rug = self.dog_at(board.square(Tile.RUG))

        neighbours = self._numbered(for_cats)
        self._sofa_exit = board.square(Tile.SOFA_EXIT)
        neighbours[self.sofa, 0] = self.cat_at(self._sofa_exit)
        self.cat_paths = [Paths(neighbours, steps) for steps in CAT_STEPS]
        self.dog_moves = [Paths(self._numbered(for_dog), steps).moves() for steps in DOG_FACES]
        ways = map(board.steps_from, self.places)
        # By two places. No cat walks onto the sofa, and Bello never ends there.
        self.steps = np.array([[way.get(to, 0) for to in self.places] for way in ways], np.int32)

    def holds(self, place: Place) -> bool:
        """Returns whether the place is really inside. A sofa far away only stands at the edge."""
        return (self._sofa_exit if place == SOFA else place) in self.number

    def cat_at(self, place: Place) -> int:
        """Returns the number of the place, or for a cat outside, that of the nearest inside."""
        return self._nearest_for_cat[place]

    def dog_at(self, square: Place) -> int:
        """Returns Bello's number, as `cat_at` does. With no way in, he counts as on the sofa."""
        return self._nearest_for_dog.get(square, self.sofa)

    def _nearest(self, neighbours: Neighbours) -> dict[Place, int]:
        nearest = {place: number for place, number in self.number.items() if place in neighbours}
        queue = [place for place in nearest if place != SOFA]
        for place in queue:
            onward = [other for other in neighbours[place] if other not in nearest]
            nearest.update(dict.fromkeys(onward, nearest[place]))
            queue += onward
        return nearest

    def _numbered(self, neighbours: Neighbours) -> Ints:
        numbered = np.full((self.size, 4), NO_NEIGHBOUR, np.int16)
        for place, number in self.number.items():
            inside = [self.number[to] for to in neighbours.get(place, ()) if to in self.number]
            numbered[number, : len(inside)] = inside
        return numbered


def patch_around(board: Board, centre: Place) -> Patch:
    """Returns the whole of a small room, and else the places nearest to the centre."""
    places = frozenset(board.cat_walkways.neighbours)
    if len(places) > WHOLE_ROOM:
        steps = board.steps_from(centre)
        near = sorted(steps, key=steps.__getitem__)[:PATCH_SIZE]
        for_bowl = sorted(board.bowl_squares, key=steps.__getitem__)[:FEWEST_BOWL_SQUARES]
        places = frozenset({*near, *for_bowl, SOFA})
    return _patch(board.rows, places)


@lru_cache(maxsize=3)
def _patch(rows: tuple[str, ...], places: frozenset[Place]) -> Patch:
    """Returns a patch. The rows are the key, since each question brings a new board."""
    return Patch(Board("", rows), places)
