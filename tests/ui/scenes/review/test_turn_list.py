"""The list of turns, the board's letters and numbers, and a match's game played from its file."""

from dataclasses import replace

import pytest

from minz_game import play_game
from minz_game.rules.actions import MoveCat, MoveDog, Roll
from minz_game.storage.files.reading import read_game
from minz_game.storage.formats.games import game_bytes
from minz_game.ui.paint.palette import GOLD
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, dice
from tests.ui.stories import Prompter, saved


def listed(watcher, number):
    row = watcher.on(f"turn {number - 1}")
    faces = sorted(row.sprites("face-*", "fish", "bowl"), key=lambda each: each.at.x)
    words = sorted(row.texts("*"), key=lambda each: each.at.x)
    return [each.text for each in words], dice(row), [each.name for each in faces]


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_each_row_gives_the_dice_the_squares_and_what_came_of_them(review, size):
    watcher = review(size=size)
    watcher.click("turn list")
    assert listed(watcher, 4) == (
        ["4", "e7", "d2"],
        [("cat", 1), ("dog", 2)],
        ["face-maunz", "fish", "face-hugo"],
    )
    assert listed(watcher, 5) == (
        ["5", "h4", "c2"],
        [("cat", "circle"), ("dog", 1)],
        ["face-coco", "bowl"],
    )


def test_a_piece_that_did_not_move_has_a_dash(review):
    watcher = review(verdicts=(), game=saved((*stories.COCO_IS_BLOCKED, Roll(3, 1))))
    watcher.click("turn list")
    assert listed(watcher, 2)[0] == ["2", "\N{EN DASH}", "\N{EN DASH}"]


def test_a_click_on_a_row_shows_its_turn(review):
    watcher = review(turn=2)
    watcher.click("turn list")
    watcher.click("turn 3")
    assert [n for n in range(5) if watcher.on(f"turn {n}").cards(GOLD)] == [3]
    assert SeenRoom(watcher.screen).ribbon("maunz") == ["e6", "e7"]
    watcher.click("turn list")
    assert watcher.screen.texts("Turn 4 of 5")


def test_the_list_turns_its_page_to_the_turn_that_is_shown(review, tmp_path):
    states = play_game(["easy", "easy"], save=tmp_path / "match.minz")
    watcher = review(verdicts=(), game=read_game(tmp_path / "match.minz"))
    watcher.click("turn list")
    watcher.click("last")
    last = len(watcher.scene.reviewer.turns)
    assert "turn 0" not in watcher.widgets
    assert listed(watcher, last)[0][:2] == [str(last), states[-1].cats[states[-2].player]]


def test_the_letters_and_numbers_stand_in_line_with_their_squares(review):
    screen = review().screen
    square = SeenRoom(screen).box("g7")
    assert screen.text("g").at.x == pytest.approx(square.centerx, abs=2)
    assert screen.text("7").at.y == pytest.approx(square.centery, abs=2)


@pytest.mark.parametrize(
    ("person", "scene"), [("", "review"), ("bot", "review"), ("guest", "result")]
)
def test_a_finished_game_plays_from_its_start_unless_someone_sat_at_it(
    watch, tmp_path, person, scene
):
    play_game(["easy", "medium"], room="Snug bedroom", save=(path := tmp_path / "match.minz"))
    game = read_game(path)
    seats = replace(game.setup.seats[0], person=person), game.setup.seats[1]
    path.write_bytes(game_bytes(replace(game, setup=replace(game.setup, seats=seats))))
    watcher = watch(thinker=Prompter())
    watcher.drop(path)
    watcher.wait(0.6)
    assert watcher.scene_name == scene
    assert bool(watcher.screen.texts("Turn 2 of *")) == (scene == "review")


def test_a_wide_list_marks_the_weak_turn_and_the_turning_point(review):
    watcher = review(size=(1920, 720))
    watcher.click("turn list")
    signs = [watcher.on(f"turn {number}").names("icon-*") for number in range(5)]
    assert signs == [[], ["icon-hint"], [], ["icon-turning-point"], []]


def test_a_walk_to_the_armchair_is_listed_by_its_letter_and_number(review):
    actions = (
        *stories.ONE_FISH_LEFT[:2],
        *(Roll(5, 1), MoveCat("f4"), MoveDog("b5")),
        *(Roll(1, 1), MoveCat("d2"), MoveDog("c5")),
        *(Roll(1, 1), MoveCat("armchair"), MoveDog("b5")),
    )
    watcher = review(verdicts=(), game=saved(actions, stories.DUEL))
    watcher.click("turn list")
    assert listed(watcher, 3)[0] == ["3", "f5", "b5"]
