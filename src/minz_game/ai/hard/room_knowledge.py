"""Everything that hard knows about a room, worked out when first needed and then kept."""

from functools import cached_property, lru_cache
from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Floats, Ints
from minz_game.ai.hard.bowl_lookups import BowlLookups
from minz_game.ai.hard.floor_plan import FloorPlan
from minz_game.ai.hard.moves_from import MovesFrom
from minz_game.ai.hard.outlook import Outlook
from minz_game.ai.hard.positions import Positions
from minz_game.ai.hard.room_lookups import RoomLookups
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules

MOST_PLACES: Final = 200
"""A room with more places is large: its lookups would take seconds and hundreds of megabytes."""
MOST_ENTRIES_KEPT: Final = 800_000
"""A bowl's lookups have an entry for each place of a cat and square of the dog."""
MOST_STARTS_KEPT: Final = 96


class RoomKnowledge:
    """A room's plan, with the lookups that the networks read.

    A large room gets none of those. It is judged by `outlook`, which looks only at the squares
    where the pieces are.
    """

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.plan = plan = FloorPlan(Board("", rows))
        self.is_large = len(plan.places) > MOST_PLACES
        self.entries_per_bowl = len(plan.places) * plan.dog_squares
        self.moves_from = lru_cache(MOST_STARTS_KEPT)(lambda start: MovesFrom(plan, [start]))
        self.with_bowl = lru_cache(MOST_ENTRIES_KEPT // self.entries_per_bowl)(self._with_bowl)
        self.all_moves = MovesFrom(plan, range(len(plan.places)))

    @cached_property
    def lookups(self) -> RoomLookups:
        return RoomLookups(self.plan, self.all_moves)

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.plan, self.moves_from)

    @property
    def appetite(self) -> Floats:
        """The food that a cat can expect before a circle moves the bowl, by place and bowl."""
        return self.outlook.appetite if self.is_large else self.lookups.appetite

    def promising_bowls(self, position: Positions, player: int, count: int) -> Ints:
        """Returns the free squares where the bowl would favour this cat most, the dog aside."""
        cats = position.cats[0]
        appetites = self.appetite[cats]
        lead = appetites[player] - (appetites.sum(axis=0) - appetites[player]) / (len(cats) - 1)
        is_free = np.ones(len(self.plan.places), np.bool_)
        is_free[[*cats, position.dog[0], position.bowl[0]]] = False
        ranked = np.argsort(-lead, kind="stable")
        return ranked[is_free[ranked]][:count]

    def _with_bowl(self, bowl: int, stops_early: bool, rules: HouseRules) -> BowlLookups:
        return BowlLookups(self.plan, self.all_moves, self.lookups, bowl, stops_early, rules)


@lru_cache(maxsize=1)
def knowledge_of(rows: tuple[str, ...]) -> RoomKnowledge:
    """Returns what is known of a room. The rows are the key, as each question has a new board."""
    return RoomKnowledge(rows)
