"""The move generator against a walker that tries every string of directions."""

from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minz_game.rules.actions import MoveCat
from minz_game.rules.movement import cat_routes, dog_routes
from minz_game.rules.position import Position
from minz_game.rules.setup import Setup
from minz_game.rules.squares import ARMCHAIR, SOFA, cell_of, letters, square_at
from minz_game.rules.start import seats_for, state_at
from minz_game.rules.turn import apply
from tests.rules.drawings import drawn, rolled, with_table
from tests.rules.random_rooms import random_room

DIRECTIONS = ((0, 1), (0, -1), (1, 0), (-1, 0))


def walk_every_way(rows, start, steps, walkable, blocked):
    """Knows only the letters of the plan: nothing of the rules' own neighbours or paths."""
    plan = dict(letters(rows))
    cell_with = {letter: cell for cell, letter in plan.items()}
    if start in (SOFA, ARMCHAIR):
        first = [cell_with["S"], cell_with["s"]] if start == SOFA else [cell_with[x] for x in "Aa"]
    else:
        first = [cell_of(start)]
    ends = set()
    for directions in product(DIRECTIONS, repeat=steps + 1 - len(first)):
        path = list(first)
        for across, down in directions:
            path.append((path[-1][0] + across, path[-1][1] + down))
        trail = "".join(plan.get(cell, "#") for cell in path)
        if "A" in walkable and trail.endswith("aA"):
            end, trail = ARMCHAIR, trail[:-1]
        else:
            end = square_at(path[-1])
        is_free = blocked.isdisjoint(map(square_at, path[1:]))
        if is_free and set(trail[1:]) <= set(walkable) - {"A"} and len(set(path)) == len(path):
            ends.add(end)
    return ends


def random_position(rng):
    board = random_room(rng, 7, 6)
    bowl = rng.choice(board.bowl_squares)
    dog = rng.choice([place for place in board.dog_walkways.neighbours if place != bowl])
    free = [place for place in board.cat_walkways.neighbours if place not in (bowl, dog)]
    cats = tuple(rng.choices([*free, SOFA, ARMCHAIR], k=3))
    return state_at(Setup(board, seats_for(3)), Position(cats, (0, 0, 0), 5, dog, bowl, 0))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.integers(), st.integers(1, 5))
def test_a_cat_ends_exactly_where_the_walker_does(seed, steps):
    state = random_position(Random(seed))
    blocked = {state.dog, state.bowl}
    expected = walk_every_way(state.board.rows, state.cat, steps, ".BrsacA", blocked)
    assert sorted(cat_routes(state, steps).ends()) == sorted(expected)


@settings(derandomize=True, deadline=None, max_examples=80)
@given(st.integers(), st.integers(1, 6))
def test_the_dog_ends_exactly_where_the_walker_does(seed, steps):
    state = random_position(Random(seed))
    expected = walk_every_way(state.board.rows, state.dog, steps, ".Brsa", {state.bowl})
    assert sorted(dog_routes(state, steps).ends()) == sorted(expected - {state.cat})


@pytest.mark.parametrize("seed", range(25))
def test_bello_needs_no_exact_roll_just_where_the_walker_finds_a_rival_in_fewer_steps(seed):
    state = with_table(random_position(Random(seed)), dog_stops_early=True)
    rivals_passed = set()
    for steps in range(1, 7):
        exact = walk_every_way(state.board.rows, state.dog, steps, ".Brsa", {state.bowl})
        assert set(dog_routes(state, steps).ends()) == (exact | rivals_passed) - {state.cat}
        rivals_passed |= exact.intersection(state.cats)


@pytest.mark.parametrize("seed", range(8))
def test_a_cat_may_stay_and_eat_just_where_the_walker_is_one_step_from_the_bowl(seed):
    state = with_table(random_position(Random(seed)), stay_and_eat=True)
    rows, blocked, steps = state.board.rows, {state.dog, state.bowl}, 1 + seed % 5
    beside_the_bowl = walk_every_way(rows, state.bowl, 1, ".Brsac", set())
    for cat in set(state.board.cat_walkways.neighbours) - blocked:
        expected = walk_every_way(rows, cat, steps, ".BrsacA", blocked) | {cat} & beside_the_bowl
        assert set(cat_routes(state._replace(cats=(cat, SOFA, SOFA)), steps).ends()) == expected


@pytest.mark.parametrize(("steps", "count"), list(enumerate((4, 8, 16, 24, 36, 48), start=1)))
def test_the_number_of_ends_on_an_open_floor(steps, count):
    half = ["." * 13] * 6
    state = drawn("\n".join([*half, "......r......", *half]))
    assert len(list(dog_routes(state, steps).ends())) == count


@pytest.mark.parametrize(("other", "by_way_of"), [("b1", "a2"), ("a2", "b1")])
def test_the_route_that_is_shown_crosses_the_fewest_cats(other, by_way_of):
    state = drawn(". .\n. .", cats=("a1", other))
    _, (walked, *_) = apply(rolled(state, 2), MoveCat("b2"))
    assert walked.route == ("a1", by_way_of, "b2")
