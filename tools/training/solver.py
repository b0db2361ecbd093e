"""Solves the two-player game in a room exactly, by value iteration.

Only the race matters of the score: how many more pieces each player needs for a majority.
Eating always shortens the race, so the short races are solved first and the long rest on them.
"""

from typing import Final, NamedTuple

import numpy as np

from minz_game.ai.hard.arrays import Ints
from minz_game.ai.hard.floor_plan import FloorPlan
from minz_game.ai.hard.moves_from import MovesFrom
from minz_game.rules.setup import Setup
from tools.training.sweep import CERTAIN, END_OF_LIST, SIDES_OF_BOWL, Walks, sweep

LANES: Final = 16
MOST_ENDS: Final = 48


class Race(NamedTuple):
    """Whether the mover and the other may stop early, and how many more fish each needs."""

    stops_early: bool
    other_stops_early: bool
    needs: int
    other_needs: int

    def turned(self) -> "Race":
        """Returns the same race as the other player sees it."""
        return Race(self.other_stops_early, self.stops_early, self.other_needs, self.needs)


class Solver:
    """Solves each race when it is first asked for."""

    def __init__(self, setup: Setup, tolerance: float = 0.0003) -> None:
        """A race counts as solved once a sweep changes no chance by more than the tolerance."""
        self._tolerance = tolerance
        self.plan = plan = FloorPlan(setup.board)
        moves = MovesFrom(plan, range(len(plan.places)))
        self._walks = {
            stops_early: _walks(plan, moves, stops_early, setup.house_rules.dog_always_moves)
            for stops_early in {seat.stops_early for seat in setup.seats}
        }
        places = len(plan.places)
        shape = (plan.bowl_squares, plan.dog_squares, places, -(-places // LANES) * LANES)
        self._lost = np.zeros(shape, np.uint16)
        self._lookups: dict[Race, Ints] = {}

    def lookup(self, race: Race) -> Ints:
        """Returns the mover's chance, out of CERTAIN, by bowl, dog, own cat and other cat."""
        if race.other_needs <= 0:
            return self._lost
        if race.needs <= 0:
            return self._lost + CERTAIN
        if race not in self._lookups:
            self._solve(race)
        return self._lookups[race]

    def _solve(self, race: Race) -> None:
        sides = (race, race.turned())
        fed = {side: self.lookup(side._replace(needs=side.needs - 1).turned()) for side in sides}
        lookups = {side: self._first_guess(side) for side in sides}
        while True:
            changes = [
                sweep(self._walks[side.stops_early], lookups[side.turned()], fed[side], lookup)
                for side, lookup in lookups.items()
            ]
            if changes[-1] < self._tolerance:
                break
        self._lookups.update(lookups)

    def _first_guess(self, race: Race) -> Ints:
        """Returns the mean of the two races in which either player has eaten next."""
        ahead = self.lookup(race._replace(needs=race.needs - 1))
        behind = self.lookup(race._replace(other_needs=race.other_needs - 1))
        return ahead // 2 + behind // 2


def _walks(plan: FloorPlan, moves: MovesFrom, stops_early: bool, dog_always_moves: bool) -> Walks:
    places = len(plan.places)
    cat_rows, row_places = [], []
    for bowl in range(plan.bowl_squares):
        feeding = np.flatnonzero(plan.feeds[:, bowl])
        row_of = np.arange(places)
        row_of[feeding] = places + np.arange(len(feeding))
        row_places.append(np.append(np.arange(places), np.resize(feeding, SIDES_OF_BOWL)))
        faces = moves.cat(bowl, stops_early)
        cat_rows.append(_lists([(row_of[m.ends], m.open_past(plan.dog_squares)) for m in faces]))
    dog_ends = _lists([(m.ends, m.open_past(plan.bowl_squares)) for m in moves.dog])
    return Walks(
        np.array(cat_rows),
        dog_ends,
        np.array(row_places),
        plan.sofa,
        plan.armchair,
        dog_always_moves,
    )


def _lists(faces: list[tuple[Ints, np.ndarray]]) -> Ints:
    """Returns the open ends by blocker, start and face. END_OF_LIST closes each list."""
    _, starts, blockers = faces[0][1].shape
    lists = np.full((blockers, starts, len(faces), MOST_ENDS + 1), END_OF_LIST, np.int16)
    for face, (ends, is_open) in enumerate(faces):
        lists[:, :, face, : len(ends)] = np.where(is_open, ends[:, :, None], END_OF_LIST).T
    return np.ascontiguousarray(np.sort(lists)[..., ::-1])
