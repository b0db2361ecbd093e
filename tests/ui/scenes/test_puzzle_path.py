"""The path of puzzles: whose it is, how far they have come, and the wait for a fresh puzzle."""

import pygame
import pytest

from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.presentation.narration import Narration
from minz_game.rules.setup import Cat
from minz_game.ui.paint.palette import GOLD
from minz_game.words.narration import puzzle_lines
from minz_game.words.narration.screen_lines import HOW_TO_START
from tests.ui.scenes.test_puzzles import CHAPTERS, paw_is_on, record, showing, written
from tests.ui.senses.sight import left_to_right
from tests.ui.stories import Prompter
from tools.families import add_person

COUNTING = CHAPTERS[Chapter.COUNTING]
ROBOT = "icon-computer-3"


def cat_is_on(watcher, stone):
    cat, box = watcher.screen.sprite("cat-minz*"), watcher.widgets[f"stone {stone}"].rect
    return cat.at.x == pytest.approx(box.centerx, abs=2)


@pytest.fixture
def waiting(watch):
    """On the path, while the computer makes a fresh puzzle."""
    watcher = watch(thinker=(thinker := Prompter()), all_puzzles_open=True)
    watcher.thinker = thinker
    watcher.click("puzzles")
    assert not watcher.screen.sprites(ROBOT)
    watcher.click("another puzzle")
    return watcher


def test_each_person_has_a_card_that_the_paw_visits_and_that_leads_to_their_own_path(watch):
    watcher = watch(narration=Narration.ALWAYS)
    add_person(watcher, Cat.LUNA, name="Ada")
    record(watcher, COUNTING[:1], Cat.LUNA)
    watcher.click("puzzles")
    assert written(watcher, puzzle_lines.WHOSE_PATH)
    assert watcher.listen()[-1] == puzzle_lines.WHOSE_PATH
    card = watcher.on("luna person")
    assert (card.names("cat-*"), card.words()) == (["cat-luna"], ["Ada"])
    watcher.click((640, 710))
    visited = []
    for _ in range(2):
        visited += [cat for cat in ("luna", "minz") if paw_is_on(watcher, f"{cat} person")]
        watcher.tick(0.8)
    assert sorted(visited) == ["luna", "minz"]
    watcher.click("luna person")
    assert watcher.heard[-1] == "miaow-luna"
    assert watcher.on("stone 1").names("fish", "mark-paw-*") == ["fish"]
    watcher.press(pygame.K_ESCAPE)
    assert watcher.scene_name == "home"


def test_each_solved_puzzle_puts_a_fish_on_its_stone_and_one_under_the_parcel(watcher):
    record(watcher, COUNTING[:3])
    watcher.click("puzzles")
    assert [n for n in range(1, 7) if watcher.on(f"stone {n}").sprites("fish")] == [1, 2, 3]
    plate = left_to_right(watcher.on("unwrap").sprites("fish*"))
    assert [each.name for each in plate] == ["fish", "fish", "fish", "fish-eaten"]
    assert not watcher.screen.sprites("sparkles", "rosette", "moon")
    watcher.context.bedtime.call_last_game()
    watcher.point_at("home")
    assert watcher.screen.sprites("moon")


@pytest.mark.parametrize("closed", ["stone 9", "chapter detours", "unwrap"])
def test_a_small_child_is_told_that_what_is_closed_comes_later_and_shown_the_way(watcher, closed):
    add_person(watcher, Cat.MINZ, small_child=True)
    watcher.click("puzzles")
    assert watcher.listen()[-2:] == [puzzle_lines.YOUR_PATH, HOW_TO_START]
    watcher.click(closed)
    assert watcher.heard[-1] == "nope" and paw_is_on(watcher, "play puzzle")
    assert watcher.said[-1] == puzzle_lines.NOT_YET


def test_an_earned_parcel_sparkles_and_comes_before_the_next_puzzle(watch):
    watcher = watch(narration=Narration.ALWAYS)
    record(watcher, COUNTING[:4])
    watcher.click("puzzles")
    assert watcher.listen()[-1] == puzzle_lines.PARCEL_EARNED
    assert watcher.screen.sprites("sparkles") and not watcher.on("unwrap").sprites("fish*")
    watcher.press(pygame.K_RETURN)
    assert watcher.scene_name == "unwrapping"


def test_a_finished_chapter_has_a_rosette_and_a_happy_cat_and_leads_to_the_next(watch):
    watcher = watch(narration=Narration.ALWAYS)
    record(watcher, COUNTING)
    watcher.click("puzzles")
    for button in ("unwrap", "unwrap", "all right") * 3:
        watcher.click(button)
    assert watcher.on("chapter detours").cards(GOLD)
    assert not watcher.on("chapter detours").sprites("rosette", "silhouette-*")
    assert watcher.on("chapter traps").names() == ["silhouette-traps"]
    watcher.listen().clear()
    watcher.played.clear()
    watcher.click("chapter counting")
    assert watcher.on("chapter counting").sprites("rosette")
    assert not watcher.on("chapter detours").cards(GOLD)
    assert cat_is_on(watcher, 12) and watcher.screen.sprites("cat-minz-happy*")
    assert watcher.listen()[-2:] == [puzzle_lines.CHAPTER_DONE, puzzle_lines.GO_ON]
    watcher.press(pygame.K_RETURN)
    assert cat_is_on(watcher, 1) and not watcher.screen.sprites("cat-minz-happy*")
    assert "boing" not in watcher.heard


@pytest.mark.parametrize("calm", [False, True])
def test_after_each_solved_puzzle_the_cat_hops_one_stone_on_unless_motion_is_reduced(watch, calm):
    watcher = watch(reduced_motion=calm)
    watcher.click("puzzles")
    for solved in (1, 2):
        record(watcher, COUNTING[:solved])
        watcher.tick()
        assert cat_is_on(watcher, solved + calm) and watcher.heard.count("boing") == solved
        watcher.tick(1)
        assert cat_is_on(watcher, solved + 1)


def test_a_chapter_that_is_chosen_with_the_keys_leaves_enter_on_its_next_puzzle(watch):
    watcher = watch(all_puzzles_open=True)
    watcher.click("puzzles")
    watcher.tab_to("chapter traps")
    watcher.press(pygame.K_RETURN)
    watcher.press(pygame.K_RETURN)
    assert written(watcher, puzzle_lines.LESSONS[Chapter.TRAPS])


def test_the_robot_shows_on_its_button_until_the_fresh_puzzle_comes_and_is_asked_once(waiting):
    assert waiting.on("another puzzle").sprites(ROBOT) and len(waiting.screen.sprites(ROBOT)) == 1
    waiting.click("another puzzle")
    assert len(waiting.thinker.asked) == 1
    waiting.thinker.answer(waiting, COUNTING[5])
    assert showing(waiting) == "PuzzleScene"
    waiting.click("back")
    assert showing(waiting) == "PathScene" and not waiting.screen.sprites(ROBOT)


@pytest.mark.parametrize("clicks", [("chapter traps",), ("stone 2", "back")])
def test_a_fresh_puzzle_does_not_open_once_the_player_has_chosen_something_else(waiting, clicks):
    for click in clicks:
        waiting.click(click)
    assert not waiting.screen.sprites(ROBOT)
    waiting.thinker.answer(waiting, COUNTING[5])
    assert showing(waiting) == "PathScene"


def test_the_path_says_so_if_no_fresh_puzzle_can_be_made(waiting):
    waiting.thinker.asked[-1].failure = "ImportError"
    waiting.tick()
    assert waiting.screen.texts("The computer could not make a puzzle.")
    waiting.click("all right")
    assert showing(waiting) == "PathScene" and not waiting.screen.sprites(ROBOT)
