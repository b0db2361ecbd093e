"""A computer plays at the level that is shown, and a hint is for the position on the table."""

import pytest

from minz_game.ai.hint import hint
from minz_game.ai.levels import choose_turn
from minz_game.rules.actions import Roll
from minz_game.rules.replay import replay
from minz_game.rules.setup import LEVELS
from minz_game.rules.start import first_state
from tests.ui import stories
from tests.ui.stories import play

ROLLED = *stories.OPENING[:9], Roll(5, 3)


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_that_is_handed_over_is_played_at_that_level(watcher, level):
    session = play(watcher, ROLLED)
    session.hand_over(2, level)
    state, game = session.state, session.game
    earlier = [step.before for step in replay(first_state(game.setup), ROLLED)]
    turns = {each: choose_turn(state, each, game.seed, earlier).actions for each in LEVELS}
    assert len(set(turns.values())) == len(LEVELS)
    watcher.wait(0.3)
    assert session.game.actions[len(ROLLED) :] == turns[level]


def test_a_hint_is_for_the_move_at_hand_and_is_withdrawn_by_undo(watcher):
    session = play(watcher, stories.ADA_HAS_EATEN)
    watcher.click("hint")
    assert session.hint == hint(session.state)
    watcher.click("undo")
    assert (session.hint, session.awaits_hint) == (None, False)
