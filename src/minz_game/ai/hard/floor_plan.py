"""A room with its places numbered, so that arrays can hold a figure for each."""

from collections.abc import Mapping

import numpy as np

from minz_game.ai.hard.arrays import Floats, Ints
from minz_game.ai.hard.moves import NO_NEIGHBOUR
from minz_game.rules.board import Board
from minz_game.rules.squares import ARMCHAIR, SOFA, Place


class FloorPlan:
    """Numbers the bowl's squares first, then the rest of the floor, then chairs and refuges."""

    def __init__(self, board: Board) -> None:
        for_cats, for_dog = board.cat_walkways.neighbours, board.dog_walkways.neighbours
        self.places = tuple(dict.fromkeys([*board.bowl_squares, *for_dog, *for_cats]))
        self.number = {place: number for number, place in enumerate(self.places)}
        self.bowl_squares = len(board.bowl_squares)
        self.dog_squares = len(for_dog)
        self.sofa, self.armchair = self.number[SOFA], self.number[ARMCHAIR]
        # By place: whether Bello can never come there.
        self.is_safe = np.array([place not in board.dog_region for place in self.places])
        self.neighbours = self._numbered(for_cats)
        self.dog_neighbours = self._numbered(for_dog)
        # By two places. No cat walks onto the sofa, so the way there is infinite.
        self.steps = fewest_steps(self.neighbours)
        # By place and bowl: whether a cat that ends its move there eats.
        self.feeds = self.steps[:, : self.bowl_squares] == 1

    def _numbered(self, neighbours: Mapping[Place, tuple[Place, ...]]) -> Ints:
        lookup = np.full((len(neighbours), 4), NO_NEIGHBOUR, np.int16)
        for place, others in neighbours.items():
            lookup[self.number[place], : len(others)] = [self.number[other] for other in others]
        return lookup


def fewest_steps(neighbours: Ints) -> Floats:
    """Returns the steps from each place to each other, which are infinite where no way leads."""
    places = len(neighbours)
    steps = np.full((places, places), np.inf, np.float32)
    # One more row, which stays empty, is where NO_NEIGHBOUR points.
    arrived = np.eye(places + 1, places, dtype=np.bool_)
    for count in range(places):
        if not arrived.any():
            break
        steps[arrived[:-1]] = count
        arrived[:-1] = arrived[neighbours].any(axis=1) & np.isinf(steps)
    return steps
