"""Friend's turn: of those with good manners, the one that best repays what is owed."""

from itertools import islice
from random import Random
from typing import Final

import numpy as np

from minz_game.ai.friend.ledger import bowls_to_try, owed, shares_after
from minz_game.ai.friend.memory import Memory, PastTurn
from minz_game.ai.hard.positions import positions_of
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.prospects import has_eaten
from minz_game.rules.actions import MoveBowl
from minz_game.rules.movement import bowl_squares
from minz_game.rules.replay import replay
from minz_game.rules.setup import PlayedBy, Setup
from minz_game.rules.state import GameState, Phase
from minz_game.rules.turn import apply
from minz_game.rules.whole_turns import Turn, turns

# These six are shares of the win.
PACE: Final = 0.012
"""What it is worth that each cat can expect one more piece soon: a gift is better than a delay."""
HURRY: Final = 0.1
"""What its own next piece is worth to friend, for each wasted gift, so that no game drags on."""
FAVOUR: Final = 0.06
"""Among several, what a cat's next piece is worth for each piece that it is behind the others."""
CATCH: Final = 0.003
"""What a catch must gain to be made."""
SPARED_FROM: Final = 0.05
"""The cat of a player who is owed so much is not caught."""
OVERLOOKS_FROM: Final = 0.1
"""While a player is owed so much, friend may now and then walk past a fish."""

OVERLOOKS: Final = 0.09
PEACE: Final = 2
"""A cat that has been caught is left alone for so many rounds."""


def friendly_turn(state: GameState, memory: Memory, seed: int) -> Turn:
    """A turn is planned from its roll, so that one taken up halfway ends the same way."""
    plan = _best_turn(memory.rolled, memory, seed)
    way = [transition.before for transition in replay(memory.rolled, plan.actions)]
    if state in way:
        return Turn(plan.actions[way.index(state) :], plan.end)
    return _best_turn(state, memory, seed)


def _best_turn(state: GameState, memory: Memory, seed: int) -> Turn:
    setup, room = state.setup, knowledge_of(state.board.rows)
    debts, opposite = owed(memory), _opposite(setup, state.player)
    neediest = max(opposite, key=lambda player: debts[player])
    spared = {player for player in opposite if debts[player] > SPARED_FROM}.union(
        *(turn.caught for turn in memory.turns[-PEACE * len(setup.seats) :])
    )
    chance = Random(f"friend {seed} {memory.rolled.actions_taken}")
    may_overlook = debts[neediest] > OVERLOOKS_FROM and chance.random() < OVERLOOKS

    candidates = _candidates(state, neediest)
    ends = positions_of(room.plan, [turn.end for turn in candidates])
    chances = shares_after(setup, ends, state.player)
    gifts = chances - chances[chances[:, state.player].argmax()]
    # The length of what is left counts the largest debt most, which is the weakest player's.
    still_owed = np.linalg.norm((debts - gifts)[:, opposite], axis=1)
    appetite = room.appetite[ends.cats, ends.bowl[:, None]]
    # What food is worth, by seat. It still guides where a player's share is too small to move.
    worths = np.full(len(setup.seats), PACE / len(setup.seats))
    eaten = np.array(memory.rolled.eaten)[opposite]
    worths[opposite] += FAVOUR * (eaten.mean() - eaten)
    worths[state.player] += HURRY * _wasted(memory, neediest)
    costs = (still_owed - appetite @ worths).tolist()

    def rank(turn: Turn, cost: float) -> tuple[bool, int, float]:
        caught = PastTurn(state, turn.end).caught
        goes_hungry = not (may_overlook or has_eaten(state, turn.end))
        return bool(caught & spared), goes_hungry, cost + CATCH * len(caught)

    ranks = list(map(rank, candidates, costs))
    return candidates[ranks.index(min(ranks))]


def _wasted(memory: Memory, player: int) -> int:
    """How many more fish this player walked past than ate, the first forgiven."""
    offered = [turn for turn in memory.turns if turn.rolled.player == player and turn.could_eat]
    return max(sum(-1 if turn.ate else 1 for turn in offered) - 1, 0)


def _opposite(setup: Setup, own: int) -> list[int]:
    """The people; in a game of computers, the other levels; among friends, everyone else."""
    others = {player: seat.played_by for player, seat in enumerate(setup.seats) if player != own}
    people = [player for player in others if others[player] is PlayedBy.PERSON]
    levels = [player for player in others if others[player] is not PlayedBy.FRIEND]
    return people or levels or list(others)


def _candidates(state: GameState, neediest: int) -> list[Turn]:
    """Every turn, but of a circle's only the best bowls for friend, the neediest and all."""
    if state.phase is not Phase.MOVE_BOWL:
        return list(turns(state))
    room, allowed = knowledge_of(state.board.rows), set(bowl_squares(state))
    position, plan = positions_of(room.plan, [state]), room.plan
    moves: list[MoveBowl] = []
    for ranked in (
        room.promising_bowls(position, state.player, plan.bowl_squares),
        room.promising_bowls(position, neediest, plan.bowl_squares),
        np.argsort(-room.appetite[position.cats[0]].sum(axis=0), kind="stable"),
    ):
        squares = (plan.places[bowl] for bowl in ranked if plan.places[bowl] in allowed)
        moves += map(MoveBowl, islice(squares, bowls_to_try(state.setup)))
    return [
        Turn((move, *rest.actions), rest.end)
        for move in dict.fromkeys(moves)
        for rest in turns(apply(state, move)[0])
    ]
