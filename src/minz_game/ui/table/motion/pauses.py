"""The pauses around an action that nobody clicked for: a computer's, or the helper's."""

from minz_game.rules.actions import Roll
from minz_game.rules.replay import Transition
from minz_game.rules.state import Actor
from minz_game.rules.turn import who_acts

TO_SEE_WHOSE_TURN = 0.15
TO_READ_THE_DICE = 0.2
TO_SEE_THE_HELPER = 0.3


def pauses_around(transition: Transition) -> tuple[float, float]:
    """Returns the seconds to wait before and after it. A computer thinks meanwhile."""
    if isinstance(transition.action, Roll):
        return TO_SEE_WHOSE_TURN, TO_READ_THE_DICE
    is_persons = transition.before.seat.is_person
    return TO_SEE_THE_HELPER if is_persons and who_acts(transition.before) is Actor.SEAT else 0, 0
