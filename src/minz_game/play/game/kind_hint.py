"""The hint that a person is given: the computer's, unless the paw should not urge that."""

from minz_game.ai.explaining.either_game import reason_among
from minz_game.ai.hint import Hint, hint
from minz_game.play.game.prompt import kind_choices, prompt_for
from minz_game.rules.state import GameState
from minz_game.rules.turn import legal_actions


def kind_hint(state: GameState) -> Hint:
    """Returns the computer's move and its reason, or the plain move in place of an unkind one.

    On the circle, a small child is always given the place that the paw has pointed at.
    """
    prompt = prompt_for(state, legal_actions(state))
    if not (prompt.places and state.seat.is_small_child):
        best = hint(state)
        if any(choice.action == best.move for choice in kind_choices(state, prompt.choices)):
            return best
    return Hint(prompt.suggested.action, reason_among(state, prompt.suggested.action))
