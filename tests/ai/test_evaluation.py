from dataclasses import replace
from itertools import islice
from statistics import fmean

import pytest

from benchmarks.computer.loss import den_cases, loss
from minz_game.ai.evaluation import luck_of, win_shares
from minz_game.ai.levels import choose_turn
from minz_game.rules.actions import CIRCLE, ROLLS, Roll
from minz_game.rules.board import Board
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import Phase
from minz_game.rules.turn import finish_early
from minz_game.rules.whole_turns import turns
from tests.ai.situations import in_living_room, random_states
from tests.rules.drawings import rolled

TABLES = [("e5", "f5"), ("e5", "f5", "g5"), ("e5", "f5", "g5", "sofa", "b4")]


@pytest.mark.parametrize("seed", range(5))
def test_shares_sum_to_one_in_any_room_under_any_house_rules(seed):
    for state in random_states(seed, Phase.ROLL, count=10):
        shares = win_shares(state)
        assert len(shares) == len(state.cats)
        assert min(shares) >= 0
        assert sum(shares) == pytest.approx(1)


def test_winners_split_the_win():
    state = finish_early(in_living_room("e5", "f5", "g5", eaten=(6, 4, 6), food=0))
    assert win_shares(state) == (0.5, 0, 0.5)


def test_who_cannot_catch_up_has_no_share():
    assert win_shares(in_living_room("e5", "f5", eaten=(2, 6), food=3)) == (0, 1)
    assert win_shares(in_living_room("e5", "f5", "g5", eaten=(6, 2, 5), food=3))[1] == 0


@pytest.mark.parametrize("cats", TABLES)
def test_a_piece_eaten_a_shorter_way_and_stopping_early_each_raise_a_share(cats):
    state = in_living_room(*cats)
    share = win_shares(state)[0]
    assert win_shares(state._replace(eaten=(1, *state.eaten[1:])))[0] > share
    assert win_shares(state._replace(cats=("sofa", *cats[1:])))[0] < share
    seats = (replace(state.seat, stops_early=True), *state.setup.seats[1:])
    assert win_shares(state._replace(setup=replace(state.setup, seats=seats)))[0] > share


@pytest.mark.parametrize("cats", TABLES[:2])
def test_scores_far_beyond_a_real_game_are_judged_too(cats):
    state = in_living_room(*cats, eaten=(10**9,) * len(cats), food=10**9)
    assert all(0.1 < share < 0.9 for share in win_shares(state))
    assert choose_turn(rolled(state, 2), PlayedBy.HARD, 0).end.food == 10**9 - 1


def test_a_roll_that_feeds_is_lucky_and_luck_evens_out():
    state = in_living_room("e5", "sofa")
    assert luck_of(state, Roll(2, 1)) > 0 > luck_of(state, Roll(1, 1))
    assert sum(luck_of(state, dice) for dice in ROLLS) == pytest.approx(0, abs=1e-4)


def test_hard_is_near_perfect_on_a_sample_of_the_solved_positions():
    cases = list(islice(den_cases(), 0, None, 20))
    assert fmean(loss(case, PlayedBy.HARD) for case in cases) < 0.001
    errors = [abs(win_shares(case.before)[case.before.player] - case.chance) for case in cases]
    assert fmean(errors) < 0.03


def test_hard_plays_a_circle_in_a_room_too_large_to_look_at_every_square():
    rows = ("Ss" + "." * 12, *["." * 14] * 10, "r.B" + "." * 9 + "aA")
    state = in_living_room("c3", "l9", dog="a12", bowl="c12")
    state = rolled(state._replace(setup=replace(state.setup, board=Board("", rows))), CIRCLE)
    turn = choose_turn(state, PlayedBy.HARD, 0)
    assert turn in turns(state)
    assert turn.end.bowl[0] < "h"
