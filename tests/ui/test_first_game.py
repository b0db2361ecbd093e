"""A child who cannot read, from an empty folder to her first present, led by the paw alone."""

import pytest

from minz_game.play.game.prompt import Mark
from minz_game.presentation.languages import Language
from minz_game.presentation.speeds import Speed
from minz_game.words.lessons import PRESS_THE_TEDDY
from minz_game.words.narration import game_lines
from minz_game.words.narration.line import number
from minz_game.words.narration.result_lines import A_PRESENT_FOR_YOU, YOU_WIN
from minz_game.words.narration.screen_lines import HOW_TO_START
from tests.ui.led_by_the_paw import follow_the_paw
from tests.ui.senses.reading import dice


def assert_the_right_line_was_heard(prompted, words):
    """By what is on the screen: the caption, the dice and the marks."""
    scene, screen, said, steps_taken, _ = prompted
    faces = dict(dice(screen))
    if steps_taken:
        assert said == [number(steps_taken)]
    elif scene == "welcome":
        assert said[-1] == PRESS_THE_TEDDY
    elif scene == "tutorial" and screen.sprites("crown"):
        assert said[-3].written(words) in screen.words()
        assert said[-1] == HOW_TO_START
    elif scene == "tutorial":
        assert said[-1].written(words) in screen.words()
    elif scene == "result":
        assert said[-1] == A_PRESENT_FOR_YOU
        assert (YOU_WIN in said) == (words.gettext("You win!") in screen.words())
    elif "cat" not in faces:
        assert said[-1] == game_lines.WHO_STARTS
    elif screen.sprites("icon-play"):
        assert game_lines.TO_YOU[game_lines.YOUR_TURN] in said[-2:]
    elif screen.sprites("mark-home"):
        assert said[-1] == game_lines.WHAT_TO_DO[Mark.REFUGE][0]
    elif screen.sprites("mark-threat", "mark-paw-dog"):
        assert game_lines.BELLO_RUNS[faces["dog"]] in said[-2:]
    else:
        assert game_lines.ROLLED[faces["cat"]] in said[-2:]


@pytest.mark.parametrize(("language", "seed"), [*zip(Language, (1, 2, 3), strict=True)])
def test_the_paw_and_the_voice_lead_through_the_lessons_and_a_game_in_ten_minutes(
    watch, tmp_path, language, seed
):
    assert not (tmp_path / "home").exists()
    watcher = watch(
        as_launched=True, language=language, seed=seed, speed=Speed.NORMAL, size=(800, 600)
    )
    left_at = {}
    for prompted in follow_the_paw(watcher):
        assert_the_right_line_was_heard(prompted, watcher.context.words)
        left_at[prompted.scene] = prompted.seconds
        if prompted.scene == "result":
            break
    print(language, {scene: round(seconds / 60, 1) for scene, seconds in left_at.items()})
    assert list(left_at) == ["welcome", "tutorial", "play", "result"]
    assert watcher.scene.session.state.food == 0
    assert {clip.parent.name for clip in watcher.spoken} == {language}
    assert left_at["tutorial"] - left_at["welcome"] < 3 * 60
    assert left_at["result"] < 10 * 60
