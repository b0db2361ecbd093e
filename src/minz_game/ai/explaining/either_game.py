"""The reasons for a move, in whichever game is being played."""

from minz_game.ai.explaining import race, together
from minz_game.ai.reasons import Reason
from minz_game.rules.actions import Action
from minz_game.rules.state import GameState
from minz_game.rules.whole_turns import Turn


def reason_among(state: GameState, action: Action) -> Reason | None:
    """Returns what speaks for this move, against the others that are open now."""
    if state.setup.together:
        return together.reason_among(state, action)
    return race.reason_among(state, action)


def reason_over(state: GameState, better: Turn, played: Turn) -> Reason | None:
    """Returns what one way to finish this turn has over another."""
    if state.setup.together:
        return together.reason_over(state, better, played)
    return race.reason_over(state, better, played)
