"""The hint: hard's choice, and why."""

from collections.abc import Mapping
from typing import NamedTuple

from minz_game.ai.explaining.either_game import reason_among
from minz_game.ai.levels import choose_turn
from minz_game.ai.reasons import EQUAL_WITHIN, Reason, Why
from minz_game.rules.actions import Action
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import GameState
from minz_game.rules.turn import legal_actions


class Hint(NamedTuple):
    """The move that the computer suggests, and why."""

    move: Action
    reason: Reason | None
    """None if nothing that can be counted on the board speaks for the move."""


def hint(state: GameState) -> Hint:
    """Returns the first move of hard's turn, with a reason."""
    # Imported here to keep numpy out of the window's process, whose launch has a budget.
    from minz_game.ai.evaluation import move_shares

    move = choose_turn(state, PlayedBy.HARD, seed=0).actions[0]
    reason = reason_among(state, move)
    # A team may be all but sure to win, and still not want to be caught or to dawdle.
    if reason and (state.setup.together or reason.why in (Why.EATS, Why.CATCHES, Why.ONLY_MOVE)):
        return Hint(move, reason)
    equals = _equals_of(move, move_shares(state))
    # A difference that can be counted is still no reason if it changes nobody's chance.
    if equals == len(legal_actions(state)) - 1:
        return Hint(move, Reason(Why.ALL_EQUAL, state.player, equals))
    if reason is None and equals:
        return Hint(move, Reason(Why.SOME_EQUAL, state.player, equals))
    return Hint(move, reason)


def _equals_of(move: Action, shares: Mapping[Action, float]) -> int:
    """Returns how many other moves are about as good, of those that were weighed."""
    if move not in shares:
        return 0
    return sum(abs(share - shares[move]) <= EQUAL_WITHIN for share in shares.values()) - 1
