"""Counting the steps, and following a drawn route: what is seen, heard and saved."""

import pygame
import pytest

from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveBowl, MoveCat, MoveDog, Roll
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.state import Phase
from minz_game.ui.kit.attention import paw_box
from minz_game.words.narration.line import number
from tests.ui import stories
from tests.ui.senses.reading import COLOURS, SeenRoom
from tests.ui.stories import centre, play, trio, with_seat

CHILD = trio(with_seat(0, small_child=True))
# Ada's Maunz is on e6.
THREE = *stories.OPENING, Roll(3, 1)
FOUR_ON_THE_SOFA = *stories.START, Roll(4, 1)


def counted(puppet):
    return [count for line in puppet.said for count in range(1, 7) if line == number(count)]


def made(session, before):
    return session.game.actions[len(before) :]


def click_all(puppet, *squares):
    for square in squares:
        puppet.click(centre(puppet, square))


def test_a_child_walks_square_by_square_and_only_the_last_step_makes_the_move(watcher):
    session = play(watcher, THREE, CHILD)
    assert sorted(SeenRoom(watcher.screen).steps) == [(1, "d6"), (1, "e5"), (1, "f6")]
    click_all(watcher, "f6", "g6")
    room = SeenRoom(watcher.screen)
    assert (room.pieces["maunz"], room.ribbon("maunz")) == ("g6", ["e6", "f6", "g6"])
    assert room.squares("mark-paw-*") == ["g5", "g7", "h6"]
    assert made(session, THREE) == ()
    click_all(watcher, "g5")
    assert made(session, THREE) == (MoveCat("g5"),)
    assert counted(watcher) == [1, 2, 3]


def test_a_seat_that_is_handed_over_in_mid_count_counts_again_once_it_is_back(watcher):
    session = play(watcher, THREE, CHILD)
    click_all(watcher, "f6")
    for click in ("menu", "door", "maunz computer", "back", "continue"):
        watcher.click(click)
    watcher.wait_for_prompt()
    assert isinstance(made(session, THREE)[0], MoveCat)
    for click in ("menu", "door", "maunz person", "back", "continue"):
        watcher.click(click)
    while session.game.cursor > len(THREE):
        watcher.click("undo")
        if watcher.scene_name == "message":
            watcher.click("yes")
    room = SeenRoom(watcher.screen)
    assert room.pieces["maunz"] == "e6"
    assert sorted(room.steps) == [(1, "d6"), (1, "e5"), (1, "f6")]


def test_quick_steps_are_all_taken_and_none_is_hopped_twice(watch):
    watcher = watch(speed=Speed.NORMAL)
    session = play(watcher, THREE, CHILD)
    click_all(watcher, "f6", "g6", "g5")
    assert made(session, THREE) == (MoveCat("g5"),)
    watcher.wait(3)
    assert [sound for sound in watcher.heard if "step" in sound] == ["step-1", "step-2", "step-3"]
    assert counted(watcher) == [1, 2, 3]


def test_a_far_mark_goes_straight_there_and_the_count_goes_on(watch):
    watcher = watch(speed=Speed.NORMAL)
    session = play(watcher, THREE, CHILD)
    click_all(watcher, "f6", "h6")
    watcher.wait(3)
    assert (made(session, THREE), counted(watcher)) == ((MoveCat("h6"),), [1, 2, 3])


@pytest.mark.parametrize(
    "back",
    [
        lambda puppet: click_all(puppet, "f6"),
        lambda puppet: puppet.click("undo"),
        lambda puppet: puppet.press(pygame.K_BACKSPACE),
    ],
    ids=["arrow", "undo", "backspace"],
)
def test_a_step_can_be_taken_back(watcher, back):
    session = play(watcher, THREE, CHILD)
    click_all(watcher, "f6", "g6")
    assert SeenRoom(watcher.screen).squares("icon-undo") == ["f6"]
    back(watcher)
    assert SeenRoom(watcher.screen).pieces["maunz"] == "f6"
    assert session.game.cursor == len(THREE)


def test_the_cat_can_be_dragged_a_step_and_then_to_the_end(puppet):
    session = play(puppet, THREE, CHILD)
    puppet.drag(centre(puppet, "e6"), centre(puppet, "f6"))
    assert (counted(puppet), made(session, THREE)) == ([1], ())
    puppet.drag(centre(puppet, "f6"), centre(puppet, "h6"))
    assert made(session, THREE) == (MoveCat("h6"),)


def test_touching_the_cats_face_is_no_step_to_the_square_behind_it(puppet):
    play(puppet, THREE, CHILD)
    puppet.click(puppet.scene.table.view.point((4.5, 4.9)))
    assert counted(puppet) == []


def test_enter_alone_counts_the_way_to_the_plain_move(puppet):
    session = play(puppet, FOUR_ON_THE_SOFA, CHILD)
    for _ in range(4):
        puppet.press(pygame.K_RETURN)
    assert (session.state.cats[0], counted(puppet)) == ("e5", [1, 2, 3, 4])


def test_the_paw_leads_on_at_once_and_all_of_it_may_be_touched(watcher):
    session = play(watcher, FOUR_ON_THE_SOFA, CHILD)
    watcher.wait(4.1)
    for square in ("e2", "e3", "e4", "e5"):
        assert SeenRoom(watcher.screen).squares("pointer") == [square]
        watcher.click(
            paw_box(watcher.widgets[square].rect, is_move=True).inflate(-4, -4).bottomright
        )
    assert (session.state.cats[0], counted(watcher)) == ("e5", [1, 2, 3, 4])


def test_the_trail_is_the_way_that_was_walked(watcher):
    for way in (("f6", "f5", "g5"), ("e5", "f5", "g5")):
        play(watcher, THREE, CHILD)
        click_all(watcher, *way, "c4")
        assert SeenRoom(watcher.screen).trail("maunz") == ["e6", *way]


def test_a_cat_that_may_stay_eats_at_a_click_and_can_still_be_dragged(puppet):
    setup = trio(house_rules=HouseRules(stay_and_eat=True))
    before = *stories.START, Roll(5, 1), MoveCat("e6"), MoveDog("d5"), Roll("circle", 1)
    before += MoveBowl("f6"), MoveDog("d4"), Roll(2, 1), MoveCat("d2"), MoveDog("c4")
    before += (Roll(1, 1),)
    for path, end in ((["e6"], "e6"), (["e6", "e7"], "e7")):
        session = play(puppet, before, setup)
        puppet.drag(centre(puppet, "e6"), *(centre(puppet, square) for square in path))
        assert made(session, before) == (MoveCat(end),)


def test_tapping_a_hints_numbers_plays_the_hinted_move(watcher):
    session = play(watcher, FOUR_ON_THE_SOFA)
    watcher.click("hint")
    watcher.tick()
    assert MoveCat("e3") in [choice.action for choice in session.prompt.choices]
    for square in ("e2", "e3", "e4", "e5"):
        assert made(session, FOUR_ON_THE_SOFA) == ()
        watcher.point_at(centre(watcher, square))
        watcher.wait(0.5)
        assert SeenRoom(watcher.screen).ribbon("maunz") == ["e1", "e2", "e3", "e4", "e5"]
        click_all(watcher, square)
    assert made(session, FOUR_ON_THE_SOFA) == (MoveCat("e5"),)


@pytest.mark.parametrize(
    ("before", "route", "move"),
    [
        (THREE, ["f6", "g6", "h6"], MoveCat("h6")),
        ((*stories.OPENING, Roll(1, 3), MoveCat("f6")), ["e4", "f4", "g4"], MoveDog("g4")),
    ],
    ids=["cat", "dog"],
)
def test_a_route_that_was_pointed_at_stays_to_be_followed(puppet, before, route, move):
    session = play(puppet, before)
    assert route[0] in puppet.widgets
    for square in reversed(route):
        puppet.point_at(centre(puppet, square))
        puppet.wait(0.5)
    click_all(puppet, *route)
    assert made(session, before) == (move,)


def test_back_at_the_start_of_a_followed_route_every_move_is_open_again(puppet):
    session = play(puppet, THREE)
    puppet.point_at("h6")
    puppet.wait(0.5)
    click_all(puppet, "f6", "e6", "f6")
    assert made(session, THREE) == (MoveCat("f6"),)


def test_a_pointer_that_only_crossed_a_far_mark_may_choose_a_near_one(puppet):
    session = play(puppet, THREE)
    for square in ("h6", "g6"):
        puppet.point_at(centre(puppet, square))
        puppet.wait(0.1)
    click_all(puppet, "f6")
    assert made(session, THREE) == (MoveCat("f6"),)


def test_a_route_is_put_away_once_the_pointer_has_left_it(watcher):
    play(watcher, THREE)
    for square, ribbon in (("h6", ["e6", "f6", "g6", "h6"]), ("i2", [])):
        watcher.point_at(centre(watcher, square))
        watcher.wait(1.2)
        assert SeenRoom(watcher.screen).ribbon("maunz") == ribbon


def test_all_of_a_catchs_bubble_catches_although_it_reaches_a_bone(watcher):
    on_e5 = *stories.OPENING, Roll(1, 2), MoveCat("e5"), MoveDog("c3")
    session = play(watcher, (*on_e5, Roll(1, 4), MoveCat("g3")))
    room = SeenRoom(watcher.screen)
    bubble = max(room.sight.sprites("mark-bubble"), key=lambda each: each.at.y)
    corner = bubble.rect.inflate(-12, -12).topright
    assert room.square(corner) in room.squares("mark-paw-dog")
    watcher.click(corner)
    assert session.state.phase is Phase.SEND_CAT


def test_bello_is_large_and_in_front_at_a_catch(watcher):
    play(watcher, stories.ADA_HAS_EATEN)
    usual = SeenRoom(watcher.screen).sight.sprite("dog")
    watcher.click("d2")
    sight = SeenRoom(watcher.screen).sight
    assert sight.sprite("dog").rect.w > 1.3 * usual.rect.w
    assert not sight.above(sight.sprite("dog")).sprites("cat-*")


def test_the_cat_in_its_rays_rolls_the_dice(puppet):
    session = play(puppet, stories.OPENING)
    click_all(puppet, "e6")
    assert session.game.cursor == len(stories.OPENING) + 1


def test_a_child_in_a_later_seat_counts_with_her_own_cat_and_in_her_own_colour(watcher):
    play(watcher, (*stories.COCO_TO_ROLL, Roll(3, 1)), trio(with_seat(1, small_child=True)))
    before = SeenRoom(watcher.screen).pieces
    click_all(watcher, "g3")
    room = SeenRoom(watcher.screen)
    assert (room.pieces, room.ribbon("coco")) == (before | {"coco": "g3"}, ["f3", "g3"])
    rings = [room.square(card.at) for card in room.sight.cards(COLOURS["coco"]) if card.line]
    assert sorted(rings) == sorted(square for step, square in room.steps if step == 2) != []
