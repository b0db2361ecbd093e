"""The pauses around an action that nobody clicked for: a computer's, or the helper's."""

from minz_game.rules.actions import Roll
from minz_game.rules.replay import Transition
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import Actor
from minz_game.rules.turn import who_acts

TO_SEE_WHOSE_TURN = 0.15
TO_READ_THE_DICE = 0.2
TO_SEE_THE_HELPER = 0.3


def pauses_around(step: Transition) -> tuple[float, float]:
    """Returns the seconds to wait before and after it. A computer thinks meanwhile."""
    if isinstance(step.action, Roll):
        return TO_SEE_WHOSE_TURN, TO_READ_THE_DICE
    is_persons = step.before.seat.played_by is PlayedBy.PERSON
    return TO_SEE_THE_HELPER if is_persons and who_acts(step.before) is Actor.SEAT else 0, 0
