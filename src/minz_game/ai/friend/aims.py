"""What friend wants of its turn: whom it helps, whom it plays against and whom it spares."""

from typing import Final, NamedTuple

import numpy as np

from minz_game.ai.friend.ledger import owed
from minz_game.ai.friend.manners import BESIDE, CLEAR_LEAD, Leeway, Pace, leaders
from minz_game.ai.friend.memory import Memory
from minz_game.ai.hard.arrays import Floats
from minz_game.ai.medium import LEADER_BIAS
from minz_game.ai.prospects import steps_to_bowl
from minz_game.rules.setup import PlayedBy, Setup
from minz_game.rules.state import GameState
from minz_game.rules.variants.race import is_settled_for

# These five are shares of the win.
PACE: Final = 0.012
"""What it is worth that each cat can expect one more piece soon: a gift is better than a delay."""
FAVOUR: Final = 0.06
"""Among several, what a cat's next piece is worth for each piece that it is behind the others."""
SPARED_FROM: Final = 0.05
"""The cat of a player who is owed so much is not caught."""
MUCH: Final = 0.1
"""A debt beyond this cannot be repaid in one turn, so friend plays for that player's next fish."""
BEGINNER: Final = 0.35
"""So much is owed to a player who hardly looks where the cat goes."""

NEED: Final = 3
"""What that fish is then worth, as a multiple of the rest of the debt."""
OWN_THREAT: Final = 0.6
"""How much friend's own fish threaten that player, beside those of a rival who tries to win."""
PEACE: Final = 2
"""A cat that has been caught is left alone for so many rounds."""


class Aims(NamedTuple):
    """What friend rates its turns by."""

    opposite: list[int]
    """The players whose accounts friend settles."""
    debts: Floats
    """The share of the win that each seat is owed."""
    worths: Floats
    """What each seat's next fish is worth to friend. It guides where a share hardly moves."""
    spared: set[int]
    """The players whose cats are not caught by choice."""
    leeway: Leeway


def aims_of(memory: Memory) -> Aims:
    """Returns the aims of the turn under way.

    With its result settled, friend just wants food, unless a beginner is still in the race.
    """
    state = memory.rolled
    own, players = state.player, len(state.cats)
    debts, opposite = owed(memory), _opposite(state.setup, own)
    neediest = max(opposite, key=lambda player: debts[player])
    is_beginner = bool(debts[neediest] > BEGINNER)
    beginner_races = is_beginner and not is_settled_for(state, neediest)
    if is_settled_for(state, own) and not beginner_races:
        everyone = set(range(players))
        return Aims([], np.zeros(players), np.eye(players)[own], everyone, Leeway(Pace.DIRECT))
    leeway = _leeway(memory, debts, neediest, is_beginner)
    spared = _spared(memory, debts, opposite, neediest)
    return Aims(opposite, debts, _worths(state, debts, opposite), spared, leeway)


def _opposite(setup: Setup, own: int) -> list[int]:
    """Returns the people, or else the computers of other levels, or else all the others."""
    others = {player: seat.played_by for player, seat in enumerate(setup.seats) if player != own}
    people = [player for player in others if others[player] is PlayedBy.PERSON]
    levels = [player for player in others if others[player] is not PlayedBy.FRIEND]
    return people or levels or list(others)


def _worths(state: GameState, debts: Floats, opposite: list[int]) -> Floats:
    eaten = np.array(state.eaten)
    worths = np.full(len(eaten), PACE / len(eaten))
    worths[opposite] += FAVOUR * (eaten[opposite].mean() - eaten[opposite])
    threats = LEADER_BIAS ** (eaten - eaten.max())
    threats[state.player] *= OWN_THREAT
    for player in opposite:
        # A player in need gains as much by a fish as by one that the others miss, the leader first.
        need, is_other = NEED * max(debts[player] - MUCH, 0), np.arange(len(eaten)) != player
        worths[player] += need
        worths[is_other] -= need * threats[is_other] / threats[is_other].sum()
    return worths


def _spared(memory: Memory, debts: Floats, opposite: list[int], neediest: int) -> set[int]:
    """Returns who is owed something or was lately caught.

    For a player who is owed much, friend does hunt those who have as many fish or more. Only one
    who leads clearly is caught twice running.
    """
    state = memory.rolled
    spared = {player for player in opposite if debts[player] > SPARED_FROM}.union(
        *(turn.caught for turn in memory.turns[-PEACE * len(state.cats) :])
    )
    if debts[neediest] <= MUCH:
        return spared
    ahead = {player for player in opposite if state.eaten[player] >= state.eaten[neediest]}
    just_caught = memory.own_last.caught if memory.own_last else set()
    return (spared - (ahead - {neediest})) | (just_caught - clear_leaders(state, neediest))


def clear_leaders(state: GameState, player: int) -> set[int]:
    """Returns the mover's rivals who lead, if they are clearly ahead of this player."""
    return set(leaders(state)) if max(state.eaten) - state.eaten[player] >= CLEAR_LEAD else set()


def _leeway(memory: Memory, debts: Floats, neediest: int, is_beginner: bool) -> Leeway:
    """Allows a slow pace while much is owed, but not at first, twice running or from far behind.

    A beginner does not count friend's steps, so with one it may dawdle on, and one fish longer.
    """
    state, own, last = memory.rolled, memory.rolled.player, memory.own_last
    favoured = neediest if is_beginner else None
    if state.eaten[neediest] - state.eaten[own] >= CLEAR_LEAD + is_beginner:
        return Leeway(Pace.DIRECT, favoured)
    if debts[neediest] <= MUCH or last is None:
        return Leeway(Pace.STEADY)
    dawdled = BESIDE < steps_to_bowl(last.end, own) == steps_to_bowl(last.rolled, own)
    return Leeway(Pace.STEADY if dawdled and not is_beginner else Pace.SLOW, favoured)
