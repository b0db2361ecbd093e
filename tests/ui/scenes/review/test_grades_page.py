"""The page of skill and luck gives each player a row."""

import pytest

from minz_game.ui.paint.palette import SAND, TEAL
from tests.ui import stories
from tests.ui.scenes.review.verdicts import VERDICTS
from tests.ui.senses.reading import dice
from tests.ui.stories import saved


def grades(review, **changes):
    watcher = review(**changes)
    watcher.click("grades")
    return watcher


def row_of(screen, name):
    at = screen.text(name).at
    return screen.within(next(row for row in screen.cards(SAND) if row.rect.collidepoint(at)))


def lit(row, sign):
    return sum(each.alpha == 1 for each in row.sprites(sign))


def test_each_player_has_grades_that_can_be_counted_and_the_figures_under_them(review):
    screen = grades(review).screen
    for name, rosettes, skill, loss, clovers, luck in (
        ("Ada", 4, "Excellent", "0.0 points lost (0.0 a turn)", 3, "Lucky*+20.0"),
        ("Zoe", 3, "Good", "0.8 points lost (0.8 a turn)", 2, "Average* 0.0"),
        (
            "Coco",
            1,
            "Still learning",
            "8.0 points lost (4.0 a turn)",
            1,
            "Unlucky*\N{MINUS SIGN}20.0",
        ),
    ):
        row = row_of(screen, name)
        assert (lit(row, "icon-best-move"), lit(row, "icon-luck")) == (rosettes, clovers)
        assert len(row.texts(skill, loss, luck)) == 3
    assert screen.texts("If your share of the win goes*")
    assert row_of(screen, "Zoe").names("face-*") == ["face-hugo"]


def test_under_each_face_of_the_dice_stands_how_often_the_player_rolled_it(review):
    row = row_of(grades(review).screen, "Coco")
    counts = [int(each.text) for each in row.texts("[0-9]")]
    rolled = {face: count for face, count in zip(dice(row), counts, strict=True) if count}
    assert rolled == {("cat", 3): 1, ("cat", "circle"): 1, ("dog", 1): 1, ("dog", 2): 1}


def test_until_every_turn_is_judged_a_bar_shows_how_far_and_nobody_is_graded(review):
    watcher = grades(review, verdicts=VERDICTS[:2])
    screen = watcher.screen
    whole = screen.cards(SAND)[-1]
    assert screen.cards(TEAL)[0].rect.w / whole.rect.w == pytest.approx(2 / 5, abs=0.01)
    assert not screen.sprites("icon-luck")
    watcher.thinker.answer(watcher, *VERDICTS[2:])
    assert watcher.screen.texts("Excellent")


def test_nobody_is_graded_if_the_computer_fails(review):
    watcher = grades(review, verdicts=VERDICTS[:2])
    watcher.thinker.asked[-1].failure = "ImportError"
    watcher.tick()
    assert watcher.screen.texts("The computer could not judge this game.")
    assert not watcher.screen.sprites("icon-luck")


def test_a_player_who_had_no_turn_is_not_graded(review):
    screen = grades(review, verdicts=VERDICTS[:1], game=saved(stories.OPENING[:6])).screen
    assert row_of(screen, "Ada").sprites("icon-luck")
    assert not row_of(screen, "Zoe").sprites("icon-luck", "icon-best-move")
