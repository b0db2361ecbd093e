"""Which marks the room shows: the gold pad, the one route, and Bello's reach."""

import pygame

from minz_game.ai.hint import Hint
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveCat, Roll
from minz_game.ui.paint.palette import GOLD
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom
from tests.ui.stories import Prompter, centre, play, trio
from tests.ui.table import team
from tests.ui.table.test_walking import CHILD, THREE


def room(watcher):
    return SeenRoom(watcher.screen)


def rest_on(watcher, square):
    watcher.point_at(centre(watcher, square))
    watcher.tick(0.4)


def test_the_gold_pad_follows_a_count_and_is_gone_while_a_piece_runs_or_is_caught(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, THREE, CHILD)
    watcher.click("f6")
    watcher.tick(1)
    assert room(watcher).squares("mark-mover") == ["f6"]
    play(watcher, stories.ADA_HAS_EATEN)
    watcher.click("d2")
    assert not any(frame.sprites("mark-mover") for frame in watcher.film(1.2, 0.3))


def test_while_the_dice_tumble_to_the_circle_the_gold_pad_stays_under_the_cat(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, stories.COCO_TO_ROLL, trio(real_dice=True))
    stories.roll(watcher, "circle", 1)
    assert room(watcher).squares("mark-mover") == ["f3"]


def test_bellos_reach_moves_with_his_own_route_and_not_with_a_cats(watch):
    watcher = watch(show_dog_reach=True)
    for actions, end, moves in ((THREE, "h6", False), (stories.ADA_HAS_EATEN, "f4", True)):
        play(watcher, actions)
        rest_on(watcher, "i2")
        before = room(watcher).squares("mark-reach")
        rest_on(watcher, end)
        assert (room(watcher).squares("mark-reach") != before) == moves


def test_the_pointer_swaps_neither_a_hints_route_nor_one_being_followed_but_the_keys_do(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    route = ["e6", "f6", "g6", "h6"]
    play(watcher, THREE)
    watcher.click("hint")
    thinker.answer(watcher, Hint(MoveCat("h6"), None))
    rest_on(watcher, "g5")
    assert room(watcher).ribbon("maunz") == route
    watcher.tab_to("g5")
    assert "g5" in room(watcher).ribbon("maunz")
    watcher.tab_to("menu")
    assert room(watcher).ribbon("maunz") == route
    play(watcher, THREE)
    rest_on(watcher, "h6")
    watcher.click("f6")
    rest_on(watcher, "g5")
    assert room(watcher).ribbon("maunz") == route


def test_a_route_outlasts_a_short_slip_of_the_pointer(watcher):
    play(watcher, THREE)
    rest_on(watcher, "h6")
    watcher.tick(2)
    rest_on(watcher, "i2")
    assert room(watcher).ribbon("maunz") == ["e6", "f6", "g6", "h6"]


def test_with_the_keys_a_near_mark_on_a_hints_route_is_a_whole_move(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    session = play(watcher, THREE)
    watcher.click("hint")
    thinker.answer(watcher, Hint(MoveCat("h6"), None))
    watcher.tab_to("f6")
    watcher.press(pygame.K_RETURN)
    assert session.game.actions[-1] == MoveCat("f6")


def test_a_child_who_counts_is_led_along_a_hint_by_enter_step_by_step(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    play(watcher, THREE, CHILD)
    watcher.click("hint")
    thinker.answer(watcher, Hint(MoveCat("h6"), None))
    assert sorted(room(watcher).steps) == [(1, "f6"), (2, "g6"), (3, "h6")]
    for square in ("f6", "g6", "h6"):
        watcher.press(pygame.K_RETURN)
        assert room(watcher).pieces["maunz"] == square


def test_pointing_at_a_step_off_the_drawn_route_puts_the_route_away(watch):
    watcher = watch(thinker=(thinker := Prompter()))
    play(watcher, THREE, CHILD)
    watcher.click("hint")
    thinker.answer(watcher, Hint(MoveCat("h6"), None))
    watcher.point_at(centre(watcher, "d6"))
    assert "h6" not in room(watcher).ribbon("maunz")


def test_bellos_trail_is_the_way_that_he_was_led(watcher):
    before = *stories.OPENING, Roll(1, 3), MoveCat("f6")
    for way in (("e4", "e5", "f5"), ("e4", "f4", "f5")):
        play(watcher, before)
        rest_on(watcher, "g4")
        for square in way:
            watcher.click(centre(watcher, square))
        assert room(watcher).trail("dog") == ["d4", *way]


def test_bellos_answer_stays_while_a_child_follows_the_numbers(watcher):
    team.play(watcher, team.ZOE_TO_WALK)
    rest_on(watcher, "g6")
    end = room(watcher).squares("mark-dog-ends")
    rest_on(watcher, "g5")
    assert room(watcher).squares("mark-dog-ends") == end != []


def test_bellos_answer_is_to_the_move_or_the_place_for_the_bowl_that_is_pointed_at(watcher):
    team.play(watcher, team.ZOE_TO_WALK)
    ends = set()
    for square in ("g2", "g6"):
        rest_on(watcher, square)
        ends |= set(room(watcher).squares("mark-dog-ends"))
    assert len(ends) == 2
    team.play(watcher, (Roll(5, 1), MoveCat("f5"), Roll("circle", 2)), (team.ZOE,))
    rest_on(watcher, watcher.paw_key)
    assert room(watcher).squares("mark-dog-ends")


def test_bello_has_no_gold_pad_while_he_takes_his_fish(watch):
    watcher = watch(speed=Speed.NORMAL)
    team.play(watcher, team.ZOE_TO_WALK, (team.BIG_ZOE, team.PAPA))
    watcher.click("f5")
    catch = [frame for frame in watcher.film(1.8, 0.3) if frame.sprites("cat-minz-startled")]
    assert catch
    assert not any(frame.sprites("mark-mover") for frame in catch)


def test_only_the_keys_draw_a_ring_round_a_mark(watcher):
    play(watcher, THREE)
    rest_on(watcher, "h6")
    assert room(watcher).frames(GOLD) == []
    watcher.tab_to("g5")
    assert room(watcher).frames(GOLD) == ["g5"]


def test_in_mid_count_a_far_mark_shows_its_route_as_soon_as_it_is_pointed_at(watcher):
    play(watcher, THREE, CHILD)
    watcher.click("f6")
    watcher.point_at("h6")
    assert room(watcher).ribbon("maunz") == ["e6", "f6", "g6", "h6"]
