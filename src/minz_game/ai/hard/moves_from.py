"""The moves of a cat and of the dog from some places, under the house rules that change them."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from minz_game.ai.hard.floor_plan import FloorPlan
from minz_game.ai.hard.moves import EVERY_SQUARE, Moves, Paths
from minz_game.ai.prospects import CAT_STEPS
from minz_game.rules.actions import DOG_FACES


class MovesFrom:
    """Works out the moves from these starts when they are first asked for.

    The lookups need them from every place. A turn needs them only from where a piece stands.
    """

    def __init__(self, plan: FloorPlan, starts: Sequence[int]) -> None:
        self._plan, self._starts = plan, np.array(starts)

    @cached_property
    def cat_paths(self) -> tuple[Paths, ...]:
        return tuple(Paths(self._plan.neighbours, steps, self._starts) for steps in CAT_STEPS)

    @cached_property
    def dog(self) -> tuple[Moves, ...]:
        """The dog's moves for each face of his die, from those starts that are on the floor."""
        starts = self._starts[self._starts < self._plan.dog_squares]
        return tuple(Paths(self._plan.dog_neighbours, steps, starts).moves() for steps in DOG_FACES)

    def cat(self, bowl: int, stops_early: bool, may_stay: bool = False) -> tuple[Moves, ...]:
        """Returns a cat's moves for each number on its die. Only the dog can still block them."""
        faces = tuple(paths.moves(avoiding=bowl) for paths in self.cat_paths)
        faces = self._with_early_stops(faces, bowl) if stops_early else faces
        return tuple(self._with_staying(moves, bowl) for moves in faces) if may_stay else faces

    def _with_staying(self, moves: Moves, bowl: int) -> Moves:
        chokes = np.full((1, *moves.chokes.shape[1:]), EVERY_SQUARE, "<u8")
        chokes[0, self._plan.feeds[self._starts, bowl]] = 0
        return Moves(np.vstack([moves.ends, self._starts]), np.vstack([moves.chokes, chokes]))

    def _with_early_stops(self, exact: tuple[Moves, ...], bowl: int) -> tuple[Moves, ...]:
        feeding = np.flatnonzero(self._plan.feeds[:, bowl])
        stops = np.repeat(feeding[:, None], len(self._starts), axis=1)
        chokes = np.full((*stops.shape, exact[0].chokes.shape[-1]), EVERY_SQUARE, "<u8")
        faces = []
        for moves in exact:
            faces.append(Moves(np.vstack([moves.ends, stops]), np.vstack([moves.chokes, chokes])))
            # Higher numbers may stop after this many steps, so more paths lead to each stop.
            for stop, square in enumerate(feeding):
                slots, starts = np.nonzero(moves.ends == square)
                np.bitwise_and.at(chokes[stop], starts, moves.chokes[slots, starts])
        return tuple(faces)
