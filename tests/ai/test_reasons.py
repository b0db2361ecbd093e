"""Every reason of a hint or a review is counted out again by brute force."""

from itertools import islice
from random import Random

import pytest

from minz_game.ai.evaluation import win_shares
from minz_game.ai.explaining.either_game import reason_among, reason_over
from minz_game.ai.hint import hint
from minz_game.ai.reasons import Why
from minz_game.play.teaching.review import judge, played_turns
from minz_game.rules.actions import MoveDog
from minz_game.rules.house_rules import rules_of
from minz_game.rules.state import Phase
from minz_game.rules.turn import legal_actions
from minz_game.rules.whole_turns import Turn, is_mid_turn, turns
from tests.ai.counting import Counter
from tests.rules.drawings import after
from tests.rules.random_games import random_play, random_setup

# What is counted, whether of the mover's own cat, and whether more is better for the mover.
COUNTED = {
    Why.SAFER: (Counter.dog_rolls, True, -1),
    Why.FEEDS: (Counter.feeding_rolls, True, 1),
    Why.NEARER: (Counter.steps, True, -1),
    Why.HINDERS: (Counter.feeding_rolls, False, -1),
    Why.SHUTS_IN: (Counter.shut_in_rolls, False, 1),
    Why.FARTHER: (Counter.steps, False, 1),
}
EQUAL = {Why.ALL_EQUAL, Why.SOME_EQUAL}


@pytest.fixture(scope="module")
def games():
    """The turns of random play, in random rooms and under every house rule."""
    games = []
    for rng in map(Random, range(24)):
        setup = random_setup(rng, 9, 7)
        actions = [action for _, action, *_ in islice(random_play(setup, rng), 90)]
        games.append([turn for turn in played_turns(setup, actions) if turn.moves])
    in_force = set().union(*(game[0].before.setup.rules_in_force for game in games))
    assert in_force == {rule.key for rule in rules_of(setup.house_rules) + rules_of(setup.seats[0])}
    # The smallest rooms first, where the real computer is quickest.
    return sorted(games, key=lambda game: len(game[0].before.board.bowl_squares))


def moves_of(turn):
    return [(after(turn.rolled, *turn.moves[:n]), move) for n, move in enumerate(turn.moves)]


def check_count(reason, mover, end, other_ends):
    """Gives what the move gains over each of the others."""
    count, is_own, sign = COUNTED[reason.why]
    others = [count(Counter(other), reason.player) for other in other_ends]
    assert (reason.player == mover) == is_own
    assert reason.number == count(Counter(end), reason.player)
    assert reason.instead == (min(others), max(others))
    return [sign * (reason.number - other) for other in others]


def check_hint(state, move, reason):
    end, mover = after(state, move), state.player
    others = [after(state, other) for other in legal_actions(state) if other != move]
    if reason.why in COUNTED:
        gains = check_count(reason, mover, end, others)
        assert min(gains) >= 0
        assert sum(gain > 0 for gain in gains) >= len(others) / 2 > 0
        count, is_own, sign = COUNTED[reason.why]
        progress = sign * (reason.number - count(Counter(state), reason.player))
        assert progress >= 0 if is_own else progress > 0
        assert reason.why is not Why.SAFER or state.phase is Phase.MOVE_DOG
    elif reason.why in EQUAL:
        best = [max(win_shares(turn.end)[mover] for turn in turns(each)) for each in (end, *others)]
        gaps = [abs(share - best[0]) for share in best[1:]]
        # The search adds a little for the food that is eaten, to break ties.
        assert sum(gap < 0.003 for gap in gaps) <= reason.number <= sum(gap < 0.007 for gap in gaps)
        assert reason.number > 0
        assert (reason.number == len(others)) == (reason.why is Why.ALL_EQUAL)
    else:
        assert {
            Why.EATS: end.eaten[reason.player] == state.eaten[reason.player] + 1,
            Why.CATCHES: move == MoveDog(state.cats[reason.player]) and reason.player != mover,
            Why.CLIMBS: state.phase is Phase.MOVE_CAT and Counter(end).is_up(reason.player),
            Why.ONLY_MOVE: not others,
        }[reason.why]


def check_review(state, better, played, reason):
    if reason.why is Why.EATS:
        assert better.end.eaten[reason.player] > played.end.eaten[reason.player]
    elif reason.why is Why.CATCHES:
        catch = MoveDog(state.cats[reason.player])
        assert catch in better.actions and catch not in played.actions
    else:
        assert check_count(reason, state.player, better.end, [played.end])[0] > 0
        assert is_mid_turn(state) and not better.end.winners and not played.end.winners


def test_whatever_is_said_for_any_move_is_true(games):
    seen = set()
    for state, move in (each for game in games for turn in game[::4] for each in moves_of(turn)):
        if reason := reason_among(state, move):
            check_hint(state, move, reason)
            seen.add(reason.why)
    assert seen == {Why.EATS, Why.CATCHES, Why.CLIMBS, Why.ONLY_MOVE, *COUNTED}


def test_whatever_is_said_for_any_turn_over_another_is_true(games):
    rng, seen = Random(1), set()
    for turn in (turn for game in games for turn in game):
        played = Turn(turn.moves, turn.end)
        other = Turn((), turn.rolled)
        while is_mid_turn(other.end):
            move = rng.choice(legal_actions(other.end))
            other = Turn((*other.actions, move), after(other.end, move))
        if reason := reason_over(turn.rolled, other, played):
            check_review(turn.rolled, other, played, reason)
            seen.add(reason.why)
    assert seen == {Why.EATS, Why.CATCHES, *COUNTED}


def test_the_reasons_of_real_hints_are_true(games):
    seen = set()
    for state, _ in (
        each for game in games[:5] for turn in game[3:12:4] for each in moves_of(turn)
    ):
        move, reason = hint(state)
        if reason:
            check_hint(state, move, reason)
            seen.add(reason.why)
    assert seen > EQUAL


def test_the_reasons_of_real_reviews_are_true(games):
    seen = set()
    for turn in (turn for game in games[:5] for turn in game[3:12:3]):
        if reason := (verdict := judge(turn)).reason:
            better = Turn(verdict.better, after(turn.rolled, *verdict.better))
            check_review(turn.rolled, better, Turn(turn.moves, turn.end), reason)
            seen.add(reason.why)
    assert len(seen) > 1
