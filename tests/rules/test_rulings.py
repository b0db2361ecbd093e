"""A test for each ruling of docs/rules.md: what the printed rules leave open."""

from minz_game.rules import events
from minz_game.rules.actions import CIRCLE, MoveBowl, MoveCat, MoveDog, Roll, RollForStart
from minz_game.rules.squares import ARMCHAIR, SOFA
from minz_game.rules.state import Phase
from minz_game.rules.turn import apply, legal_actions
from tests.rules.drawings import after, drawn, ends, new_game, rolled


def test_the_armchair_is_like_a_chair_whose_only_neighbour_is_its_exit():
    state = drawn("""
        a A
        . 1
    """)
    assert ends(rolled(state, 1)) == {"a2"}
    assert ends(rolled(state, 3)) == {ARMCHAIR}


def test_the_dog_cannot_enter_the_armchair():
    assert ends(after(drawn("1 . # . . r a A"), Roll(1, 2), MoveCat("b1"))) == {"d1"}


def test_stepping_from_a_seat_onto_its_exit_is_one_step():
    state = drawn("S S s . . a A")
    assert ends(rolled(state, 1)) == {"c1"}
    assert ends(rolled(state._replace(cats=(ARMCHAIR, SOFA)), 1)) == {"f1"}


def test_the_dog_die_decides_who_starts_and_only_those_who_tie_for_highest_roll_again():
    state = new_game(3)
    assert legal_actions(state) == tuple(map(RollForStart, range(1, 7)))
    state = after(state, *map(RollForStart, (6, 2, 6)))
    assert (state.phase, state.contenders) == (Phase.ROLL_FOR_START, (0, 2))
    state = after(state, RollForStart(1), RollForStart(2))
    assert (state.phase, state.player) == (Phase.ROLL, 2)


def test_the_square_that_a_move_starts_on_counts_as_visited():
    state = drawn("""
        1 . #
        . . .
        # . .
    """)
    assert ends(rolled(state, 4)) == {"c3"}


def test_the_bowl_cannot_be_stopped_on_by_cat_or_dog():
    assert ends(rolled(drawn("B 1 ."), 1)) == {"c1"}
    assert ends(after(drawn("1 . # B r ."), Roll(1, 1), MoveCat("b1"))) == {"f1"}


def test_passing_by_the_bowl_feeds_no_cat():
    state = drawn("""
        1 . .
        # B #
    """)
    assert after(state, Roll(2, 1), MoveCat("c1")).eaten == (0, 0)


def test_sitting_beside_the_bowl_feeds_no_cat():
    state = rolled(drawn("1 B"), 3)
    assert (state.player, state.eaten) == (1, (0, 0))


def test_having_the_bowl_put_beside_it_feeds_no_cat():
    assert after(drawn("1 . 2 . B"), Roll(CIRCLE, 1), MoveBowl("b1")).eaten == (0, 0)


def test_walking_from_one_side_of_the_bowl_to_another_feeds_the_cat():
    state = drawn("""
        . .
        1 B
    """)
    assert after(state, Roll(2, 1), MoveCat("b1")).eaten == (1, 0)


def test_the_bowl_must_go_to_a_different_square_with_no_animal_on_it():
    assert ends(rolled(drawn("1 2 . r B .", dog="c1"), CIRCLE)) == {"f1"}


def test_the_dog_runs_past_cats_without_catching_them():
    state = after(drawn("1 . # r 2 ."), Roll(1, 2), MoveCat("b1"), MoveDog("f1"))
    assert (state.cats[1], state.phase) == ("e1", Phase.ROLL)


def test_the_movers_cat_shields_an_opponent_on_its_square_but_the_dog_may_cross_it():
    state = drawn("1 2 r .")
    assert ends(after(state, Roll(1, 1), MoveCat("b1"))) == {"d1"}
    assert ends(after(state, Roll(1, 2), MoveCat("b1"))) == {"a1"}


def test_the_dog_does_not_move_after_the_last_piece():
    state, happened = apply(rolled(drawn("1 . B r .", food=1), 1), MoveCat("b1"))
    assert (state.phase, state.dog) == (Phase.OVER, "d1")
    assert happened[-2:] == (events.Ate(0), events.GameEnded((0,)))


def test_players_who_tie_for_most_win_together():
    state = drawn("1 . B 2 3", food=1, eaten=(5, 4, 6))
    assert after(state, Roll(1, 1), MoveCat("b1")).winners == (0, 2)
