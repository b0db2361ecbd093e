"""What a room is like for a cat while the dog is left out: figures for places and their pairs."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Bools, Floats, Ints
from minz_game.ai.hard.floor_plan import FloorPlan
from minz_game.ai.hard.moves import NO_NEIGHBOUR
from minz_game.ai.hard.moves_from import MovesFrom

PIECE: Final = 4096
"""Appetites are counted in these parts of a piece, as 16-bit numbers: small and quick."""
BOWL_STAYS: Final = 0.75
"""Roughly the chance that no circle moves the bowl in a round. Later food counts that much less."""
ROUNDS: Final = 14
FAR: Final = 16

OpenMoves = Sequence[tuple[Ints, Bools]]
"""For each face of a die: the ends by slot and start, and which are open past each blocker."""


class RoomLookups:
    """The figures that hold wherever the dog is.

    A cat's appetite is the food that it can expect from a bowl before a circle takes it away.
    """

    def __init__(self, plan: FloorPlan, all_moves: MovesFrom) -> None:
        empty_room = [paths.moves() for paths in all_moves.cat_paths]
        moves = [(each.ends, each.open_past(plan.bowl_squares)) for each in empty_room]
        # These three are by place and bowl.
        self.appetite = _appetite(plan, moves, after_eating=BOWL_STAYS)
        self.first_piece = _appetite(plan, moves, after_eating=0.0)
        self.wandering = _mean_next(moves, self.appetite)
        # These are by two places.
        self.steps = plan.steps.clip(max=FAR)
        self.circle = _circle(plan, self.appetite)
        # No path leads through the last place, the armchair, so a blocker there is out of the way.
        anywhere = [(each.ends, each.open_past(len(plan.places))[..., -1:]) for each in empty_room]
        self.pairs = _pairs(self.circle, self.steps, anywhere)
        # These are by one place.
        self.ways_out = (plan.neighbours != NO_NEIGHBOUR).sum(axis=1)
        self.places = _places(plan, self.ways_out, self.appetite, self.circle)
        self.whole_room = np.array(
            [np.log(len(plan.places)), self.appetite.mean(), self.circle.mean()], np.float32
        )


def best_landings(moves: OpenMoves, landing: Ints) -> list[Ints]:
    """Returns the worth of the best open end, or else 0, by face, start and blocker."""
    # The last row is worth nothing. Sending a closed move there is cheaper than multiplying it.
    rows, bests = np.zeros((len(landing) + 1, landing.shape[1]), landing.dtype), []
    rows[:-1] = landing
    for ends, is_open in moves:
        if is_open.shape[-1] == 1:
            worths = rows.take(np.where(is_open[..., 0], ends, len(landing)), axis=0)
        else:
            worths = rows.take(ends, axis=0)
            worths *= is_open
        bests.append(worths.max(axis=0))
    return bests


def mean_landing(
    moves: OpenMoves, landing: Floats, stuck: Floats, or_else: Floats | None = None
) -> Floats:
    """Returns the food that an animal can expect from its die if it takes the best end.

    `or_else` is the worth of one more end for each face, start and blocker, or 0 for none.
    """
    # One part is added so that no open end is worth 0.
    bests = np.array(best_landings(moves, (landing * PIECE + 1).astype(np.int16)))
    if or_else is not None:
        bests = np.maximum(bests, (or_else * PIECE).astype(np.int16))
    shut_in = (bests == 0).mean(axis=0, dtype=np.float32)
    expected: Floats = bests.mean(axis=0, dtype=np.float32) / PIECE + shut_in * stuck
    return expected


def _appetite(plan: FloorPlan, moves: OpenMoves, after_eating: float) -> Floats:
    appetite: Floats = np.zeros(plan.feeds.shape, np.float32)
    for _ in range(ROUNDS):
        later = appetite * BOWL_STAYS
        landing = np.where(plan.feeds, 1 + appetite * after_eating, later)
        appetite = mean_landing(moves, landing, stuck=later)
    return appetite


def _mean_next(moves: OpenMoves, worth: Floats) -> Floats:
    """Returns the worth of the next place for a cat that walks at random."""
    total = sum((worth[ends] * is_open).sum(axis=0) for ends, is_open in moves)
    count = sum(is_open.sum(axis=0, dtype=np.float32) for _, is_open in moves)
    mean: Floats = total / np.maximum(count, 1)
    return mean


def _circle(plan: FloorPlan, appetite: Floats) -> Floats:
    """Returns, by two cats' places, the lead in appetite that a circle can give the first."""
    taken = np.eye(len(plan.places), plan.bowl_squares, dtype=np.float32) * FAR
    return np.array([(own - (appetite + taken)).max(axis=1) for own in appetite - taken])


def _pairs(circle: Floats, steps: Floats, moves: OpenMoves) -> Floats:
    """Returns, by two cats' places, what circles are worth now and after the first has moved."""
    most = circle.max()
    shelter = most - circle.T
    columns = [
        circle,
        most - mean_landing(moves, shelter, stuck=shelter),
        _mean_next(moves, circle.T),
        _mean_next(moves, circle),
        np.log1p(steps),
    ]
    return np.stack(columns, axis=-1, dtype=np.float32)


def _places(plan: FloorPlan, ways_out: Ints, appetite: Floats, circle: Floats) -> Floats:
    refuges = [plan.sofa, plan.armchair]
    columns = [
        plan.is_safe,
        ways_out,
        appetite.mean(axis=1),
        circle.mean(axis=0),
        circle.mean(axis=1),
        circle[:, refuges].max(axis=1),
        circle[refuges].min(axis=0),
    ]
    return np.stack(columns, axis=-1, dtype=np.float32)
