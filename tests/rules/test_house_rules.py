from dataclasses import replace

from minz_game.rules.actions import MoveCat, MoveDog, Roll
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.state import first_state
from minz_game.rules.turn import legal_actions
from tests.rules.drawings import after, drawn, ends, new_game, rolled


def with_table(state, **rules):
    return state._replace(setup=replace(state.setup, house_rules=HouseRules(**rules)))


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
