from minz_game.ai.hint import Reason, hint, reason_for
from minz_game.ai.levels import choose_turn
from minz_game.rules.actions import CIRCLE, MoveBowl, MoveCat, MoveDog
from minz_game.rules.setup import PlayedBy
from tests.ai.situations import in_living_room
from tests.rules.drawings import after, rolled


def test_the_hint_is_hards_turn_with_a_reason_for_each_action():
    state = rolled(in_living_room("g8", "d8", dog="d6"), 1, 2)
    turn, reasons = hint(state)
    assert turn == choose_turn(state, PlayedBy.HARD, 0)
    assert reasons == (Reason.FOOD, Reason.CATCH, Reason.CATCH)


def test_a_move_towards_the_bowl_gets_nearer():
    assert reason_for(rolled(in_living_room("e2", "sofa"), 3), MoveCat("e5")) is Reason.NEARER


def test_a_move_onto_a_chair_is_for_safety():
    assert reason_for(rolled(in_living_room("c4", "sofa"), 1), MoveCat("c5")) is Reason.SAFETY


def test_the_bowl_is_brought_nearer():
    state = rolled(in_living_room("g3", "b8"), CIRCLE)
    assert reason_for(state, MoveBowl("h4")) is Reason.NEARER


def test_the_dog_on_the_armchairs_exit_blocks():
    state = after(rolled(in_living_room("b2", "armchair", dog="i6"), 1, 2), MoveCat("c2"))
    assert reason_for(state, MoveDog("i8")) is Reason.BLOCK


def test_the_dog_led_away_from_the_own_cat_is_for_safety():
    state = after(rolled(in_living_room("e6", "sofa"), 1, 6), MoveCat("e7"))
    assert reason_for(state, MoveDog("i5")) is Reason.SAFETY
