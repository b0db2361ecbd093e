"""Where the review draws the line between one word of praise and the next."""

import pytest

from minz_game.ai.evaluation import luck_of, win_shares
from minz_game.play.teaching.review import Luck, Skill, Verdict, judge, played_turns, summaries
from tests.ui import stories

TURNS = played_turns(stories.DUEL, stories.MINZ_HAS_WON)


def summary(luck=0, loss=0):
    """Of a player with three such turns."""
    verdict = Verdict((0.5, 0.5), (0.5, 0.5), luck, loss, ())
    return summaries(TURNS, [verdict] * len(TURNS), 2)[1]


@pytest.mark.parametrize(
    ("losses", "skill"),
    [
        ((0, 0.0029), Skill.EXCELLENT),
        ((0.0031, 0.009), Skill.GOOD),
        ((0.011, 0.019), Skill.FAIR),
        ((0.021, 0.5), Skill.LEARNING),
    ],
)
def test_skill_goes_by_the_mean_loss_of_a_turn(losses, skill):
    assert {summary(loss=loss).skill for loss in losses} == {skill}


def test_what_was_given_away_counts_the_small_losses_too():
    assert summary(loss=0.01).loss == pytest.approx(0.03)


def test_luck_goes_by_the_sum_of_the_rolls():
    grades = [summary(luck=luck).luck_grade for luck in (-0.051, -0.049, 0.049, 0.051)]
    assert grades == [Luck.UNLUCKY, Luck.EVEN, Luck.EVEN, Luck.LUCKY]


def test_the_winning_turn_is_lucky_and_ends_in_certainty():
    turn = TURNS[-1]
    verdict = judge(turn)
    assert (verdict.before, verdict.after) == (win_shares(turn.before), (0, 1))
    assert verdict.luck == luck_of(turn.before, turn.dice) > 0
    assert (verdict.loss, verdict.better) == (pytest.approx(0), ())
