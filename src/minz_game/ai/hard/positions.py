"""Many positions at once, a row each, with places as their numbers in the floor plan."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from minz_game.ai.hard.arrays import Bools, Ints
from minz_game.ai.hard.floor_plan import FloorPlan
from minz_game.rules.state import GameState


class Positions(NamedTuple):
    """`cats` and `eaten` have a column for each player, and the others one number a row."""

    cats: Ints
    eaten: Ints
    food: Ints
    dog: Ints
    bowl: Ints

    @property
    def size(self) -> int:
        return len(self.food)

    def rows(self, chosen: Ints | Bools | slice | list[int]) -> "Positions":
        return Positions(*(column[chosen] for column in self))


def positions_of(plan: FloorPlan, states: Sequence[GameState]) -> Positions:
    number = plan.number
    return Positions(
        cats=np.array([[number[cat] for cat in state.cats] for state in states]),
        eaten=np.array([state.eaten for state in states]),
        food=np.array([state.food for state in states]),
        dog=np.array([number[state.dog] for state in states]),
        bowl=np.array([number[state.bowl] for state in states]),
    )
