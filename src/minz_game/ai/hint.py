"""The hint: hard's choice, and why."""

from collections.abc import Mapping
from typing import NamedTuple

from minz_game.ai.levels import choose_turn
from minz_game.ai.reasons import EQUAL_WITHIN, Reason, Why, reason_among
from minz_game.rules.actions import Action
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import GameState
from minz_game.rules.turn import legal_actions


class Hint(NamedTuple):
    move: Action
    reason: Reason | None
    """None where the computer's taste cannot be counted out."""


def hint(state: GameState) -> Hint:
    """The first move of hard's way to finish the turn."""
    # Imported here to keep numpy out of the window's process, whose launch has a budget.
    from minz_game.ai.evaluation import move_shares

    move = choose_turn(state, PlayedBy.HARD, seed=0).actions[0]
    reason = reason_among(state, move)
    if reason and reason.why in (Why.EATS, Why.CATCHES, Why.ONLY_MOVE):
        return Hint(move, reason)
    equals = _equals_of(move, move_shares(state))
    # A difference that can be counted is still no reason if it changes nobody's chance.
    if equals == len(legal_actions(state)) - 1:
        return Hint(move, Reason(Why.ALL_EQUAL, state.player, equals))
    if reason is None and equals:
        return Hint(move, Reason(Why.SOME_EQUAL, state.player, equals))
    return Hint(move, reason)


def _equals_of(move: Action, shares: Mapping[Action, float]) -> int:
    """How many other moves are about as good. One that was not weighed is not counted."""
    if move not in shares:
        return 0
    return sum(abs(share - shares[move]) <= EQUAL_WITHIN for share in shares.values()) - 1
