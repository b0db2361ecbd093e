"""Which temper is suggested, and who still needs the lesson of Together."""

from contextlib import closing
from dataclasses import replace

import pytest

from minz_game.play.family.household import Household
from minz_game.play.family.preferences import Flags
from minz_game.play.game.history import History
from minz_game.play.game.thinker import Thinker
from minz_game.play.teaching.tempers import suggest
from minz_game.rules.setup import Cat, Seat, Temper
from minz_game.rules.turn import finish_early
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.formats.learning import TeamResult
from tests.ui.stories import saved
from tests.ui.team_stories import played_out, team

SLEEPY, PLAYFUL, HUNGRY = Temper
ZOE, TOM = Seat(Cat.LUNA, small_child=True, person="zoe"), Seat(Cat.COCO, person="tom")


@pytest.mark.parametrize(
    ("results", "suggested"),
    [
        ([(SLEEPY, True)], (SLEEPY, 0)),
        ([(SLEEPY, True)] * 2, (PLAYFUL, 1)),
        ([(PLAYFUL, True)] * 2, (HUNGRY, 1)),
        ([(HUNGRY, True)] * 2, (HUNGRY, 0)),
        ([(HUNGRY, False)] * 2, (PLAYFUL, -1)),
        ([(SLEEPY, False)] * 2, (SLEEPY, 0)),
        ([(PLAYFUL, False), (PLAYFUL, True)], (PLAYFUL, 0)),
        ([(SLEEPY, True), (PLAYFUL, True)], (PLAYFUL, 0)),
        ([(PLAYFUL, True), (PLAYFUL, False), (PLAYFUL, False)], (SLEEPY, -1)),
    ],
)
def test_two_wins_or_losses_running_against_one_temper_suggest_the_next(results, suggested):
    assert suggest([TeamResult("", *each) for each in results], True) == suggested


def test_a_small_child_starts_with_sleepy_and_anyone_else_with_playful():
    assert (suggest([], True).temper, suggest([], False).temper) == (SLEEPY, PLAYFUL)


def opened(folder):
    return closing(Household(folders_in(folder), Thinker(), Flags()))


def won(*seats):
    game = saved(played_out(setup := team(seats, SLEEPY), careful=True), setup)
    assert History(game).state.winners
    return game, History(game).state


def test_a_teams_wins_count_over_restarts_each_game_once_and_for_that_team_alone(tmp_path):
    first, alone = won(ZOE), team([ZOE])
    with opened(tmp_path) as household:
        household.teacher.note_result(*first)
        household.teacher.note_result(*first)
        household.teacher.note_result(*won(ZOE, TOM))
        stopped = saved([], replace(alone, together=SLEEPY))
        household.teacher.note_result(stopped, finish_early(History(stopped).state))
        assert household.teacher.suggestion_for(alone) == (SLEEPY, 0)
    with opened(tmp_path) as household:
        household.teacher.note_result(*won(ZOE))
    with opened(tmp_path) as household:
        assert household.teacher.suggestion_for(alone) == (PLAYFUL, 1)
        assert household.teacher.suggestion_for(team([TOM, ZOE])) == (SLEEPY, 0)


def test_each_person_has_the_lesson_of_together_once_with_their_own_cat_and_place(tmp_path):
    with opened(tmp_path) as household:
        household.teacher.keep_place(team([ZOE]), 3)
    with opened(tmp_path) as household:
        teacher = household.teacher
        assert [teacher.lessons_for(team([each])).beat for each in (ZOE, TOM)] == [3, 0]
        teacher.pass_lessons(team([ZOE]))
        assert not teacher.has_lessons_before(team([ZOE]))
        assert teacher.has_lessons_before(team([ZOE, TOM]))
        assert teacher.lessons_for(team([ZOE, TOM])).state.seat.cat is Cat.COCO


def test_the_first_lessons_wait_for_the_small_child_while_others_race(tmp_path):
    with opened(tmp_path) as household:
        household.teacher.offer_race_lessons()
        races = (team([each, Seat(Cat.HUGO)], temper=None) for each in (ZOE, TOM))
        assert list(map(household.teacher.has_lessons_before, races)) == [True, False]
