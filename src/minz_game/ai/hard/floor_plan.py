"""A room with its places numbered, so that arrays can hold a figure for each."""

from collections.abc import Mapping

import numpy as np

from minz_game.ai.hard.arrays import Ints
from minz_game.ai.hard.moves import EVERY_SQUARE, NO_NEIGHBOUR, Moves, Paths
from minz_game.ai.prospects import CAT_STEPS
from minz_game.rules.actions import DOG_FACES
from minz_game.rules.board import Board
from minz_game.rules.squares import ARMCHAIR, SOFA, Place


class FloorPlan:
    """The bowl's squares come first, then the dog's other squares, then the seats."""

    def __init__(self, board: Board) -> None:
        for_cats, for_dog = board.cat_walkways.neighbours, board.dog_walkways.neighbours
        self.places = tuple(dict.fromkeys([*board.bowl_squares, *for_dog, *for_cats]))
        self.number = {place: number for number, place in enumerate(self.places)}
        self.bowl_squares = len(board.bowl_squares)
        self.dog_squares = len(for_dog)
        self.sofa, self.armchair = self.number[SOFA], self.number[ARMCHAIR]
        self.neighbours = self._numbered(for_cats)
        # By two places. No cat walks onto the sofa, so the way there has no end.
        ways = map(board.steps_from, self.places)
        self.steps = np.array([[way.get(to, np.inf) for to in self.places] for way in ways], "f4")
        self.cat_paths = tuple(Paths(self.neighbours, steps) for steps in CAT_STEPS)
        dog_neighbours = self._numbered(for_dog)
        self.dog_moves = tuple(Paths(dog_neighbours, steps).moves() for steps in DOG_FACES)
        # By place and bowl: whether a cat that ends its move there eats.
        self.feeds = (self.neighbours[:, :, None] == np.arange(self.bowl_squares)).any(axis=1)

    def cat_moves(self, bowl: int, stops_early: bool, may_stay: bool = False) -> tuple[Moves, ...]:
        """For each number on the cat die, with the bowl here. Only the dog can still block them."""
        faces = tuple(paths.moves(avoiding=bowl) for paths in self.cat_paths)
        faces = self._with_early_stops(faces, bowl) if stops_early else faces
        return tuple(self._with_staying(moves, bowl) for moves in faces) if may_stay else faces

    def _with_staying(self, moves: Moves, bowl: int) -> Moves:
        chokes = np.full_like(moves.chokes[:1], EVERY_SQUARE)
        chokes[0, self.feeds[:, bowl]] = 0
        here = np.arange(len(self.places))
        return Moves(np.vstack([moves.ends, here]), np.vstack([moves.chokes, chokes]))

    def _with_early_stops(self, exact: tuple[Moves, ...], bowl: int) -> tuple[Moves, ...]:
        feeding = np.flatnonzero(self.feeds[:, bowl])
        stops = np.repeat(feeding[:, None], len(self.places), axis=1)
        chokes = np.full((*stops.shape, exact[0].chokes.shape[-1]), EVERY_SQUARE, "<u8")
        faces = []
        for moves in exact:
            faces.append(Moves(np.vstack([moves.ends, stops]), np.vstack([moves.chokes, chokes])))
            # Higher numbers may stop after this many steps, so more paths lead to each stop.
            for stop, square in enumerate(feeding):
                slots, starts = np.nonzero(moves.ends == square)
                np.bitwise_and.at(chokes[stop], starts, moves.chokes[slots, starts])
        return tuple(faces)

    def _numbered(self, neighbours: Mapping[Place, tuple[Place, ...]]) -> Ints:
        table = np.full((len(neighbours), 4), NO_NEIGHBOUR, np.int16)
        for place, others in neighbours.items():
            table[self.number[place], : len(others)] = [self.number[other] for other in others]
        return table
