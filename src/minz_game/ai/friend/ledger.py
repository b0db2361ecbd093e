"""What each player is owed: the share of the win that anything but the dice has cost them.

If nobody is owed anything, everyone has had an equal chance, however well or badly they play.
"""

from functools import lru_cache
from typing import Final

import numpy as np

from minz_game.ai.friend.memory import Memory, PastTurn
from minz_game.ai.hard.arrays import Floats
from minz_game.ai.hard.choices import Choices
from minz_game.ai.hard.evaluator import shares
from minz_game.ai.hard.network import shipped_network
from minz_game.ai.hard.positions import Positions, positions_of
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.hard.search import most_bowls
from minz_game.rules.setup import PlayedBy, Setup
from minz_game.rules.start import first_state

MOST_TURNS: Final = 24
"""So many turns are judged, and fewer in a large room. That bounds the work after a reload."""
FEWEST_TURNS: Final = 6
FADING: Final = 0.99
"""What a debt still counts a turn later."""
ROUNDS_AHEAD: Final = 3
"""A game's last slips can never be repaid, so those of so many rounds are repaid in advance."""
HASTE: Final = 0.3
"""How much of the guess at the coming slips goes by the last round alone."""
KINDNESS: Final = 0.0005
"""What friend gives in a round for nothing."""
MOST_BOWLS: Final = 4


def owed(memory: Memory) -> Floats:
    """By seat. It is negative for a player who has been given more than an equal chance."""
    setup = memory.rolled.setup
    players = len(setup.seats)
    turns = memory.turns[-min(MOST_TURNS, max(most_bowls(setup), FEWEST_TURNS)) :]
    is_friend = np.array([seat.played_by is PlayedBy.FRIEND for seat in setup.seats])
    debts = _handicaps(setup) * (memory.is_whole_game and len(turns) == len(memory.turns))
    slips_a_round = np.zeros(players)
    for turn in turns:
        debts = FADING * debts + costs_of(turn) + ~is_friend * KINDNESS / players
        if not is_friend[turn.rolled.player]:
            slips_a_round += HASTE * (costs_of(turn) - slips_a_round / (~is_friend).sum())
    with_advance: Floats = debts + ROUNDS_AHEAD * slips_a_round
    return with_advance


def shares_after(setup: Setup, ends: Positions, mover: int) -> Floats:
    """By end of the mover's turn, and by seat: at first sight, with no look at the replies."""
    players = len(setup.seats)
    return shares(shipped_network(players), setup, ends, (mover + 1) % players)


def bowls_to_try(setup: Setup) -> int:
    """How many squares are tried for each purpose of a circle. Each needs lookups of its own."""
    return min(MOST_BOWLS, most_bowls(setup) // 3)


@lru_cache(maxsize=4)
def _handicaps(setup: Setup) -> Floats:
    """What head starts and the seats' house rules cost each player, whoever starts."""
    players = len(setup.seats)
    start = positions_of(knowledge_of(setup.board.rows).plan, [first_state(setup)])
    chances = np.mean([shares_after(setup, start, last)[0] for last in range(players)], axis=0)
    handicaps: Floats = 1 / players - chances
    return handicaps


@lru_cache(maxsize=2 * MOST_TURNS)
def costs_of(turn: PastTurn) -> Floats:
    """By seat: the share after the mover's best turn, less that after the played one."""
    state, dice = turn.rolled, turn.rolled.dice
    assert dice is not None
    setup, plan = state.setup, knowledge_of(state.board.rows).plan
    before, played = positions_of(plan, [state]), positions_of(plan, [turn.end])
    grid = Choices(setup, before, state.player, bowls_to_try(setup), [dice.cat], [dice.dog])
    others = grid.ends(*grid.legal.nonzero())
    ends = Positions(*map(np.concatenate, zip(played, others, strict=True)))
    chances = shares_after(setup, ends, state.player)
    costs: Floats = chances[chances[:, state.player].argmax()] - chances[0]
    return costs
