from copy import copy

from minz_game.play.teaching.lessons import LEARNER, LESSONS, Cue, Lessons
from minz_game.rules.state import Phase


def test_every_way_through_the_lessons_is_legal_and_wins_and_no_lesson_ends_in_mid_turn():
    waiting, seen, ends = [Lessons()], set(), 0
    while waiting:
        lessons = waiting.pop()
        if (moment := (lessons.state, lessons.cue, lessons.is_beat_played)) in seen:
            continue
        seen.add(moment)
        if lessons.cue is Cue.WON:
            assert (lessons.state.winners, lessons.state.eaten) == ((LEARNER,), (2, 1))
            assert lessons.learnt == len(LESSONS)
            ends += 1
        elif lessons.is_beat_played:
            learnt = lessons.learnt
            lessons.go_on()
            assert lessons.learnt == learnt or lessons.state.phase in (Phase.ROLL, Phase.OVER)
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
    assert ends > 1
