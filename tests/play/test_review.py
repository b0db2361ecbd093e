from collections import Counter
from dataclasses import replace

import pytest

from minz_game.ai.levels import choose_turn
from minz_game.play.game.dice import roll
from minz_game.play.game.history import new_saved_game
from minz_game.play.game.match import computer_setup, play_out
from minz_game.play.game.thinker import Question, Thinker
from minz_game.play.teaching.review import (
    Luck,
    Skill,
    Verdict,
    judge,
    played_turns,
    summaries,
    turning_points,
)
from minz_game.play.teaching.reviewer import Reviewer
from minz_game.rules.actions import Roll
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import PlayedBy
from minz_game.rules.start import first_state
from minz_game.rules.state import Phase
from minz_game.rules.turn import apply
from minz_game.rules.whole_turns import is_mid_turn, turns
from minz_game.storage.formats.rooms import living_room
from tests.rules.drawings import after

SETUP = replace(
    computer_setup(living_room(), [PlayedBy.EASY] * 2), house_rules=HouseRules(short_game=True)
)


@pytest.fixture(scope="module")
def actions():
    return [action for action, _ in play_out(SETUP, seed=1)]


def verdict(swing=0.0, luck=0.0, loss=0.0, better=()):
    return Verdict((0.5, 0.5), (0.5 + swing, 0.5 - swing), luck, loss, better)


def game_with_one_blunder(seed):
    """Hard plays both seats, but once, in a close game, walks past a piece that it would eat."""
    state, actions, missed = first_state(SETUP), [], None
    while state.phase is not Phase.OVER:
        if is_mid_turn(state):
            turn = choose_turn(state, PlayedBy.HARD, seed)
            if not missed and turn.end.food < state.food and state.eaten[0] == state.eaten[1] > 0:
                missed = (len(actions) - 1, turn.actions)
                turn = next(other for other in turns(state) if other.end.food == state.food)
            moves = turn.actions
        else:
            moves = (roll(state, seed, len(actions)),)
        actions += moves
        state = after(state, *moves)
    return actions, missed


def test_one_blunder_in_a_well_played_game_is_found_with_the_better_move():
    actions, missed = game_with_one_blunder(seed=2)
    played = played_turns(SETUP, actions)
    verdicts = [judge(turn) for turn in played]
    (number,) = (number for number, each in enumerate(verdicts) if each.better)
    assert (played[number].before.actions_taken, verdicts[number].better) == missed
    assert sum(verdicts[-1].after[winner] for winner in played[-1].end.winners) == 1


def test_the_turns_hold_every_action_after_the_roll_for_the_start(actions):
    played = played_turns(SETUP, actions)
    rebuilt = [action for turn in played for action in (turn.dice, *turn.moves)]
    assert rebuilt == actions[played[0].before.actions_taken :]
    for turn in played:
        assert after(turn.before, turn.dice, *turn.moves) == turn.end


def test_a_turn_under_way_is_left_out(actions):
    third = played_turns(SETUP, actions)[2]
    assert is_mid_turn(apply(third.before, third.dice)[0])
    assert len(played_turns(SETUP, actions[: third.before.actions_taken + 1])) == 2


def test_turning_points_are_the_few_big_swings_in_order():
    quiet, weak = verdict(swing=0.02), verdict(loss=0.05)
    assert turning_points([quiet, weak, quiet, verdict(swing=-0.3)]) == [3]
    assert turning_points([verdict(swing=0.11 + n / 100) for n in range(8)]) == [5, 6, 7]


def test_summaries_tell_luck_from_skill_while_the_review_fills_in(actions):
    played = played_turns(SETUP, actions)
    verdicts = [verdict(luck=0.1, loss=0.1, better=(Roll(1, 1),)), verdict(luck=-0.1)] * 2
    both, starter = summaries(played, verdicts, 2), played[0].before.player
    assert both[starter][:5] == (0.2, 0.2, 0.1, Skill.LEARNING, Luck.LUCKY)
    assert both[1 - starter][:5] == (-0.2, 0, 0, Skill.EXCELLENT, Luck.UNLUCKY)


def test_summaries_count_every_face_before_anything_is_judged(actions):
    played = played_turns(SETUP, actions)
    summary = summaries(played, [], 2)[1]
    rolls = [turn.dice for turn in played if turn.before.player == 1]
    assert Counter(summary.cat_faces) == Counter(dice.cat for dice in rolls)
    assert Counter(summary.dog_faces) == Counter(dice.dog for dice in rolls)
    assert len(summary.cat_faces) == len(summary.dog_faces) == 6


class Even(Thinker):
    def ask(self, work):
        return Question(work, verdict())


@pytest.mark.parametrize("into_the_turn", [0, 1])
def test_the_review_of_a_game_finished_early_ends_with_its_winner(actions, into_the_turn):
    turn = next(each for each in played_turns(SETUP, actions) if sum(each.before.eaten) == 1)
    game = new_saved_game(SETUP, 1, tuple(actions[: turn.before.actions_taken + into_the_turn]))
    reviewer = Reviewer(replace(game, finished_early=True), Even())
    while not reviewer.is_complete:
        reviewer.update()
    assert reviewer.state_before(len(reviewer.turns)).winners == (turn.before.eaten.index(1),)
    assert reviewer.chances[-1] == turn.before.eaten


def test_a_review_that_the_computer_cannot_make_does_not_wait_for_ever(actions):
    class Broken(Thinker):
        def ask(self, work):
            return Question(work, failure="no numpy")

    reviewer = Reviewer(new_saved_game(SETUP, 1, tuple(actions)), Broken())
    reviewer.update()
    assert (reviewer.is_complete, reviewer.failure) == (True, "no numpy")


def test_a_turn_that_ruins_one_players_chance_is_a_turning_point_though_the_others_share_it():
    ruin = Verdict((0.3, 0.3, 0.4), (0.37, 0.37, 0.26), 0, 0, ())
    assert turning_points([ruin]) == [0]


def test_no_chance_is_shown_above_certainty_or_below_nothing():
    nearly_won = verdict(swing=0.48, loss=0.05)
    assert (nearly_won.chance(0, loss=0), nearly_won.chance(1, loss=0.2)) == (1, 0)
