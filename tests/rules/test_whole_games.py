import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minz_game.rules import events
from minz_game.rules.actions import (
    IllegalActionError,
    MoveBowl,
    MoveCat,
    MoveDog,
    Roll,
    RollForStart,
    SendCat,
)
from minz_game.rules.limits import MAX_ACTIONS
from minz_game.rules.start import first_state, food_at_start
from minz_game.rules.state import Phase
from minz_game.rules.turn import apply, legal_actions
from tests.rules.drawings import after, drawn
from tests.rules.random_games import random_play, random_setup

PRINT_EVERY_CHOICE = """
from random import Random
from tests.rules.random_games import legal_actions, random_play, random_setup
rng = Random(1)
for state, _, _, events in random_play(random_setup(rng), rng):
    print(legal_actions(state), events)
"""


def check_the_pieces(state):
    board = state.board
    assert set(state.cats) <= set(board.cat_walkways.neighbours)
    assert state.dog in board.dog_walkways.neighbours
    assert state.bowl in board.bowl_squares and state.bowl not in (*state.cats, state.dog)
    assert (state.dog in state.cats) == (state.phase is Phase.SEND_CAT)


def check_a_route(route, start, end, walkways):
    assert (route[0], route[-1], len(set(route))) == (start, end, len(route))
    assert all(step in walkways.neighbours[square] for square, step in pairwise(route))


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.integers())
def test_a_random_game_keeps_every_invariant_and_ends_with_an_empty_bowl(seed):
    rng = Random(seed)
    setup = random_setup(rng)
    all_the_food = food_at_start(setup) + sum(seat.head_start for seat in setup.seats)
    for before, _, state, happened in random_play(setup, rng):
        check_the_pieces(state)
        assert state.food + sum(state.eaten) == all_the_food
        assert before.food - state.food == happened.count(events.Ate(before.player))
        if before.phase is not Phase.ROLL_FOR_START:
            assert state.player in (before.player, (before.player + 1) % len(state.cats))
        match happened[0]:
            case events.CatWalked(player, route):
                check_a_route(route, before.cat, state.cats[player], setup.board.cat_walkways)
                stopped_early = before.seat.stops_early and state.food < before.food
                assert len(route) == before.dice.cat + 1 or stopped_early
            case events.DogWalked(route):
                check_a_route(route, before.dog, state.dog, setup.board.dog_walkways)
                stopped_early = setup.house_rules.dog_stops_early and state.caught
                assert len(route) == before.dice.dog + 1 or stopped_early
    assert (state.phase, state.food) == (Phase.OVER, 0)
    assert {state.eaten[winner] for winner in state.winners} == {max(state.eaten)}


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_not_listed_raises(seed):
    rng = Random(seed)
    setup = random_setup(rng)
    places = [*setup.board.cat_walkways.neighbours, "z9"]
    rolls = [RollForStart(1), RollForStart(7), Roll(1, 1), Roll(6, 1), Roll(1, 0)]
    for _, _, state, _ in random_play(setup, rng):
        moves = [move(rng.choice(places)) for move in (MoveCat, MoveBowl, MoveDog, SendCat)]
        for action in {*moves, *rolls} - set(legal_actions(state)):
            with pytest.raises(IllegalActionError):
                apply(state, action)


def test_equal_states_are_one_in_a_set():
    states = {first_state(random_setup(Random(seed))) for seed in (1, 1, 2)}
    assert len(states) == 2


def test_a_game_that_reaches_the_limit_of_actions_ends_and_whoever_ate_most_wins():
    state = after(drawn("1 . . r .", eaten=(1, 2), actions_taken=MAX_ACTIONS - 2), Roll(1, 1))
    assert (MAX_ACTIONS, state.winners) == (50_000, ())
    state, happened = apply(state, MoveCat("b1"))
    assert (state.winners, happened[-1]) == ((1,), events.GameEnded((1,)))
    assert legal_actions(state) == ()


def test_the_order_of_actions_does_not_depend_on_the_hash_seed():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", PRINT_EVERY_CHOICE],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in ("1", "2")
    )
    assert b"MoveBowl" in first and first == second
