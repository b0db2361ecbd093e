"""What each cat can expect, from its next roll exactly and from counting steps after that.

This needs the moves only from the squares where cats are, so it is quick in a room of any size.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Floats
from minz_game.ai.hard.floor_plan import FloorPlan, fewest_steps
from minz_game.ai.hard.moves_from import MovesFrom
from minz_game.ai.hard.positions import Positions
from minz_game.ai.hard.room_lookups import BOWL_STAYS, ROUNDS
from minz_game.ai.prospects import CAT_STEPS
from minz_game.rules.actions import DOG_FACES
from minz_game.rules.setup import Setup

STEP: Final = 0.002
"""What a step nearer the bowl is worth by itself, so that a far cat still knows its way."""
MOST_ENTRIES_KEPT: Final = 150_000


class Outlook:
    """Rates the cats' places in fish."""

    def __init__(self, plan: FloorPlan, moves_from: Callable[[int], MovesFrom]) -> None:
        self._plan, self._moves_from = plan, moves_from
        steps = plan.steps[:, : plan.bowl_squares].astype(np.int16)
        # By place and bowl.
        self.appetite = _appetite_by_steps(int(steps.max()))[steps]
        # By dog and cat. Every way that is too long for the die counts as one step too long.
        too_far = max(DOG_FACES) + 1
        self._dog_steps = np.full((plan.dog_squares, len(plan.places)), too_far, np.int8)
        self._dog_steps[:, : plan.dog_squares] = fewest_steps(plan.dog_neighbours).clip(max=too_far)
        self._next_roll = lru_cache(MOST_ENTRIES_KEPT // plan.dog_squares)(self._roll_from)

    def fish_to_come(self, setup: Setup, positions: Positions, player: int) -> Floats:
        """Returns what each cat can expect from this bowl, when this player is about to roll."""
        plan, players = self._plan, len(setup.seats)
        appetite = np.column_stack(
            [self._appetites(setup, positions, each) for each in range(players)]
        )
        if_caught = self.appetite[[plan.sofa, plan.armchair]].min(axis=0)[positions.bowl, None]
        # The cat that is about to move gets away first, and the others have to wait for it.
        waits = ((np.arange(players) - player) % players).astype(np.float32)
        risk = self.risks(setup, positions) * (waits > 0)
        kept = appetite - risk * (appetite - if_caught).clip(min=0)
        expected: Floats = kept * BOWL_STAYS ** (waits / players)
        return expected

    def risks(self, setup: Setup, positions: Positions) -> Floats:
        """Returns the chance that the dog's next roll reaches each cat, by position and seat."""
        steps = self._dog_steps[positions.dog[:, None], positions.cats]
        return _catch_chances(setup.house_rules.dog_stops_early)[steps]

    def _appetites(self, setup: Setup, positions: Positions, player: int) -> Floats:
        """Returns this player's appetite in each position, with the dog blocking where he is."""
        bowls, aids = (
            self._plan.bowl_squares,
            (setup.seats[player].stops_early, setup.house_rules.stay_and_eat),
        )
        keys = positions.cats[:, player] * bowls + positions.bowl
        pairs, pair_of_row = np.unique(keys, return_inverse=True)
        by_dog = np.array([self._next_roll(*divmod(pair, bowls), *aids) for pair in pairs.tolist()])
        appetites: Floats = by_dog[pair_of_row, positions.dog]
        return appetites

    def _roll_from(self, cat: int, bowl: int, stops_early: bool, may_stay: bool) -> Floats:
        """Returns one cat's appetite for each square of the dog."""
        plan = self._plan
        later = BOWL_STAYS * self.appetite[:, bowl]
        landing, faces = plan.feeds[:, bowl] + later, []
        for moves in self._moves_from(cat).cat(bowl, stops_early, may_stay):
            is_open = moves.open_past(plan.dog_squares)[:, 0]
            best = (landing[moves.ends] * is_open).max(axis=0)
            faces.append(np.where(is_open.any(axis=0), best, later[cat]))
        mean: Floats = np.mean(faces, axis=0, dtype=np.float32)
        return mean


def _appetite_by_steps(farthest: int) -> Floats:
    """Returns a cat's appetite on an open floor, by its steps from the bowl."""
    steps = np.arange(farthest + max(CAT_STEPS) + 1)
    appetite = np.zeros(len(steps))
    for _ in range(ROUNDS):
        landing = np.where(steps > 0, (steps == 1) + BOWL_STAYS * appetite, 0)
        # A detour wastes two steps, so a face changes the distance by itself, or by 2 or 4 less.
        ends = (steps[:, None] + np.arange(-face, face + 1, 2) for face in CAT_STEPS)
        appetite = np.mean([landing.take(each, mode="clip").max(axis=1) for each in ends], axis=0)
    return (appetite + STEP * steps[::-1]).astype(np.float32)


def _catch_chances(stops_early: bool) -> Floats:
    """Returns the chance that the dog's die reaches a cat on an open floor, by his steps to it."""
    spare = np.array(DOG_FACES) - np.arange(max(DOG_FACES) + 2)[:, None]
    chances: Floats = np.mean((spare >= 0) & (stops_early | (spare % 2 == 0)), 1, np.float32)
    return chances
