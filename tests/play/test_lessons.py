from copy import copy

import pytest

from minz_game.play.game.prompt import Safety
from minz_game.play.teaching.lessons import Lessons
from minz_game.play.teaching.scripts import LEARNER, Cue, race_script, together_script
from minz_game.rules.setup import Cat, Seat

RACE, TOGETHER = race_script(), together_script(Seat(Cat.LUNA))


def every_moment(script):
    """Follows every choice that the lessons offer, and yields each moment once."""
    waiting, seen = [Lessons(script)], set()
    while waiting:
        lessons = waiting.pop()
        if (moment := (lessons.state, lessons.cue, lessons.is_beat_played)) in seen:
            continue
        seen.add(moment)
        yield copy(lessons)
        if lessons.is_won:
            continue
        if lessons.is_beat_played:
            lessons.go_on()
            waiting.append(lessons)
        elif lessons.prompt:
            assert lessons.state.player == LEARNER
            for choice in lessons.prompt.choices:
                waiting.append(branch := copy(lessons))
                branch.choose(choice.action)
                assert branch.advance().action == choice.action
        else:
            assert lessons.advance()
            waiting.append(lessons)


@pytest.mark.parametrize(
    ("script", "winners", "eaten"), [(RACE, (0,), (2, 1)), (TOGETHER, (0, 1), (1, 1))]
)
def test_every_way_through_the_lessons_is_legal_and_ends_in_the_win(script, winners, eaten):
    ends = [each for each in every_moment(script) if each.is_won]
    assert {(end.state.winners, end.state.eaten, end.learnt) for end in ends} == {
        (winners, eaten, len(script.lessons))
    }


def test_both_choices_of_together_offer_a_danger_and_suggest_the_way_out():
    prompts = {each.cue: each.prompt for each in every_moment(TOGETHER) if each.prompt}
    for cue, way_out in ((Cue.RED_SIGN, Safety.CLEAR), (Cue.FRIEND, Safety.FRIEND)):
        assert [choice.safety for choice in prompts[cue].choices] == [way_out, Safety.DANGER]
        assert prompts[cue].suggested.safety is way_out


@pytest.mark.parametrize("script", [RACE, TOGETHER])
def test_the_lessons_can_begin_at_any_beat_and_at_none_beyond_the_win(script):
    cues = [beat.cue for lesson in script.lessons for beat in lesson]
    for beat in (1, len(cues) // 2, len(cues) - 1):
        lessons = Lessons(script, beat)
        assert (lessons.cue, lessons.is_beat_played) == (cues[beat], False)
    assert Lessons(script, 999).is_won
