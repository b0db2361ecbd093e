"""What each player is owed: the share of the win that anything but the dice has cost them.

If nobody is owed anything, everyone has had an equal chance, however well or badly they play.
"""

from functools import lru_cache
from typing import Final

import numpy as np

from minz_game.ai.friend.judging import MOST_TURNS, judged, shares_after
from minz_game.ai.friend.memory import Memory, PastTurn
from minz_game.ai.hard.arrays import Bools, Floats
from minz_game.ai.hard.positions import positions_of
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.hard.search import most_bowls
from minz_game.rules.setup import PlayedBy, Setup
from minz_game.rules.start import first_state
from minz_game.rules.state import GameState

FEWEST_TURNS: Final = 6
FADING: Final = 0.99
"""What a debt still counts a turn later."""
KINDNESS: Final = 0.0005
"""What friend gives in a round for nothing."""

ROUNDS_AHEAD: Final = 2
"""A game's last slips can never be repaid, so those of so many rounds are repaid in advance."""
HASTE: Final = 0.3
"""How much of the guess at the coming slips goes by the last round alone."""
MOST_REPAID: Final = 0.036
"""Good manners repay about so much a round. A player who loses more must be paid from the start."""
ROUNDS_PER_FISH: Final = 6

# These three are a player's mean carelessness.
CAREFUL: Final = 0.15
"""A careful player stays below this."""
CARELESS: Final = 0.3
"""A player above this is weak in any company."""
AT_RANDOM: Final = 0.45
"""This is usual for a player who moves at random."""
SHARE_PER_CARELESSNESS: Final = 6
"""A weak player is owed this multiple of the excess."""


def owed(memory: Memory) -> Floats:
    """Returns each seat's debt. It is negative for one who has had more than an equal chance."""
    setup = memory.rolled.setup
    turns = memory.turns[-min(MOST_TURNS, max(most_bowls(setup), FEWEST_TURNS)) :]
    tries = np.array([seat.played_by is not PlayedBy.FRIEND for seat in setup.seats])
    debts = _handicaps(setup) * (memory.is_whole_game and len(turns) == len(memory.turns))
    for turn in turns:
        debts = FADING * debts + judged(turn).costs + tries * KINDNESS / len(tries)
    if tries.any():
        theirs = [turn for turn in turns if tries[turn.rolled.player]]
        debts = debts + _advance(memory.rolled, theirs, tries)
        debts = debts + _for_the_weaker(setup, theirs, tries)
    return debts


def _advance(state: GameState, turns: list[PastTurn], tries: Bools) -> Floats:
    """Returns what is repaid ahead of the slips to come, judging by these turns."""
    # One imagined round at the limit steadies the mean while there are few real ones.
    latest, total = np.zeros(len(tries)), MOST_REPAID * tries
    for turn in turns:
        latest += HASTE * (judged(turn).costs - latest / tries.sum())
        total += judged(turn).costs
    usual = total / (len(turns) / tries.sum() + 1)
    rounds_left = ROUNDS_PER_FISH * state.food / len(tries)
    advance: Floats = ROUNDS_AHEAD * latest + rounds_left * (usual - MOST_REPAID).clip(min=0)
    return advance


def _for_the_weaker(setup: Setup, turns: list[PastTurn], tries: Bools) -> Floats:
    """Returns what each is owed for playing worse than the best of several, or carelessly.

    A player who is far behind has no share left to lose, so the debts alone would forget them.
    """
    # A beginner needs help from the first fish on, so everyone starts with one random turn.
    totals, counts = np.full(len(tries), AT_RANDOM), np.ones(len(tries))
    for turn in turns:
        totals[turn.rolled.player] += judged(turn).carelessness
        counts[turn.rolled.player] += 1
    # A seat's aids make up for about as much carelessness as they give in share of the win.
    means = totals / counts + _handicaps(setup).clip(max=0)
    standard = means[tries].min().clip(CAREFUL, CARELESS)
    extra: Floats = SHARE_PER_CARELESSNESS * (means - standard).clip(min=0)
    return extra


@lru_cache(maxsize=4)
def _handicaps(setup: Setup) -> Floats:
    """Returns what head starts and the seats' house rules cost each player, whoever starts."""
    players = len(setup.seats)
    start = positions_of(knowledge_of(setup.board.rows).plan, [first_state(setup)])
    chances = np.mean([shares_after(setup, start, last)[0] for last in range(players)], axis=0)
    handicaps: Floats = 1 / players - chances
    return handicaps
