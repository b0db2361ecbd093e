"""A test for each rule of docs/rules.md, and for who may stand where."""

import pytest

from minz_game.rules import events
from minz_game.rules.actions import (
    CIRCLE,
    IllegalActionError,
    MoveBowl,
    MoveCat,
    MoveDog,
    Roll,
    RollForStart,
    SendCat,
)
from minz_game.rules.squares import ARMCHAIR, SOFA
from minz_game.rules.state import Phase
from minz_game.rules.turn import apply, legal_actions
from tests.rules.drawings import after, drawn, ends, new_game, rolled


def test_rule_1_cats_start_on_the_sofa_the_dog_on_the_rug_and_the_bowl_opposite():
    state = new_game(5)
    assert (state.cats, state.dog, state.bowl) == ((SOFA,) * 5, "d6", "e8")


def test_rule_2_the_bowl_holds_food_for_the_number_of_players():
    assert [new_game(players).food for players in (2, 3, 4, 5)] == [11, 16, 21, 26]


def test_rule_3_the_highest_roll_starts_and_play_goes_round_in_seat_order():
    state = after(new_game(3), *map(RollForStart, (2, 3, 6)))
    assert (state.player, state.phase) == (2, Phase.ROLL)
    assert after(state, Roll(1, 1), MoveCat("e2"), MoveDog("d5")).player == 0


def test_rule_4_both_dice_are_rolled_at_once():
    faces = {(roll.cat, roll.dog) for roll in legal_actions(drawn("1 ."))}
    assert faces == {(cat, dog) for cat in (1, 2, 3, 4, 5, CIRCLE) for dog in range(1, 7)}


def test_rule_5_a_number_moves_the_cat_and_the_circle_moves_the_bowl_instead():
    state = drawn("1 . . B")
    assert legal_actions(rolled(state, 2)) == (MoveCat("c1"),)
    assert legal_actions(rolled(state, CIRCLE)) == (MoveBowl("b1"), MoveBowl("c1"))


def test_rule_6_then_the_dog_moves_and_no_move_may_be_declined():
    state = after(drawn("1 . # r . ."), Roll(1, 2), MoveCat("b1"))
    assert legal_actions(state) == (MoveDog("f1"),)
    for declining in (Roll(1, 1), MoveDog("d1")):
        with pytest.raises(IllegalActionError):
            apply(state, declining)


def test_rule_7_a_move_uses_the_whole_number_and_no_step_is_diagonal():
    state = drawn("""
        1 . .
        . . .
        . . .
    """)
    assert ends(rolled(state, 1)) == {"b1", "a2"}
    assert ends(rolled(state, 2)) == {"c1", "b2", "a3"}


def test_rule_8_a_move_never_visits_a_square_twice():
    assert ends(rolled(drawn(". 1 . . ."), 3)) == {"e1"}


def test_rule_9_a_cat_neither_stops_on_nor_crosses_the_dog_but_may_do_both_with_cats():
    state = drawn(". r 1 2 .")
    assert ends(rolled(state, 1)) == {"d1"}
    assert ends(rolled(state, 2)) == {"e1"}


def test_rule_10_the_bowl_blocks_cats_and_dog_alike():
    assert ends(rolled(drawn(". B 1 . ."), 2)) == {"e1"}
    assert ends(after(drawn("1 . # . B r . ."), Roll(1, 2), MoveCat("b1"))) == {"h1"}


def test_rule_11_a_shut_in_cat_costs_its_player_the_dogs_move():
    before = drawn(". 1 r . .")
    state, happened = apply(before, Roll(2, 1))
    assert (state.position, state.phase) == (before.position._replace(player=1), Phase.ROLL)
    assert events.CatShutIn(0) in happened


def test_rule_11_a_shut_in_dog_does_not_take_back_the_cats_move():
    state, happened = apply(rolled(drawn("1 . # r ."), 1, dog=2), MoveCat("b1"))
    assert (state.cats[0], state.dog, state.player) == ("b1", "d1", 1)
    assert events.DogShutIn() in happened


def test_rule_12_a_cat_that_ends_beside_the_bowl_eats_but_not_diagonally():
    state = drawn("""
        . 1
        B .
        . .
    """)
    fed = after(state, Roll(1, 1), MoveCat("a1"))
    assert (fed.eaten, fed.food) == ((1, 0), 10)
    assert after(state, Roll(2, 1), MoveCat("b3")).eaten == (0, 0)


def test_rule_12_a_cat_eats_from_a_chair_but_never_from_the_armchair():
    assert after(drawn("1 c B"), Roll(1, 1), MoveCat("b1")).eaten == (1, 0)
    assert after(drawn("1 a A B"), Roll(2, 1), MoveCat(ARMCHAIR)).eaten == (0, 0)


def test_rule_13_the_circle_puts_the_bowl_on_any_plain_floor():
    state = drawn("""
        S s . c T .
        A a r B # .
    """)
    assert ends(rolled(state._replace(dog="b1"), CIRCLE)) == {"c1", "f1", "f2"}


def test_rule_14_the_dog_catches_every_cat_where_it_ends():
    state = drawn("1 . # r 2 3")._replace(cats=("a1", "e1", "e1"))
    _, happened = apply(after(state, Roll(1, 1), MoveCat("b1")), MoveDog("e1"))
    assert events.Caught((1, 2)) in happened


def test_rule_15_the_dog_may_not_end_on_the_movers_own_cat():
    assert ends(after(drawn("1 . r 2"), Roll(1, 1), MoveCat("b1"))) == {"d1"}


def test_rule_15_a_dog_that_could_end_only_on_the_movers_cat_is_shut_in():
    _, happened = apply(rolled(drawn("1 . r"), 1), MoveCat("b1"))
    assert events.DogShutIn() in happened


def test_rule_16_the_mover_sends_each_caught_cat_home_and_it_keeps_what_it_ate():
    state = drawn("1 . # r 2 3", eaten=(0, 4, 2))._replace(cats=("a1", "e1", "e1"))
    state = after(state, Roll(1, 1), MoveCat("b1"), MoveDog("e1"))
    assert (state.player, ends(state)) == (0, {SOFA, ARMCHAIR})
    state = after(state, SendCat(ARMCHAIR), SendCat(SOFA))
    assert (state.cats, state.eaten, state.player) == (("b1", ARMCHAIR, SOFA), (0, 4, 2), 1)


def test_rule_17_the_last_piece_ends_the_game_and_whoever_ate_most_wins():
    state = after(drawn("1 . B", food=1, eaten=(4, 6)), Roll(1, 1), MoveCat("b1"))
    assert (state.winners, legal_actions(state)) == ((1,), ())


def test_a_cat_on_a_chair_is_safe_since_the_dog_goes_neither_onto_nor_through_one():
    state = drawn("1 . # . c r . .")._replace(cats=("a1", "e1"))
    assert ends(after(state, Roll(1, 1), MoveCat("b1"))) == {"g1"}
    assert ends(after(state, Roll(1, 2), MoveCat("b1"))) == {"h1"}


def test_no_cat_walks_onto_the_sofa_a_table_or_a_wall():
    state = drawn("""
        # T #
        S s .
        # # #
    """)
    assert ends(rolled(state._replace(cats=("b2", SOFA)), 1)) == {"c2"}
