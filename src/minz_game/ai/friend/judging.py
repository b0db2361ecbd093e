"""How well a past turn was played, beside the others that its roll allowed."""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from minz_game.ai.friend.memory import PastTurn
from minz_game.ai.hard.arrays import Floats
from minz_game.ai.hard.choices import MODELLED_RULES, Choices
from minz_game.ai.hard.evaluator import shares
from minz_game.ai.hard.network import shipped_network
from minz_game.ai.hard.positions import Positions, positions_of
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.hard.search import most_bowls, turns_to_weigh
from minz_game.rules.setup import Setup
from minz_game.rules.state import GameState

MOST_TURNS: Final = 24
"""So many turns are judged, and fewer in a big room. That bounds the work after a reload."""
MOST_BOWLS: Final = 4
BETTER_ODDS: Final = 1.01
"""A turn is better than another if it multiplies the odds of winning by more than this."""
WASTED_FISH: Final = 0.08
"""A move is wasteful if another would have let the cat expect so much more food."""


class Judgement(NamedTuple):
    """How much worse a turn was than the best that its roll allowed."""

    costs: Floats
    """By seat: the share of the win after the best turn, less that after the played one."""
    carelessness: float
    """From 0 to 1: half for the part of all turns that were better, and half for a wasteful move.

    Unlike the costs it shows a beginner while little is at stake, as in the first turns.
    """


def shares_after(setup: Setup, ends: Positions, mover: int) -> Floats:
    """Returns the shares of the win by end of the mover's turn and by seat, at first sight."""
    players = len(setup.seats)
    return shares(shipped_network(players), setup, ends, (mover + 1) % players)


def bowls_to_try(setup: Setup) -> int:
    """Returns how many squares are tried for each purpose of a circle. Each needs lookups."""
    return min(MOST_BOWLS, most_bowls(setup) // 3)


@lru_cache(maxsize=2 * MOST_TURNS)
def judged(turn: PastTurn) -> Judgement:
    state, mover, room = turn.rolled, turn.rolled.player, knowledge_of(turn.rolled.board.rows)
    played = positions_of(room.plan, [turn.end])
    # The played turn is the first row of every array.
    ends = Positions(*map(np.concatenate, zip(played, _possible_ends(state), strict=True)))
    chances = shares_after(state.setup, ends, mover)
    own = chances[:, mover].clip(1e-4, 1 - 1e-4)
    odds = own / (1 - own)
    better_turns = np.mean(odds[1:] > BETTER_ODDS * odds[0])
    fish = ends.eaten[:, mover] + room.appetite[ends.cats[:, mover], ends.bowl]
    is_wasteful = fish.max() - fish[0] > WASTED_FISH
    best = chances[chances[:, mover].argmax()]
    return Judgement(best - chances[0], float(better_turns + is_wasteful) / 2)


def _possible_ends(state: GameState) -> Positions:
    """Returns the ends that this roll allows. The grid is quicker, where it knows the rules."""
    setup, dice, plan = state.setup, state.dice, knowledge_of(state.board.rows).plan
    assert dice is not None
    if setup.rules_in_force - MODELLED_RULES:
        return positions_of(plan, [turn.end for turn in turns_to_weigh(state)])
    before = positions_of(plan, [state])
    grid = Choices(setup, before, state.player, bowls_to_try(setup), [dice.cat], [dice.dog])
    return grid.ends(*grid.legal.nonzero())
