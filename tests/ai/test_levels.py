import os
import pickle
import subprocess
import sys
from collections import Counter

import pytest

from minz_game.ai.levels import choose_turn
from minz_game.rules.actions import CIRCLE, MoveCat
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import Phase
from minz_game.rules.whole_turns import Turn, turns
from tests.ai.situations import LEVELS, in_living_room, random_states
from tests.rules.drawings import rolled

MID_TURN = (Phase.MOVE_CAT, Phase.MOVE_BOWL, Phase.MOVE_DOG, Phase.SEND_CAT)


def output_of(code: str, given: bytes = b"", **variables: str) -> bytes:
    command = [sys.executable, "-c", code]
    environment = os.environ | variables
    return subprocess.run(
        command, input=given, env=environment, capture_output=True, check=True
    ).stdout


@pytest.mark.parametrize("seed", range(6))
def test_every_level_finishes_any_turn_by_the_rules(seed):
    for phase in MID_TURN:
        for state in random_states(seed, phase, count=2):
            legal = list(turns(state))
            assert all(choose_turn(state, level, seed) in legal for level in LEVELS)


@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_that_is_over_needs_no_action(level):
    shut_in = rolled(in_living_room("sofa", "e4", dog="e2"), 3)
    assert choose_turn(shut_in, level, 0) == Turn((), shut_in)


def test_the_computer_does_not_choose_for_a_person():
    with pytest.raises(ValueError, match="person"):
        choose_turn(rolled(in_living_room("e4", "f4"), 3), PlayedBy.PERSON, 0)


def test_another_process_with_other_hashes_and_no_lookups_chooses_the_same():
    states = [rolled(in_living_room("e4", "g5", "b3"), face, 4) for face in (2, 5, CIRCLE)]
    questions = [(state, level, 7) for state in states for level in LEVELS]
    code = (
        "import pickle, sys; from minz_game.ai.levels import choose_turn\n"
        "turns = [choose_turn(*each) for each in pickle.load(sys.stdin.buffer)]\n"
        "pickle.dump(turns, sys.stdout.buffer)"
    )
    there = pickle.loads(output_of(code, pickle.dumps(questions[::-1]), PYTHONHASHSEED="123"))
    assert there[::-1] == [choose_turn(*question) for question in questions]


def test_only_hard_loads_numpy():
    code = (
        "import pickle, sys, minz_game.ai.hint, minz_game.play.teaching.review\n"
        "from minz_game.ai.levels import choose_turn\n"
        "for question in pickle.load(sys.stdin.buffer):\n"
        "    choose_turn(*question); print('numpy' in sys.modules)"
    )
    questions = [(rolled(in_living_room("e4", "g5"), 3), level, 0) for level in LEVELS]
    assert output_of(code, pickle.dumps(questions)).split() == [b"False", b"False", b"True"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("eaten", [(7, 1), (1, 7)])
def test_once_the_result_is_settled_every_level_eats_and_catches_nobody(level, eaten):
    state = rolled(in_living_room("e5", "d4", eaten=eaten, food=3), 2, 2)
    assert any(turn.end.cats[1] != "d4" for turn in turns(state))
    for seed in range(10):
        end = choose_turn(state, level, seed).end
        assert (end.food, end.cats[1]) == (2, "d4")


@pytest.mark.parametrize("level", [PlayedBy.MEDIUM, PlayedBy.HARD])
def test_medium_and_hard_take_the_winning_piece(level):
    state = rolled(in_living_room("e5", "d4", eaten=(5, 5), food=1), 2, 2)
    assert choose_turn(state, level, 0).end.winners == (0,)


@pytest.mark.parametrize("level", [PlayedBy.MEDIUM, PlayedBy.HARD])
def test_medium_and_hard_catch_the_leader_rather_than_the_last(level):
    for leader, eaten in ((1, (3, 5, 0)), (2, (3, 0, 5))):
        state = in_living_room("b4", "f4", "h4", dog="g3", bowl="g6", eaten=eaten, food=8)
        assert choose_turn(rolled(state, 1, 2), level, 0).end.cats[leader] in ("sofa", "armchair")


def test_easy_usually_takes_food_in_reach_but_not_always():
    state = rolled(in_living_room("e5", "sofa"), 2)
    moves = Counter(choose_turn(state, PlayedBy.EASY, seed).actions[0] for seed in range(200))
    assert 150 < moves[MoveCat("e7")] < 195
    assert MoveCat("e3") not in moves


def test_easy_sometimes_catches_a_cat_that_is_ahead_and_never_one_that_is_behind():
    def catches(eaten):
        state = rolled(in_living_room("h3", "d4", eaten=eaten, food=7), 1, 2)
        ends = (choose_turn(state, PlayedBy.EASY, seed).end for seed in range(100))
        return sum(end.cats[1] != "d4" for end in ends)

    assert 20 < catches((1, 3)) < 60
    assert catches((3, 1)) == 0
