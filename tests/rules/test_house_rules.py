from dataclasses import replace

from minz_game.rules.actions import CIRCLE, MoveCat, MoveDog, Roll
from minz_game.rules.events import Ate, Caught, DogWalked
from minz_game.rules.start import first_state
from minz_game.rules.turn import apply, legal_actions
from tests.rules.drawings import after, drawn, ends, new_game, rolled, with_table


def with_first_seat(state, **rules):
    first, *others = state.setup.seats
    return state._replace(setup=replace(state.setup, seats=(replace(first, **rules), *others)))


def test_the_short_game_has_less_food():
    setups = [with_table(new_game(players), short_game=True).setup for players in (2, 3, 4, 5)]
    assert [first_state(setup).food for setup in setups] == [6, 8, 11, 13]


def test_a_cat_may_stop_early_beside_the_bowl_and_nowhere_else():
    state = drawn("""
        1 . . . .
        # # B # #
    """)
    state = rolled(with_first_seat(state, stops_early=True), 4)
    assert ends(state) == {"c1", "e1"}
    assert after(state, MoveCat("c1")).eaten == (1, 0)


def test_stopping_early_is_for_that_seat_alone():
    state = drawn("""
        2 . . . .
        # # B # #
    """)
    assert ends(rolled(with_first_seat(state, stops_early=True)._replace(player=1), 4)) == {"e1"}


def test_stopping_early_frees_a_shut_in_cat_but_is_no_way_past_the_dog_or_to_sit_still():
    def can_move(drawing):
        return rolled(with_first_seat(drawn(drawing), stops_early=True), 5).player == 0

    assert can_move("1 . . B")
    assert not can_move("1 r . B")
    assert not can_move(". 1 B")


def test_a_head_start_is_extra_to_the_food_in_the_bowl():
    state = first_state(with_first_seat(new_game(), head_start=3).setup)
    assert (state.eaten, state.food) == ((3, 0), 11)


def test_a_shut_in_cat_need_not_cost_its_player_the_dogs_move():
    state = with_table(drawn("1 r . ."), dog_always_moves=True)
    assert legal_actions(rolled(state, 1, dog=2)) == (MoveDog("d1"),)
    assert after(state, Roll(1, 3)).player == 1


def dogs_move(drawing, face):
    """The first cat has walked one step along the top row."""
    state = rolled(with_table(drawn(drawing), dog_stops_early=True), 1, dog=face)
    return after(state, MoveCat("b1"))


def test_bello_needs_no_exact_roll_to_catch_but_stops_early_nowhere_else():
    state = dogs_move("1 .\n# #\nr . 2 . . .", 4)
    assert ends(state) == {"c3", "e3"}
    assert apply(state, MoveDog("c3"))[1] == (DogWalked(("a3", "b3", "c3")), Caught((1,)))


def test_bello_needs_no_exact_roll_but_still_needs_enough_steps_and_a_way():
    assert ends(dogs_move("1 .\n# #\nr . . 2", 2)) == {"c3"}
    assert ends(dogs_move("1 .\n# # # # # #\n2 B r . . .", 3)) == {"f3"}


def test_bello_needs_no_exact_roll_but_never_stops_on_the_movers_cat_even_beside_a_rival():
    assert ends(dogs_move("1 2 . r\n. # # #", 4)) == {"a2"}


def test_a_cat_may_stay_and_eat_on_a_number_and_the_dog_then_moves():
    state = rolled(with_table(drawn("B 1 . .\n# # # #\nr . . ."), stay_and_eat=True), 2, dog=3)
    assert ends(state) == {"b1", "d1"}
    stayed, happened = apply(state, MoveCat("b1"))
    assert (stayed.cat, stayed.eaten, happened) == ("b1", (1, 0), (Ate(0),))
    assert legal_actions(stayed) == (MoveDog("d3"),)


def test_a_cat_may_stay_and_eat_though_shut_in_but_not_on_a_circle_nor_away_from_the_bowl():
    beside = with_table(drawn("B 1 . ."), stay_and_eat=True)
    assert ends(rolled(beside, 5)) == {"b1"}
    assert MoveCat("b1") not in legal_actions(rolled(beside, CIRCLE))
    assert ends(rolled(with_table(drawn("B . 1 . ."), stay_and_eat=True), 2)) == {"e1"}


def test_a_cat_may_stay_and_eat_the_last_piece():
    state = with_table(drawn("B 1 . .", food=1), stay_and_eat=True)
    assert after(state, Roll(1, 1), MoveCat("b1")).winners == (0,)
