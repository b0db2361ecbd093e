"""Friend's turn: of those with good manners, the one that best repays what is owed."""

from collections.abc import Iterator
from typing import Final

import numpy as np

from minz_game.ai.friend.aims import Aims, aims_of
from minz_game.ai.friend.appetites import appetites_in, fish_to_come
from minz_game.ai.friend.judging import bowls_to_try, shares_after
from minz_game.ai.friend.manners import mannerly_moves
from minz_game.ai.friend.memory import Memory, PastTurn
from minz_game.ai.hard.arrays import Floats
from minz_game.ai.hard.positions import Positions, positions_of
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.stepwise import Options
from minz_game.rules.replay import replay
from minz_game.rules.state import GameState, Phase
from minz_game.rules.whole_turns import Turn, is_mid_turn

CATCH: Final = 0.003
"""The share of the win that a catch must gain to be made."""


def friendly_turn(state: GameState, memory: Memory) -> Turn:
    """Plans the turn from its roll, so that one taken up halfway ends the same way."""
    aims = aims_of(memory)
    plan = _best_turn(memory.rolled, aims)
    way = [transition.before for transition in replay(memory.rolled, plan.actions)]
    if state in way:
        return Turn(plan.actions[way.index(state) :], plan.end)
    return _best_turn(state, aims)


def _best_turn(state: GameState, aims: Aims) -> Turn:
    candidates = list(_mannerly_turns(state, aims))
    ends = positions_of(knowledge_of(state.board.rows).plan, [turn.end for turn in candidates])
    chances = shares_after(state.setup, ends, state.player)
    gifts = chances - chances[chances[:, state.player].argmax()]
    # The length of what is left counts the largest debt most, which is the weakest player's.
    still_owed = np.linalg.norm((aims.debts - gifts)[:, aims.opposite], axis=1)
    costs = (still_owed - _prospects(state, ends, aims) @ aims.worths).tolist()

    def rank(turn: Turn, cost: float) -> tuple[bool, float]:
        caught = PastTurn(state, turn.end).caught
        return bool(caught & aims.spared), cost + CATCH * len(caught)

    ranks = list(map(rank, candidates, costs))
    return candidates[ranks.index(min(ranks))]


def _prospects(state: GameState, ends: Positions, aims: Aims) -> Floats:
    """Returns the fish that each cat can expect. Those that friend plays against play well."""
    setup, own, following = state.setup, state.player, (state.player + 1) % len(state.cats)
    fish = fish_to_come(setup, ends, own)
    # Friend plays well too, unless it is holding its own cat back.
    careful = [player for player in aims.opposite if aims.worths[player] < 0]
    if careful := careful + [own] * bool(aims.worths[own] > 0):
        outlook = knowledge_of(state.board.rows).outlook
        fish[:, careful] = outlook.fish_to_come(setup, ends, following)[:, careful]
    return fish


def _mannerly_turns(state: GameState, aims: Aims) -> Iterator[Turn]:
    """Yields the ways to finish the turn that friend's manners allow."""
    if not is_mid_turn(state):
        yield Turn((), state)
        return
    moves = mannerly_moves(state, aims.leeway)
    if state.phase is Phase.MOVE_BOWL:
        moves = _best_bowls(state, moves, aims.worths)
    for move, after in moves.items():
        for rest in _mannerly_turns(after, aims):
            yield Turn((move, *rest.actions), rest.end)


def _best_bowls(state: GameState, moves: Options, worths: Floats) -> Options:
    """Returns the few squares that are best for friend, for all cats together, and by `worths`."""
    room, listed = knowledge_of(state.board.rows), list(moves)
    ends = positions_of(room.plan, list(moves.values()))
    appetite = room.appetite[ends.cats, ends.bowl[:, None]]
    careless = appetites_in(state.board.rows).careless[ends.cats, ends.bowl[:, None]]
    lead = appetite[:, state.player] - appetite.mean(axis=1)
    ranked = np.argsort(-np.array([lead, appetite.sum(axis=1), careless @ worths]), kind="stable")
    return {listed[row]: moves[listed[row]] for row in ranked[:, : bowls_to_try(state.setup)].flat}
