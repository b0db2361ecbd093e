"""Together, by the rules alone: reference turns, whole games, and given starts."""

import gzip
import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from minz_game import new_game
from minz_game.rules import events
from minz_game.rules.actions import IllegalActionError, MoveCat, MoveDog, Roll
from minz_game.rules.board import Board
from minz_game.rules.dog_answer import dog_answer
from minz_game.rules.outcome import Ending
from minz_game.rules.position import Position
from minz_game.rules.replay import replay
from minz_game.rules.setup import GivenStart, Setup, Temper
from minz_game.rules.start import first_state, seats_for
from minz_game.rules.state import Actor, Phase
from minz_game.rules.turn import apply, finish_early, legal_actions, who_acts
from minz_game.rules.whole_turns import turns
from tests.rules.drawings import after
from tests.rules.random_games import random_play, random_setup

CASES = Path(__file__).parent.parent / "cases" / "together.jsonl.gz"
SNUG = Board("", ("##SS##", "...s..", "c..B..", "T....a", "c.r..A"))


def together(temper="playful", cats=("e4",), **changes):
    return new_game(len(cats), together=temper)._replace(cats=tuple(cats), **changes)


def puzzle():
    position = Position(("c3",), (0,), food=2, dog="f2", bowl="d5", player=0)
    given = GivenStart(position, (Roll(2, 6), Roll(4, 5), Roll(4, 3)))
    return first_state(Setup(SNUG, seats_for(1, "playful"), together=Temper.PLAYFUL, given=given))


def played(state, *squares):
    """The cat ends on each square in turn, and the dice and Bello do what they must."""
    for square in squares:
        state = after(state, *legal_actions(state), MoveCat(square))
        if who_acts(state) is Actor.BELLO:
            state = after(state, *legal_actions(state))
    return state


def test_every_reference_turn_ends_as_the_reference_says():
    cases = [json.loads(line) for line in gzip.decompress(CASES.read_bytes()).splitlines()]
    assert len(cases) > 20
    for case in cases:
        pieces = {key: case[key] for key in ("dog", "bowl", "player", "food")}
        rolled = after(together(case["temper"], case["cats"], **pieces), Roll(*case["dice"]))
        found = []
        for turn in turns(rolled):
            happened = {type(e) for each in replay(rolled, turn.actions) for e in each.events}
            to = next((move.to for move in turn.actions if not isinstance(move, MoveDog)), None)
            ate, caught = events.Ate in happened, events.Caught in happened
            assert turn.end.food == case["food"] - ate - caught
            assert (sum(turn.end.eaten), turn.end.dog_eaten) == (ate, caught)
            places = {"cats": list(turn.end.cats), "dog": turn.end.dog}
            found.append({"to": to, **places, "ate": ate, "caught": caught})
        assert sorted(found, key=lambda end: end["to"] or "") == sorted(
            case["results"], key=lambda end: end["to"] or ""
        )


@pytest.mark.parametrize(
    ("short", "fish"), [(False, [9, 11, 13, 15, 17]), (True, [5, 7, 9, 11, 13])]
)
def test_the_bowl_holds_two_more_fish_for_each_cat_and_the_first_seat_begins(short, fish):
    rules = {"short_game": short}
    games = [new_game(cats, together="sleepy", house_rules=rules) for cats in range(1, 6)]
    assert [game.food for game in games] == fish
    assert {(game.phase, game.player, game.outcome) for game in games} == {(Phase.ROLL, 0, None)}


def test_a_catch_sends_the_cat_to_the_sofa_and_bello_to_his_rug_with_a_fish():
    state = after(together(dog="g5"), Roll(1, 2), MoveCat("e5"))
    assert (who_acts(state), legal_actions(state)) == (Actor.BELLO, (MoveDog("e5"),))
    assert apply(state, MoveDog("e5"))[1] == (
        events.DogWalked(("g5", "f5", "e5")),
        events.Caught((0,)),
        events.CatSent(0, "e5", "sofa"),
        events.DogAte(("e5", "d5", "d6")),
    )


def test_bello_eats_where_he_is_while_a_cat_is_on_the_rug():
    state = together(cats=("e4", "d6"), dog="g5")
    state = after(state, Roll(1, 2), MoveCat("e5"), MoveDog("e5"))
    assert (state.dog, state.cats, state.dog_eaten) == ("e5", ("sofa", "d6"), 1)


@pytest.mark.parametrize("face", range(1, 7))
def test_sleepy_bello_naps_on_a_high_roll(face):
    state, happened = apply(after(together("sleepy"), Roll(1, face)), MoveCat("f4"))
    assert (events.DogNapped() in happened, state.phase is Phase.ROLL) == (face > 3, face > 3)


@pytest.mark.parametrize(("dog_eaten", "winners"), [(3, (0, 1)), (4, ())])
def test_the_cats_win_unless_bello_has_more_even_if_he_takes_the_last_fish(dog_eaten, winners):
    state = together(cats=("e4", "sofa"), dog="g5", food=1, eaten=(1, 3), dog_eaten=dog_eaten)
    end = after(state, Roll(1, 2), MoveCat("e5"), MoveDog("e5"))
    assert end.outcome == (Ending.BOWL_EMPTY, winners, (float(bool(winners)),) * 2)
    assert (end.phase, end.winners, who_acts(end)) == (Phase.OVER, winners, Actor.NOBODY)


def test_finishing_early_is_an_ending_too():
    race = finish_early(new_game(3)._replace(eaten=(2, 1, 2)))
    assert race.outcome == (Ending.FINISHED_EARLY, (0, 2), (0.5, 0, 0.5))
    assert finish_early(together(dog_eaten=1)).outcome == (Ending.FINISHED_EARLY, (), (0,))


@pytest.mark.parametrize("seed", range(12))
def test_bello_does_what_could_be_told_in_advance_and_the_game_ends(seed):
    rng = Random(seed)
    race = random_setup(rng)
    setup = replace(race, seats=race.seats[: seed % 5 + 1], together=list(Temper)[seed % 3])
    foretold = None
    for state, action, end, happened in random_play(setup, rng):
        if who_acts(state) is Actor.BELLO:
            assert len(legal_actions(state)) == 1
        if foretold:
            assert happened[0] == events.DogWalked(foretold.route)
            assert (end.dog_eaten > state.dog_eaten) == foretold.catches
        foretold = dog_answer(state, action)
    assert end.outcome.ending is Ending.BOWL_EMPTY
    start = first_state(setup)
    assert sum(end.eaten) + end.dog_eaten == start.food + sum(start.eaten)


def test_a_given_start_offers_only_its_next_roll():
    assert legal_actions(puzzle()) == (Roll(2, 6),)
    assert legal_actions(played(puzzle(), "a3")) == (Roll(4, 5),)
    with pytest.raises(IllegalActionError):
        apply(puzzle(), Roll(1, 1))


@pytest.mark.parametrize(
    ("squares", "ending", "winners"),
    [
        (("a3", "d4", "c5"), Ending.BOWL_EMPTY, (0,)),
        (("d4",), Ending.CAUGHT, ()),
        (("a3", "d4", "a3"), Ending.OUT_OF_ROLLS, ()),
    ],
)
def test_a_puzzle_is_won_only_by_eating_the_last_fish(squares, ending, winners):
    assert played(puzzle(), *squares).outcome[:2] == (ending, winners)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"together": "angry"}, "together must be one of sleepy, playful, hungry, not 'angry'"),
        ({"players": 1}, "A race has 2 to 5 players, not 1"),
        ({"players": 0, "together": "sleepy"}, "Together has 1 to 5 players, not 0"),
        ({"together": "sleepy", "house_rules": {"dog_stops_early": True}}, "dog_stops_early"),
    ],
)
def test_a_wrong_set_up_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        new_game(**arguments)
