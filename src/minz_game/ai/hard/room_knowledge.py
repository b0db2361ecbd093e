"""Everything that hard knows about a room, worked out when first needed and then kept."""

from functools import lru_cache, partial
from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Ints
from minz_game.ai.hard.bowl_tables import BowlTables
from minz_game.ai.hard.floor_plan import FloorPlan
from minz_game.ai.hard.positions import Positions
from minz_game.ai.hard.room_tables import RoomTables
from minz_game.rules.board import Board

# A bowl's tables have an entry for each place of a cat and square of the dog.
MOST_ENTRIES_KEPT: Final = 2_000_000


class RoomKnowledge:
    def __init__(self, rows: tuple[str, ...]) -> None:
        self.plan = FloorPlan(Board("", rows))
        self.tables = RoomTables(self.plan)
        self.entries_per_bowl = len(self.plan.places) * self.plan.dog_squares
        # Both are called with the bowl's square, and the house rules that change the moves.
        self.cat_moves = lru_cache(maxsize=4)(self.plan.cat_moves)
        self.with_bowl = lru_cache(maxsize=MOST_ENTRIES_KEPT // self.entries_per_bowl)(
            partial(BowlTables, self.plan, self.tables)
        )

    def promising_bowls(self, position: Positions, player: int, count: int) -> Ints:
        """The free squares where the bowl would favour this player's cat most, the dog aside."""
        cats = position.cats[0]
        appetites = self.tables.appetite[cats]
        lead = appetites[player] - (appetites.sum(axis=0) - appetites[player]) / (len(cats) - 1)
        is_free = np.ones(len(self.plan.places), np.bool_)
        is_free[[*cats, position.dog[0], position.bowl[0]]] = False
        ranked = np.argsort(-lead, kind="stable")
        return ranked[is_free[ranked]][:count]


@lru_cache(maxsize=1)
def knowledge_of(rows: tuple[str, ...]) -> RoomKnowledge:
    """Keyed by the rows, since the thinker is sent a new board with every question."""
    return RoomKnowledge(rows)
