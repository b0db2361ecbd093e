"""Pressing, dragging and just missing: what the table makes of a hand."""

import pygame
import pytest

from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveCat, Roll
from minz_game.rules.setup import PlayedBy
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom
from tests.ui.stories import centre, play, trio, with_seat
from tests.ui.table import team
from tests.ui.table.test_walking import CHILD, THREE


def pieces(watcher):
    return SeenRoom(watcher.screen).pieces


def above(watcher, square, cells):
    x, y = centre(watcher, square)
    return x, y - cells * watcher.scene.table.view.cell


def test_a_dropped_cat_lands_with_a_plop_and_does_not_walk_the_way_again(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, THREE)
    watcher.drag(centre(watcher, "e6"), centre(watcher, "h6"))
    assert {SeenRoom(frame).pieces["maunz"] for frame in watcher.film(0.4, 0.1)} == {"h6"}
    assert watcher.heard == ["plop"]
    watcher.click("c4")
    watcher.wait(0.4)
    assert watcher.heard == ["plop", "trot-1"]


def test_a_cat_that_is_dropped_beside_the_marks_goes_back_and_the_paw_helps(watcher):
    play(watcher, THREE)
    watcher.drag(centre(watcher, "e6"), centre(watcher, "i2"))
    watcher.point_at(centre(watcher, "h3"))
    assert pieces(watcher)["maunz"] == "e6"
    assert watcher.screen.sprites("pointer")


@pytest.mark.parametrize("key", [pygame.K_ESCAPE, pygame.K_RETURN])
def test_the_menu_or_a_move_by_the_keys_takes_the_piece_out_of_the_hand(watcher, key):
    play(watcher, stories.ADA_TO_WALK)
    before = pieces(watcher)
    watcher.mouse(pygame.MOUSEBUTTONDOWN, centre(watcher, "e6"))
    watcher.point_at(centre(watcher, "h6"))
    for _ in range(2 if key == pygame.K_ESCAPE else 1):
        watcher.press(key)
    watcher.point_at(centre(watcher, "h3"))
    assert pieces(watcher) == before | {"maunz": "e6" if key == pygame.K_ESCAPE else "e7"}


def test_a_second_finger_does_not_take_the_cat_from_the_first(watcher):
    play(watcher, THREE)
    watcher.finger(pygame.FINGERDOWN, 1, centre(watcher, "e6"))
    watcher.finger(pygame.FINGERMOTION, 1, centre(watcher, "g6"))
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        watcher.finger(kind, 2, centre(watcher, "g5"))
    watcher.finger(pygame.FINGERUP, 1, centre(watcher, "h6"))
    watcher.tick()
    assert pieces(watcher)["maunz"] == "h6"


def test_a_cat_that_is_wiggled_by_its_head_takes_no_step(watcher):
    play(watcher, THREE, CHILD)
    watcher.picture()
    watcher.drag(centre(watcher, "e6"), above(watcher, "e6", 0.6))
    assert pieces(watcher)["maunz"] == "e6"


def test_a_wrong_click_before_the_roll_says_no_and_rolls_nothing(watcher):
    session = play(watcher, stories.OPENING)
    watcher.click(centre(watcher, "h6"))
    assert (watcher.heard, session.state.dice) == (["nope"], None)
    assert watcher.on("dice").sprites("pointer")


@pytest.mark.parametrize("aid", ["stops_early", "helper", "small_child"])
def test_with_any_aid_the_bowl_picks_a_side_but_one_out_of_reach_is_a_wrong_click(watcher, aid):
    setup = trio(with_seat(0, **{aid: True}))
    for actions, eaten in (((*stories.START, Roll(1, 1)), 0), (THREE, 1)):
        session = play(watcher, actions, setup)
        watcher.played.clear()
        watcher.click(centre(watcher, "e8"))
        assert (session.state.eaten[0], watcher.heard == ["nope"]) == (eaten, not eaten)


def test_a_click_on_the_panel_of_the_start_rolls_or_hurries_and_strokes_nobody_under_it(watch):
    watcher = watch(speed=Speed.NORMAL)
    session = play(watcher, stories.START[:1], trio(with_seat(0, played_by=PlayedBy.EASY)))
    bello = above(watcher, "d6", 0.4)
    watcher.click(centre(watcher, "i2"))
    assert session.game.cursor == 1
    watcher.click(bello)
    assert session.game.cursor == 2
    watcher.click(bello)
    watcher.wait(0.2)
    assert session.game.cursor == 3
    assert "pant" not in watcher.heard


def test_an_animal_in_mid_move_is_not_stroked_but_one_that_waits_is(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, THREE)
    watcher.click("h6")
    watcher.click(centre(watcher, "f3"))
    assert (watcher.heard, pieces(watcher)["maunz"]) == (["purr"], "e6")
    watcher.click(centre(watcher, "e6"))
    watcher.tick(0.2)
    assert (watcher.heard, pieces(watcher)["maunz"]) == (["purr"], "h6")


def test_a_click_on_the_cat_that_eats_hurries_its_meal(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, stories.ADA_TO_WALK)
    watcher.click("e7")
    watcher.tick(0.3)
    watcher.click(centre(watcher, "e7"))
    watcher.tick(0.1)
    assert "purr" not in watcher.heard
    assert not watcher.screen.sprites("*-happy")


def test_a_stroked_cat_wakes_up_when_it_is_caught(watcher):
    play(watcher, stories.ADA_TO_WALK)
    watcher.click(centre(watcher, "d2"))
    assert watcher.heard == ["purr"]
    watcher.click("e7")
    watcher.click("d2")
    frames = [SeenRoom(frame).sight for frame in watcher.film(0.4, 0.1)]
    assert {frame.sprite("cat-hugo*").name for frame in frames} == {"cat-hugo-startled"}


def test_the_paw_does_not_come_unasked_after_a_step_or_a_long_move(watch):
    watcher = watch(speed=Speed.SLOW)
    play(watcher, THREE, CHILD)
    watcher.tick(3.5)
    watcher.click("f6")
    watcher.tick(1)
    assert not watcher.screen.sprites("pointer")
    watcher.click("h6")
    watcher.wait(4.2)
    assert not watcher.screen.sprites("pointer")
    watcher.tick(2)
    assert watcher.screen.sprites("pointer")


def test_touching_bellos_face_in_mid_route_is_no_step_to_the_square_behind_it(watcher):
    play(watcher, (*stories.OPENING, Roll(1, 3), MoveCat("f6")))
    watcher.point_at("g4")
    watcher.tick(0.4)
    watcher.click("e4")
    watcher.click(above(watcher, "e4", 0.6))
    assert pieces(watcher)["dog"] == "e4"


def test_the_head_of_a_cat_on_a_marked_square_counts_as_that_square(watcher):
    team.play(watcher, team.ZOE_TO_WALK, (team.BIG_ZOE, team.PAPA))
    watcher.click(above(watcher, "e4", 0.65))
    assert pieces(watcher)["minz"] == "e4"
