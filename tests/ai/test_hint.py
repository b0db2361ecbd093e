"""What a hint says in positions that can be counted out by eye."""

from minz_game.ai.explaining.either_game import reason_among
from minz_game.ai.hint import hint
from minz_game.ai.levels import choose_turn
from minz_game.ai.reasons import Reason, Why
from minz_game.rules.actions import MoveCat, MoveDog, SendCat
from minz_game.rules.setup import PlayedBy
from minz_game.rules.turn import legal_actions
from tests.ai.situations import in_living_room
from tests.rules.drawings import after, rolled


def test_the_hint_is_hards_next_move():
    state = rolled(in_living_room("g8", "d8", dog="d6"), 1, 2)
    assert hint(state) == (choose_turn(state, PlayedBy.HARD, 0).actions[0], Reason(Why.EATS, 0))
    assert hint(after(state, MoveCat("f8"))) == (MoveDog("d8"), Reason(Why.CATCHES, 1))


def test_a_chair_is_a_reason_only_while_bello_is_near():
    near = rolled(in_living_room("b3", "sofa", dog="d3"), 1)
    assert reason_among(near, MoveCat("b4")) == Reason(Why.CLIMBS, 0)
    far = rolled(in_living_room("b3", "sofa", dog="i8"), 1)
    assert reason_among(far, MoveCat("b4")) != Reason(Why.CLIMBS, 0)


def test_the_dog_on_the_armchairs_exit_shuts_a_cat_in():
    state = after(rolled(in_living_room("b2", "armchair", dog="i6"), 1, 2), MoveCat("c2"))
    assert reason_among(state, MoveDog("i8")) == Reason(Why.SHUTS_IN, 1, 5, (0, 0))


def test_bringing_bello_into_range_is_never_called_safer():
    # All his moves lead out of the corner and towards the cat, some less so than others.
    state = after(rolled(in_living_room("e3", "sofa", dog="i8"), 1, 5), MoveCat("e4"))
    reasons = [reason_among(state, move) for move in legal_actions(state)]
    assert {reason.number for reason in reasons if reason and reason.why is Why.SAFER} <= {0}


def test_a_caught_cat_is_sent_farther():
    state = after(rolled(in_living_room("g8", "d8"), 1, 2), MoveCat("f8"), MoveDog("d8"))
    assert reason_among(state, SendCat("sofa")) == Reason(Why.FARTHER, 1, 7, (5, 5))
    assert reason_among(state, SendCat("armchair")) is None


def test_once_the_game_is_settled_the_moves_are_called_equal():
    state = rolled(in_living_room("e3", "sofa", eaten=(8, 1), food=2), 2)
    assert hint(state).reason.why is Why.ALL_EQUAL
