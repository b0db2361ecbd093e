"""The computer in Together: its model of a turn, its levels, its chances and its reasons."""

from dataclasses import replace
from random import Random
from statistics import fmean

import numpy as np
import pytest

from benchmarks.computer.speed import empty_room
from minz_game import chances, choose, new_game
from minz_game.ai.explaining.either_game import reason_among
from minz_game.ai.hint import hint
from minz_game.ai.levels import choose_turn
from minz_game.ai.prospects import feeding_faces, has_eaten
from minz_game.ai.reasons import Why
from minz_game.ai.teammate.lone_turn import LoneTurn, best_of, lone_rules
from minz_game.ai.teammate.patch import patch_around
from minz_game.play.game.match import play_out
from minz_game.rules.actions import ROLLS, MoveBowl, MoveCat, Roll
from minz_game.rules.board import Board
from minz_game.rules.position import Position
from minz_game.rules.setup import LEVELS, GivenStart, PlayedBy, Setup, Temper
from minz_game.rules.start import first_state, seats_for
from minz_game.rules.state import Actor, Phase
from minz_game.rules.turn import who_acts
from minz_game.rules.whole_turns import turns
from tests.ai.teams import random_team, team_at, with_small_child
from tests.rules.drawings import after, rolled
from tests.rules.random_games import random_play

SNUG = Board("", ("##SS##", "...s..", "c..B..", "T....a", "c.r..A"))


@pytest.mark.parametrize("seed", range(8))
def test_the_arrays_play_a_turn_as_the_rules_do(seed):
    rng = Random(seed)
    setup = random_team(rng)
    setup = replace(setup, seats=setup.seats[:1], together=list(Temper)[seed % 3])
    patch = patch_around(setup.board, "sofa")
    lone = {bowl: LoneTurn(patch, lone_rules(setup, 0), bowl) for bowl in patch.bowl_squares}
    draw = np.random.default_rng(seed).random
    values = {bowl: draw((patch.size, patch.size), np.float32) for bowl in lone}
    unfed = {bowl: turn.answered(values[bowl], if_caught=-0.25) for bowl, turn in lone.items()}

    def worth(start, end):
        at = patch.number[end.cat], patch.number[end.dog]
        left = -0.25 if end.dog_eaten > start.dog_eaten else values[end.bowl][at]
        return left + 0.5 * has_eaten(start, end)

    states = [state for state, *_ in random_play(setup, rng) if state.phase is Phase.ROLL]
    for state in (each._replace(food=9) for each in states[:8]):
        bowl = state.bowl
        circle = best_of(lone[other].as_circle(unfed[other]) for other in lone if other != bowl)
        means = lone[bowl].before_the_roll(unfed[bowl], unfed[bowl] + 0.5, circle)
        by_the_rules = fmean(
            max(worth(state, turn.end) for turn in turns(after(state, roll))) for roll in ROLLS
        )
        at = patch.number[state.cat], patch.number[state.dog]
        assert means[at] == pytest.approx(by_the_rules, abs=1e-5)


@pytest.mark.parametrize("seed", range(3))
def test_any_team_empties_the_bowl_in_any_room(seed):
    *_, (_, end) = play_out(random_team(Random(seed)), seed)
    assert end.food == 0


def test_far_from_the_bowl_in_the_largest_room_hard_walks_towards_it():
    setup = Setup(empty_room(26, 26), seats_for(1, Temper.SLEEPY), together=Temper.SLEEPY)
    end = choose_turn(rolled(first_state(setup)._replace(cats=("c3",)), 4), PlayedBy.HARD, 0).end
    assert end.board.steps_from(end.cat)["n26"] == end.board.steps_from("c3")["n26"] - 4


def test_a_sofa_far_from_the_bowl_is_no_short_cut_to_it():
    setup = Setup(empty_room(26, 26), seats_for(1, Temper.HUNGRY), together=Temper.HUNGRY)
    state = rolled(first_state(setup)._replace(dog="n5"), 2, 2)
    assert choose_turn(state, PlayedBy.HARD, 0).end.dog_eaten == 0


@pytest.mark.parametrize("level", [PlayedBy.MEDIUM, PlayedBy.HARD, PlayedBy.FRIEND])
def test_of_two_fish_the_one_is_taken_that_bello_cannot_reach(level):
    state = rolled(team_at("f7", dog="c7"), 1, 2)
    assert choose_turn(state, level, 0).actions[0] == MoveCat("f8")


def test_easy_sometimes_overlooks_bello():
    state = rolled(team_at("f7", dog="c7"), 1, 2)
    catches = sum(choose_turn(state, PlayedBy.EASY, seed).end.dog_eaten for seed in range(100))
    assert 10 < catches < 40


@pytest.mark.parametrize("level", [PlayedBy.HARD, PlayedBy.FRIEND])
def test_the_fish_that_wins_is_worth_being_caught(level):
    state = rolled(team_at("e6", dog="c7", eaten=(4,), dog_eaten=3, food=2), 1, 2)
    assert choose_turn(state, level, 0).end.winners == (0,)


@pytest.mark.parametrize(
    ("child", "changes", "is_left"),
    [
        ("g8", {}, True),
        ("a2", {}, False),
        ("g8", {"eaten": (1, 3), "food": 7}, False),
        ("g8", {"eaten": (2, 8), "food": 1}, True),
        ("g8", {"eaten": (3, 2), "dog_eaten": 5, "food": 1}, False),
    ],
    ids=["in reach", "far away", "two ahead", "the last fish", "the fish that decides"],
)
def test_friend_leaves_a_fish_to_a_small_child(child, changes, is_left):
    temper = Temper.HUNGRY if "dog_eaten" in changes else Temper.SLEEPY
    grown_ups = rolled(team_at("e6", child, temper=temper, dog="h4", **changes), 1, 1)
    state = with_small_child(grown_ups, 1)
    assert has_eaten(state, choose_turn(state, PlayedBy.FRIEND, 0).end) != is_left
    assert has_eaten(state, choose_turn(state, PlayedBy.HARD, 0).end)
    assert has_eaten(state, choose_turn(grown_ups, PlayedBy.FRIEND, 0).end)


def test_each_cat_has_the_teams_chance_which_follows_the_score_and_the_temper():
    start = team_at("sofa", "sofa")
    first, second = chances(start)
    behind = chances(start._replace(dog_eaten=3, food=8))[0]
    assert (
        0.05 < behind < first == second < chances(team_at("sofa", "sofa", temper=Temper.SLEEPY))[0]
    )
    assert chances(start._replace(eaten=(3, 3), food=5)) == (1, 1)
    assert chances(start._replace(dog_eaten=6, food=5)) == (0, 0)


@pytest.mark.parametrize(("room", "solved"), [("Living room", 0.77), ("Narrow kitchen", 0.27)])
def test_a_lone_cats_chance_is_near_the_solved_one(room, solved):
    assert chances(new_game(1, room=room, together="hungry"))[0] == pytest.approx(solved, abs=0.12)


def test_a_puzzle_is_solved_and_its_chance_is_all_or_nothing():
    given = GivenStart(
        Position(("c3",), (0,), 2, "f2", "d5", 0), (Roll(2, 6), Roll(4, 5), Roll(4, 3))
    )
    setup = Setup(SNUG, seats_for(1, Temper.PLAYFUL), together=Temper.PLAYFUL, given=given)
    state = first_state(setup)
    assert chances(state) == (1,)
    assert chances(after(state, Roll(2, 6), MoveCat("b2"))) == (0,)
    for level in LEVELS:
        turn = choose_turn(after(state, Roll(2, 6)), level, 0)
        assert turn in turns(after(state, Roll(2, 6)))
    while not state.outcome:
        state = after(state, choose(state, "hard"))
    assert state.winners == (0,)


@pytest.mark.parametrize(
    ("state", "why"),
    [
        (rolled(team_at("e6", dog="c7", temper=Temper.PLAYFUL), 1, 2), Why.AVOIDS_BAIT),
        (rolled(team_at("f4", "e4", dog="d4"), 1, 6), Why.HUDDLES),
        (rolled(team_at("g4", dog="e4"), "circle", 2), Why.BLOCKS_DOG),
        (rolled(team_at("g4", dog="f4"), "circle", 2), Why.NO_ESCAPE),
    ],
)
def test_the_hint_says_what_bello_would_do(state, why):
    move, reason = hint(state)
    assert reason.why is why
    assert why is not Why.BLOCKS_DOG or move == MoveBowl("f4")


def test_every_reason_for_any_move_is_true():
    seen = set()
    for seed in range(12):
        rng = Random(seed)
        for state, move, *_ in random_play(random_team(rng), rng):
            if who_acts(state) is Actor.SEAT and (reason := reason_among(state, move)):
                assert _holds(state, move, reason), (state, move, reason)
                seen.add(reason.why)
    race_only = {Why.CATCHES, Why.SAFER, Why.HINDERS, Why.SHUTS_IN, Why.FARTHER}
    assert seen == set(Why) - race_only - {Why.ALL_EQUAL, Why.SOME_EQUAL}


def _holds(state, move, reason):
    ends = {turn.actions[0]: turn.end for turn in turns(state)}
    caught = {each for each, end in ends.items() if end.dog_eaten > state.dog_eaten}
    meals = {each for each, end in ends.items() if sum(end.eaten) > sum(state.eaten)}
    cat, is_safe = ends[move].cats[state.player], move not in caught
    return {
        Why.EATS: move in meals and is_safe,
        Why.TRADES: move in meals & caught,
        Why.ONLY_MOVE: len(ends) == 1,
        Why.NO_ESCAPE: caught == set(ends),
        Why.AVOIDS_BAIT: is_safe and meals and meals <= caught,
        Why.ESCAPES: is_safe and caught,
        Why.BLOCKS_DOG: is_safe and caught and isinstance(move, MoveBowl),
        Why.CLIMBS: is_safe and cat not in state.board.dog_walkways.neighbours,
        Why.HUDDLES: is_safe and ends[move].cats.count(cat) > 1,
        Why.FEEDS: reason.number == feeding_faces(ends[move], state.player),
        Why.NEARER: reason.number == state.board.steps_from(cat)[ends[move].bowl],
    }[reason.why]
