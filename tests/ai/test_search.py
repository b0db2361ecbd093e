from dataclasses import dataclass, replace
from itertools import islice

import pytest

from benchmarks.computer.loss import den_cases
from benchmarks.computer.speed import empty_room
from minz_game.ai.hard import search
from minz_game.ai.hard.search import most_bowls
from minz_game.ai.levels import choose_turn
from minz_game.rules.actions import CIRCLE
from minz_game.rules.house_rules import HouseRules, house_rule
from minz_game.rules.movement import bowl_squares, dog_routes
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.rules.turn import apply
from minz_game.rules.whole_turns import turns
from minz_game.storage.formats.rooms import living_room
from tests.ai.situations import in_living_room
from tests.rules.drawings import rolled


def two_cats(board, stops_early):
    return Setup(board, (Seat(Cat.MINZ, stops_early=stops_early), Seat(Cat.MAUNZ)))


@pytest.mark.parametrize("stops_early", [False, True])
def test_hard_tries_the_bowl_on_every_square_of_the_living_room(stops_early):
    assert most_bowls(two_cats(living_room(), stops_early)) >= len(living_room().bowl_squares)


@pytest.mark.parametrize(("stops_early", "bowls"), [(False, 13), (True, 6)])
def test_a_large_room_pays_for_the_second_lookups_of_stopping_early(stops_early, bowls):
    assert most_bowls(two_cats(empty_room(12, 10), stops_early)) == bowls


@pytest.mark.parametrize("number", [85, 299, 304, 339])
def test_the_look_at_the_replies_finds_the_perfect_turn_where_first_sight_does_not(number):
    [case] = islice(den_cases(), number, number + 1)
    state, perfect = apply(case.before, case.dice)[0], max(case.results.values())
    assert case.results[search.shortlisted(state)[0].turn.end.position] < perfect - 0.004
    assert case.results[choose_turn(state, PlayedBy.HARD, 0).end.position] == perfect


@dataclass(frozen=True)
class WithNewRule(HouseRules):
    bowl_and_dog_keep_left: bool = house_rule(False, True)


@pytest.mark.parametrize("face", [2, CIRCLE])
def test_under_a_rule_that_its_lookups_do_not_model_hard_is_legal_and_trusts_no_reply(
    face, monkeypatch
):
    def left_bowls(state):
        return [square for square in bowl_squares(state) if square < "c"]

    def left_dog(state, steps):
        ways = dog_routes(state, steps)
        return replace(ways, paths={end: ways.paths[end] for end in ways.paths if end < "e"})

    monkeypatch.setattr("minz_game.rules.variants.race.dog_routes", left_dog)
    monkeypatch.setattr("minz_game.rules.turn.bowl_squares", left_bowls)
    monkeypatch.setattr(search, "replies_for", lambda _: pytest.fail("It trusted its lookups."))
    state = in_living_room("g5", "f6")
    setup = replace(state.setup, house_rules=WithNewRule(bowl_and_dog_keep_left=True))
    state = rolled(state._replace(setup=setup), face, 2)
    assert len(search.shortlisted(state)) > 1
    assert choose_turn(state, PlayedBy.HARD, 0) in list(turns(state))
