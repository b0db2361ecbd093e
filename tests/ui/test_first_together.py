"""A child who cannot read, from the home screen through her first game of Together, by the paw."""

import pytest

from minz_game.presentation.languages import Language
from minz_game.presentation.speeds import Speed
from minz_game.rules.setup import Cat, Temper
from minz_game.words import tempers
from minz_game.words.narration import game_lines, result_lines
from minz_game.words.narration.home_lines import PICK_A_GAME
from minz_game.words.narration.line import number
from minz_game.words.narration.screen_lines import HOW_TO_START
from tests.ui.led_by_the_paw import follow_the_paw
from tests.ui.senses.reading import dice
from tools.families import add_person, wake_computer


def assert_the_right_line_was_heard(prompted, words):
    """Judges by what is on the screen: the caption, the dice and who wears a crown."""
    scene, screen, said, steps_taken, _ = prompted
    if steps_taken:
        assert said == [number(steps_taken)]
    elif scene == "home":
        assert said[-1] == PICK_A_GAME
    elif scene == "tutorial" and screen.sprites("crown"):
        assert said[-2].written(words) in screen.words()
        assert said[-1] == HOW_TO_START
    elif scene == "tutorial":
        assert said[-1].written(words) in screen.words()
    elif scene == "temper":
        assert said == [tempers.WHICH_BELLO, tempers.PRESS_THE_YELLOW_ONE]
    elif scene == "result":
        cheers = {result_lines.YOU_WIN, result_lines.THE_TEAM_WINS}
        assert bool(cheers.intersection(said)) == bool(screen.sprites("crown"))
        assert (result_lines.BELLO_WINS in said) == bool(screen.sprites("dog-asleep"))
        assert said[-1] == result_lines.A_PRESENT_FOR_YOU
    elif screen.sprites("icon-play"):
        assert game_lines.TO_YOU[game_lines.YOUR_TURN] in said[-2:]
    else:
        assert said[0] == game_lines.ROLLED[dict(dice(screen))["cat"]]
        assert game_lines.MIND_THE_SIGN not in said or screen.sprites("mark-danger")
        assert game_lines.SAFE_ON_THE_HEART not in said or screen.sprites("mark-friend")


@pytest.mark.parametrize("computers", [(), (Cat.COCO,)], ids=["alone", "with a computer"])
@pytest.mark.parametrize(("language", "seed"), [*zip(Language, (1, 2, 3), strict=True)])
def test_the_paw_and_the_voice_lead_through_the_lesson_and_a_game(watch, language, seed, computers):
    watcher = watch(language=language, seed=seed, speed=Speed.NORMAL, size=(800, 600))
    add_person(watcher, Cat.MINZ, small_child=True)
    for cat in computers:
        wake_computer(watcher, cat)
    left_at = {}
    for prompted in follow_the_paw(watcher):
        assert_the_right_line_was_heard(prompted, watcher.context.words)
        left_at[prompted.scene] = prompted.seconds
        if prompted.scene == "result":
            break
    print(language, computers, {scene: round(seconds) for scene, seconds in left_at.items()})
    assert list(left_at) == ["home", "tutorial", "temper", "play", "result"]
    end = watcher.scene.session.state
    assert (end.setup.together, end.food, len(end.cats)) == (Temper.SLEEPY, 0, 1 + len(computers))
    assert {clip.parent.name for clip in watcher.spoken} == {language}
    assert left_at["tutorial"] - left_at["home"] < 60
