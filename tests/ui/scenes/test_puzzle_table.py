"""One puzzle: its rolls, the bulb, steps that are taken back, and how a try ends."""

import pygame
import pytest

from minz_game.play.teaching.puzzles.attempt import Help, Hint
from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveCat
from minz_game.rules.setup import Cat
from minz_game.words.narration import puzzle_lines
from tests.ui.scenes.test_puzzles import (
    CHAPTERS,
    changed_sample,
    move,
    open_puzzle,
    open_sample,
    paw_is_on,
    record,
    written,
)
from tests.ui.senses.reading import SeenRoom, bright, dice
from tests.ui.senses.sight import left_to_right
from tests.ui.stories import Prompter
from tools.families import add_person
from tools.puzzles_tour import settle, solve_by_clicks

ROBOT = "icon-computer-3"


def rolls_row(watcher):
    screen = watcher.screen
    return screen.within((0, 0, screen.area.w, 110))


def cats_square(watcher):
    return SeenRoom(watcher.screen).pieces["minz"]


def note_picture(watcher, line):
    screen = watcher.screen
    note = screen.card_under(screen.text(line.written(watcher.context.words)))
    return screen.within(note).above(note).names()


def step(watcher, square):
    watcher.click(SeenRoom(watcher.screen).at(square))
    settle(watcher)


def test_the_row_shows_each_roll_with_bello_asleep_where_he_naps_and_fades_the_used(
    watcher, tmp_path
):
    open_sample(watcher, changed_sample(tmp_path, temper="sleepy", rolls=["2 6", "4 2", "3 1"]))
    move(watcher, "a3")
    row = rolls_row(watcher)
    assert dice(row) == [("cat", 2), ("cat", 4), ("dog", 2), ("cat", 3), ("dog", 1)]
    assert left_to_right(row.sprites("dog-asleep", "die-dog"))[0].name == "dog-asleep"
    assert [die.alpha == 1 for die in row.sprites("die-cat")] == [False, True, True]


def test_with_two_cats_the_rolls_are_theirs_in_turn_and_the_players_own_cat_thinks(watch):
    watcher = watch(all_puzzles_open=True)
    add_person(watcher, Cat.LUNA)
    for click in ("puzzles", "luna person", "chapter two cats", "stone 12"):
        watcher.click(click)
    faces = rolls_row(watcher).names("face-luna", "face-minz")
    assert faces[:3] == ["face-luna", "face-minz", "face-luna"]
    assert watcher.screen.sprites("cat-luna-thinking")
    solve_by_clicks(watcher)
    assert max(watcher.screen.sprites("cat-*"), key=lambda cat: cat.at.x).name == "cat-luna-happy"


def test_a_puzzle_with_one_fish_asks_for_the_fish_and_a_grown_up_hears_nothing(watcher, tmp_path):
    open_sample(watcher, path := changed_sample(tmp_path, fish=1))
    assert watcher.listen() == []
    watcher.click("back")
    add_person(watcher, Cat.MINZ, small_child=True)
    open_sample(watcher, path)
    assert puzzle_lines.GET_THE_FISH in watcher.listen()


def test_a_solved_puzzle_is_cheered_once_when_the_last_fish_has_been_eaten(watch, tmp_path):
    watcher = watch(speed=Speed.NORMAL, narration=Narration.ALWAYS)
    open_sample(watcher, changed_sample(tmp_path, fish=1))
    watcher.click("d4")
    watcher.tick()
    assert "fanfare" not in watcher.heard and not written(watcher, puzzle_lines.SOLVED)
    settle(watcher)
    assert watcher.screen.sprites("confetti-*")
    assert note_picture(watcher, puzzle_lines.SOLVED) == ["fish"]
    assert bright(watcher, "undo", "hint") == []
    watcher.tick(2)
    assert not watcher.screen.sprites("confetti-*") and watcher.heard.count("fanfare") == 1
    assert watcher.listen()[-2:] == [puzzle_lines.SOLVED, puzzle_lines.GO_ON]


def test_with_reduced_motion_no_confetti_flies(watch, tmp_path):
    watcher = watch(reduced_motion=True)
    open_sample(watcher, changed_sample(tmp_path, fish=1))
    move(watcher, "d4")
    assert written(watcher, puzzle_lines.SOLVED) and not watcher.screen.sprites("confetti-*")


def test_a_failed_try_is_not_cheered_and_a_stray_click_shows_how_to_start_again(watcher):
    open_sample(watcher)
    move(watcher, "d4")
    assert note_picture(watcher, puzzle_lines.CAUGHT) == ["face-dog"]
    assert "fanfare" not in watcher.heard and not watcher.screen.sprites("confetti-*", "pointer")
    watcher.click((4, 700))
    assert paw_is_on(watcher, "retry")
    watcher.press(pygame.K_RETURN)
    assert cats_square(watcher) == "c3" and bright(watcher, "undo") == []


def test_only_a_puzzle_of_the_path_announces_the_parcel(watch, tmp_path):
    watcher = watch(narration=Narration.ALWAYS)
    record(watcher, CHAPTERS[Chapter.COUNTING][:3])
    open_puzzle(watcher, Chapter.COUNTING, 4)
    solve_by_clicks(watcher)
    assert watcher.listen()[-2:] == [puzzle_lines.SOLVED, puzzle_lines.PARCEL_EARNED]
    open_sample(watcher, changed_sample(tmp_path, fish=1))
    move(watcher, "d4")
    assert "go on" in watcher.widgets and "unwrap" not in watcher.widgets


def test_the_paw_shows_the_last_fish_only_with_the_last_roll(watch, tmp_path):
    watcher = watch(narration=Narration.ALWAYS)
    for fish, rolls, shows_it in (
        (1, ["2 6"], True),
        (1, ["2 6", "2 6"], False),
        (2, ["2 6"], False),
        (1, ["1 6"], False),
    ):
        open_sample(watcher, changed_sample(tmp_path, fish=fish, rolls=rolls))
        watcher.tick(5)
        assert paw_is_on(watcher, "hint") != shows_it, (fish, rolls)


def test_the_bulb_is_a_robot_while_it_thinks_and_an_impatient_enter_plays_no_move(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    open_sample(watcher)
    watcher.click("hint")
    assert not watcher.screen.sprites(ROBOT)
    watcher.click("hint")
    watcher.press(pygame.K_RETURN)
    watcher.tick(5)
    assert watcher.on("hint").names() == [ROBOT] and cats_square(watcher) == "c3"
    thinker.answer(watcher, Hint(Help.MOVE, MoveCat("a3")))
    assert not watcher.screen.sprites(ROBOT)
    watcher.press(pygame.K_RETURN)
    settle(watcher)
    assert cats_square(watcher) == "a3"


def test_the_bulb_says_so_if_the_computer_fails(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    open_sample(watcher)
    move(watcher, "hint", "hint")
    thinker.asked[-1].failure = "ImportError"
    watcher.tick()
    assert written(watcher, puzzle_lines.CANNOT_TELL)


def test_a_lesson_leads_by_the_paw_alone_with_no_robot_and_no_bulb_on_the_move(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    open_puzzle(watcher, Chapter.COUNTING, 1)
    assert not watcher.screen.sprites(ROBOT)
    thinker.answer(watcher, thinker.asked[-1].work())
    watcher.tick(5)
    assert watcher.screen.names("mark-bubble", "pointer") == ["pointer"]
    watcher.click("hint")
    assert watcher.screen.sprites("mark-bubble") and written(watcher, puzzle_lines.THIS_WAY)


def test_a_third_press_puts_the_hint_away_and_the_bulb_then_begins_again(watch):
    watcher = watch(narration=Narration.ALWAYS)
    open_sample(watcher)
    for _ in range(2):
        watcher.listen().clear()
        move(watcher, "hint")
        assert watcher.said == [puzzle_lines.WHERE_BELLO_GOES]
        move(watcher, "hint")
        assert watcher.said[-1] == puzzle_lines.THIS_WAY
        assert sorted(SeenRoom(watcher.screen).steps) == [(1, "b3"), (2, "a3")]
        watcher.click("hint")
        assert not watcher.context.narrator.is_speaking
        assert not written(watcher, puzzle_lines.THIS_WAY)
        assert not watcher.screen.sprites("mark-bubble", "mark-danger")


def test_bellos_way_that_is_shown_first_is_the_one_to_the_cat_at_a_fish(watcher):
    open_sample(watcher)
    watcher.click("hint")
    assert SeenRoom(watcher.screen).squares("mark-dog-ends") == ["d4"]


@pytest.fixture
def counting(watcher):
    """A child who counts each step, in the sample."""
    add_person(watcher, Cat.MINZ, small_child=True)
    open_sample(watcher)
    return watcher


def test_undo_takes_back_a_single_step_and_the_bulb_all_the_steps(counting):
    for button in ("undo", "hint"):
        step(counting, "b3")
        assert cats_square(counting) == "b3" and bright(counting, "undo")
        move(counting, button)
        assert cats_square(counting) == "c3" and not bright(counting, "undo")


def test_for_a_child_who_counts_the_paw_shows_the_hinted_move_step_by_step(counting):
    move(counting, "hint", "hint")
    for square in ("b3", "a3"):
        assert paw_is_on(counting, square)
        step(counting, square)
    assert cats_square(counting) == "a3" and not written(counting, puzzle_lines.THIS_WAY)


@pytest.mark.parametrize("small_child", [False, True])
def test_with_no_voice_the_paw_shows_the_bulb_to_a_small_child_only(watch, small_child):
    watcher = watch(narration=Narration.NEVER)
    add_person(watcher, Cat.MINZ, small_child=small_child)
    open_sample(watcher)
    watcher.tick(25)
    assert paw_is_on(watcher, "hint") if small_child else not watcher.screen.sprites("pointer")


def test_the_paw_keeps_away_while_the_bulb_thinks(watch):
    watcher = watch(thinker=Prompter(), narration=Narration.ALWAYS)
    open_sample(watcher)
    move(watcher, "hint")
    watcher.click("hint")
    watcher.tick(25)
    assert watcher.screen.names(ROBOT, "pointer") == [ROBOT]
