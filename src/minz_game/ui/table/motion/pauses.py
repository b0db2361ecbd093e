"""The pauses around an action that nobody clicked for: a computer's, or the helper's."""

from minz_game.rules.actions import Roll, RollForStart
from minz_game.rules.replay import Transition
from minz_game.rules.setup import PlayedBy

TO_SEE_WHOSE_TURN = 0.15
TO_READ_THE_DICE = 0.2
TO_SEE_THE_HELPER = 0.3


def pauses_around(step: Transition) -> tuple[float, float]:
    """The seconds before and after it. A computer thinks while its dice tumble and are read."""
    if isinstance(step.action, Roll):
        return TO_SEE_WHOSE_TURN, TO_READ_THE_DICE
    is_helpers = step.before.seat.played_by is PlayedBy.PERSON
    return TO_SEE_THE_HELPER if is_helpers and not isinstance(step.action, RollForStart) else 0, 0
