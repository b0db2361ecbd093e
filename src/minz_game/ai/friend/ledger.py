"""What each player is owed: the share of the win that anything but the dice has cost them.

If nobody is owed anything, everyone has had an equal chance, however well or badly they play.
"""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from minz_game.ai.friend.memory import Memory, PastTurn
from minz_game.ai.hard.arrays import Bools, Floats
from minz_game.ai.hard.choices import MODELLED_RULES, Choices
from minz_game.ai.hard.evaluator import shares
from minz_game.ai.hard.network import shipped_network
from minz_game.ai.hard.positions import Positions, positions_of
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.hard.search import most_bowls, turns_to_weigh
from minz_game.rules.setup import PlayedBy, Setup
from minz_game.rules.start import first_state
from minz_game.rules.state import GameState

MOST_TURNS: Final = 24
"""So many turns are judged, and fewer in a big room. That bounds the work after a reload."""
FEWEST_TURNS: Final = 6
MOST_BOWLS: Final = 4
FADING: Final = 0.99
"""What a debt still counts a turn later."""
KINDNESS: Final = 0.0005
"""What friend gives in a round for nothing."""

ROUNDS_AHEAD: Final = 2
"""A game's last slips can never be repaid, so those of so many rounds are repaid in advance."""
HASTE: Final = 0.3
"""How much of the guess at the coming slips goes by the last round alone."""
MOST_REPAID: Final = 0.028
"""Good manners repay about so much a round. A player who loses more must be paid from the start."""
FIRST_GUESS: Final = 0.036
"""What a player is taken to lose in a round before they have moved."""
ROUNDS_PER_FISH: Final = 6

# The slips are in log odds of the win.
LARGEST_SLIP: Final = 0.3
"""One slip counts for no more, since a weak player is one who slips often."""
CAREFUL_SLIP: Final = 0.05
"""A careful player's turns lose less than this on average."""
CARELESS_SLIP: Final = 0.14
"""A player whose turns lose more than this on average is weak in any company."""
SHARE_PER_SLIP: Final = 20
"""A weak player is owed this multiple of their mean slip's excess."""


class Judgement(NamedTuple):
    """How much worse a turn was than the best that its roll allowed."""

    costs: Floats
    """By seat: the share of the win after the best turn, less that after the played one."""
    slip: float
    """The mover's loss in log odds, which does not shrink when their chance is small."""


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
        debts = debts + _advance(memory.rolled, theirs, tries) + _for_the_weaker(theirs, tries)
    return debts


def shares_after(setup: Setup, ends: Positions, mover: int) -> Floats:
    """Returns the shares of the win by end of the mover's turn and by seat, at first sight."""
    players = len(setup.seats)
    return shares(shipped_network(players), setup, ends, (mover + 1) % players)


def bowls_to_try(setup: Setup) -> int:
    """Returns how many squares are tried for each purpose of a circle. Each needs lookups."""
    return min(MOST_BOWLS, most_bowls(setup) // 3)


@lru_cache(maxsize=2 * MOST_TURNS)
def judged(turn: PastTurn) -> Judgement:
    state = turn.rolled
    played = positions_of(knowledge_of(state.board.rows).plan, [turn.end])
    ends = Positions(*map(np.concatenate, zip(played, _possible_ends(state), strict=True)))
    chances = shares_after(state.setup, ends, state.player)
    best = int(chances[:, state.player].argmax())
    own = chances[[best, 0], state.player].clip(1e-4, 1 - 1e-4)
    at_best, as_played = np.log(own / (1 - own))
    return Judgement(chances[best] - chances[0], min(float(at_best - as_played), LARGEST_SLIP))


def _possible_ends(state: GameState) -> Positions:
    """Returns the ends that this roll allows. The grid is quicker, where it knows the rules."""
    setup, dice, plan = state.setup, state.dice, knowledge_of(state.board.rows).plan
    assert dice is not None
    if setup.rules_in_force - MODELLED_RULES:
        return positions_of(plan, [turn.end for turn in turns_to_weigh(state)])
    before = positions_of(plan, [state])
    grid = Choices(setup, before, state.player, bowls_to_try(setup), [dice.cat], [dice.dog])
    return grid.ends(*grid.legal.nonzero())


def _advance(state: GameState, turns: list[PastTurn], tries: Bools) -> Floats:
    """Returns what is repaid ahead of the slips to come, judging by these turns."""
    latest, total = np.zeros(len(tries)), FIRST_GUESS * tries
    for turn in turns:
        latest += HASTE * (judged(turn).costs - latest / tries.sum())
        total += judged(turn).costs
    usual = total / (len(turns) / tries.sum() + 1)
    rounds_left = ROUNDS_PER_FISH * state.food / len(tries)
    advance: Floats = ROUNDS_AHEAD * latest + rounds_left * (usual - MOST_REPAID).clip(min=0)
    return advance


def _for_the_weaker(turns: list[PastTurn], tries: Bools) -> Floats:
    """Returns what each is owed for playing worse than the best of several, or carelessly.

    A player who is far behind has no share left to lose, so the debts alone would forget them.
    """
    totals, counts = np.zeros(len(tries)), np.ones(len(tries))
    for turn in turns:
        totals[turn.rolled.player] += judged(turn).slip
        counts[turn.rolled.player] += 1
    slips = totals / counts
    standard = slips[tries].min().clip(CAREFUL_SLIP, CARELESS_SLIP)
    extra: Floats = SHARE_PER_SLIP * (slips - standard).clip(min=0)
    return extra


@lru_cache(maxsize=4)
def _handicaps(setup: Setup) -> Floats:
    """Returns what head starts and the seats' house rules cost each player, whoever starts."""
    players = len(setup.seats)
    start = positions_of(knowledge_of(setup.board.rows).plan, [first_state(setup)])
    chances = np.mean([shares_after(setup, start, last)[0] for last in range(players)], axis=0)
    handicaps: Floats = 1 / players - chances
    return handicaps
