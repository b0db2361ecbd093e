"""The move generator against a walker that tries every string of directions."""

from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minz_game.rules.actions import MoveCat
from minz_game.rules.movement import cat_routes, dog_routes
from minz_game.rules.setup import Setup, seats_for
from minz_game.rules.squares import ARMCHAIR, SOFA, cell_of, letters, square_at
from minz_game.rules.state import Position, state_at
from minz_game.rules.turn import apply
from tests.rules.drawings import drawn, rolled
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
