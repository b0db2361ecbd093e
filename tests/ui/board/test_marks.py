"""The marks on the room: where one may go, by which way, and what Bello can do."""

import pygame

from minz_game.rules.actions import MoveBowl, MoveCat, MoveDog, Roll
from minz_game.rules.house_rules import HouseRules
from minz_game.ui.paint.palette import GOLD
from tests.ui import stories
from tests.ui.senses.reading import COLOURS, SeenRoom
from tests.ui.stories import play


def room_after(watcher, actions, pointing_at=None):
    play(watcher, actions)
    if pointing_at:
        watcher.point_at(SeenRoom(watcher.screen).at(pointing_at))
    return SeenRoom(watcher.screen)


def test_paws_in_the_movers_colour_mark_its_moves_and_a_fish_the_one_that_feeds(watcher):
    room = room_after(watcher, stories.ADA_TO_WALK)
    assert room.squares("mark-paw-*") == room.squares("mark-paw-maunz") == ["d6", "e5", "f6"]
    assert room.squares("mark-fish") == ["e7"]


def test_a_square_with_another_cat_on_it_is_marked_over_that_cat(watcher):
    room = room_after(watcher, (*stories.OPENING[:9], Roll(3, 1)))
    assert room.squares("mark-paw-hugo") == ["c2", "d3", "e4", "f3", "g2"]
    assert room.sight.above(room.sight.sprite("cat-coco")).within(room.box("f3")).names("mark-*")


def test_bellos_moves_have_his_paw_and_a_catch_is_golden(watcher):
    room = room_after(watcher, stories.ADA_HAS_EATEN)
    assert room.squares("mark-paw-*") == ["c3", "d6", "e3", "e5", "f4"]
    assert set(room.sight.names("mark-paw-*")) == {"mark-paw-dog"}
    assert [room.square(card.at) for card in room.sight.cards(GOLD)] == ["d2"]


def test_the_circle_lights_the_floor_that_the_bowl_may_go_to_and_marks_three_places(watcher):
    room = room_after(watcher, stories.COCO_HAS_THE_CIRCLE)
    floor = {f"{column}{row}" for column in "abcdefghi" for row in range(2, 9)}
    furniture = {"a5", "b5", "a6", "b6", "b4", "c5", "b7", "d6", "e2", "i8"}
    allowed = floor - furniture - {"e7", "f3", "d2", "e8"}
    light = [card.rect for card in room.sight.cards("#FFF1B8")]
    assert {sq for sq in floor if any(r.collidepoint(room.at(sq)) for r in light)} == allowed
    assert allowed <= watcher.widgets.keys()
    assert room.squares("mark-place") == ["c3", "e5", "h2"]
    assert watcher.paw_key == "h2"


def test_a_caught_cat_is_offered_the_sofa_and_the_armchair(watcher):
    room = room_after(watcher, stories.HUGO_IS_CAUGHT)
    assert room.frames(GOLD) == ["armchair", "sofa"]
    homes = room.sight.sprites("mark-home")
    assert sorted(room.nearest(home, "e1", "j8", "d2") for home in homes) == ["e1", "j8"]


def test_the_arrow_to_the_sofa_is_not_on_the_cat_that_sits_there(watcher):
    ada_walks = Roll(3, 1), MoveCat("e4"), MoveDog("e6")
    coco_catches_her = Roll(1, 2), MoveCat("e2"), MoveDog("e4")
    sight = room_after(watcher, (*stories.START, *ada_walks, *coco_catches_her)).sight
    hugo = sight.sprite("cat-hugo").rect
    assert [home.rect.colliderect(hugo) for home in sight.sprites("mark-home")] == [False, False]


def test_nothing_is_marked_before_the_roll(watcher):
    assert room_after(watcher, stories.OPENING).sight.names("mark-*") == ["mark-mover"]


def test_a_gold_pad_lies_under_the_animal_whose_turn_it_is_and_keeps_to_its_square(watcher):
    for actions, square in (
        (stories.ADA_TO_WALK, "e6"),
        (stories.ADA_HAS_EATEN, "d4"),
        (stories.COCO_TO_ROLL, "f3"),
        (stories.COCO_HAS_THE_CIRCLE, "f3"),
        (stories.ZOE_TO_ROLL, "j8"),
    ):
        room = room_after(watcher, actions)
        assert room.box(square).inflate(2, 2).contains(room.sight.sprite("mark-mover").rect)
    assert room.sight.above(room.sight.sprite("mark-mover")).sprites("armchair")


def test_pointing_at_a_move_counts_its_steps_along_a_ribbon(watcher):
    room = room_after(watcher, (*stories.OPENING, Roll(3, 1)), pointing_at="h6")
    assert room.steps == [(1, "f6"), (2, "g6"), (3, "h6")]
    assert room.ribbon("maunz") == ["e6", "f6", "g6", "h6"]
    assert room.frames(COLOURS["maunz"]) == ["h6"]


def test_a_route_off_the_sofa_counts_the_mat_as_its_first_step(watcher):
    room = room_after(watcher, (*stories.OPENING[:6], Roll(3, 1)), pointing_at="g2")
    assert room.steps == [(1, "e2"), (2, "f2"), (3, "g2")]
    assert room.ribbon("coco") == ["e1", "e2", "f2", "g2"]


def test_bellos_route_is_brown(watcher):
    room = room_after(watcher, stories.ADA_HAS_EATEN, pointing_at="d2")
    assert room.steps == [(1, "d3"), (2, "d2")]
    assert (room.ribbon("dog"), room.ribbon("maunz")) == (["d2", "d3", "d4"], [])


def test_the_keyboards_ring_is_on_the_move_that_enter_makes(watcher):
    play(watcher, stories.ADA_TO_WALK)
    watcher.press(pygame.K_LEFT)
    assert SeenRoom(watcher.screen).frames(GOLD) == ["f6"]
    watcher.press(pygame.K_RETURN)
    assert SeenRoom(watcher.screen).pieces["maunz"] == "f6"


def test_faint_trails_show_which_way_the_last_turn_went(watcher):
    room = room_after(watcher, stories.OPENING[:9])
    assert room.trail("dog") == ["d7", "d6", "d5"]
    assert (room.trail("coco")[:2], room.trail("coco")[-1]) == (["e1", "e2"], "f3")
    assert room.trail("maunz") == room.trail("hugo") == []


def test_the_cats_that_bello_can_catch_with_this_roll_are_marked(watcher):
    # Three steps also reach the mover's own cat, which he may not catch.
    for dog, threatened in ((1, []), (2, ["d2"]), (3, ["f3"])):
        room = room_after(
            watcher, (*stories.OPENING, Roll(1, dog), MoveCat("f6" if dog < 3 else "e5"))
        )
        assert room.squares("mark-threat") == room.beside("face-dog") == threatened
    assert room_after(watcher, stories.HUGO_IS_CAUGHT).squares("mark-threat") == []


def test_no_catch_shows_while_the_cat_is_still_to_move(watcher):
    room = room_after(watcher, stories.ADA_TO_WALK)
    assert room.squares("mark-threat") == room.beside("face-dog") == []


def test_the_last_turns_trails_make_way_for_the_choices(watcher):
    assert room_after(watcher, stories.OPENING).trail("dog")
    for actions in (stories.ADA_TO_WALK, stories.ADA_HAS_EATEN, stories.HUGO_IS_CAUGHT):
        room = room_after(watcher, actions)
        assert room.trail("dog") == room.trail("hugo") == room.trail("maunz") == []


def test_bellos_reach_is_every_square_that_some_roll_ends_on(watch):
    reach = {2: "abcdefgh", 3: "abcdefghi", 4: "acefghi", 5: "defghi", 6: "cdefgh", 7: "cdefg"}
    reach[8] = "bcdf"
    room = room_after(watch(show_dog_reach=True), stories.OPENING)
    squares = sorted(f"{column}{row}" for row, columns in reach.items() for column in columns)
    assert room.squares("mark-reach") == squares


def test_pointing_at_bellos_move_shows_his_reach_from_there(watch):
    room = room_after(watch(show_dog_reach=True), stories.ADA_HAS_EATEN, pointing_at="f4")
    assert {"d4", "i2"} <= set(room.squares("mark-reach"))
    assert not {"f4", "b8"} & set(room.squares("mark-reach"))


def test_every_cat_that_bello_can_catch_is_marked_when_there_are_two(watcher):
    setup = stories.trio(house_rules=HouseRules(dog_stops_early=True))
    play(watcher, (*stories.OPENING, Roll(1, 3), MoveCat("f6")), setup)
    room = SeenRoom(watcher.screen)
    assert room.squares("mark-threat") == room.beside("face-dog") == ["d2", "f3"]


def test_of_the_two_seats_the_one_that_is_pointed_at_takes_the_movers_colour(watcher):
    room = room_after(watcher, stories.HUGO_IS_CAUGHT, pointing_at="j8")
    assert (room.frames(COLOURS["maunz"]), room.frames(GOLD)) == (["armchair"], ["sofa"])


def test_a_fish_on_a_chair_leaves_the_chair_in_view(watcher):
    to_c3 = Roll(4, 1), MoveCat("c3"), MoveDog("d7")
    bowl_to_c4 = Roll("circle", 1), MoveBowl("c4"), MoveDog("d8")
    stories.stage(watcher, *to_c3, *bowl_to_c4, Roll(2, 1))
    room = SeenRoom(watcher.screen)
    widths = {room.square(each.at): each.rect.w for each in room.sight.sprites("mark-fish")}
    assert widths["b4"] < 0.7 * room.cell < widths["d4"]
