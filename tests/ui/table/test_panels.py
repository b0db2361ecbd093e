"""Whose turn it is, the dice, and the fish that are left."""

import pytest
from pygame import FRect, Vector2

from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveDog, Roll
from minz_game.rules.setup import PlayedBy
from minz_game.ui.paint.palette import GOLD, LIT, PANEL
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, dice, is_ticked, number_in
from tests.ui.stories import play, roll, trio


def mover(watcher):
    """The panel with the dice."""
    screen = watcher.screen
    return screen.within(screen.card_under(screen.sprites("die-*")[-1]))


def tray(watcher, animal):
    panel = mover(watcher)
    die = panel.sprite(f"die-{animal}")
    return panel.within(FRect(panel.area.x, die.at.y - 60, panel.area.w, 120))


def larder(watcher):
    screen = watcher.screen
    return screen.within(max(screen.cards(PANEL), key=lambda card: card.at.x))


def test_the_dice_wait_under_the_movers_face(watcher):
    for actions, cat in ((stories.OPENING, "maunz"), (stories.ZOE_TO_ROLL, "hugo")):
        play(watcher, actions)
        assert mover(watcher).names("face-*") == [f"face-{cat}"]


def test_each_die_shows_the_pips_that_were_rolled(watcher):
    for cat, dog in ((1, 6), (2, 5), (3, 4), (4, 3), (5, 2), ("circle", 1)):
        play(watcher, (*stories.OPENING, Roll(cat, dog)))
        assert dice(mover(watcher)) == [("cat", cat), ("dog", dog)]


def test_each_die_lies_beside_the_piece_that_it_moves(watcher):
    play(watcher, (*stories.ZOE_TO_ROLL, Roll(2, 1)))
    assert tray(watcher, "cat").names("face-*", "bowl") == ["face-hugo"]
    assert tray(watcher, "dog").names("face-*", "bowl") == ["face-dog"]
    play(watcher, stories.COCO_HAS_THE_CIRCLE)
    assert tray(watcher, "cat").names("face-*", "bowl") == ["bowl"]


def test_the_die_in_use_is_lit(watcher):
    for actions, in_use in (
        (stories.ADA_TO_WALK, "cat"),
        (stories.ADA_HAS_EATEN, "dog"),
        (stories.COCO_HAS_THE_CIRCLE, "cat"),
    ):
        play(watcher, actions)
        assert [each for each in ("cat", "dog") if tray(watcher, each).cards(LIT)] == [in_use]


def test_the_panel_shows_which_cat_is_to_be_sent_home(watcher):
    play(watcher, stories.HUGO_IS_CAUGHT)
    assert mover(watcher).names("*-startled", "mark-*") == ["face-hugo-startled", "mark-home"]


def test_of_two_caught_cats_the_panel_shows_the_one_that_the_next_click_sends(watcher):
    play(watcher, (*stories.TWO_TO_CATCH, MoveDog("d2")))
    for cat, seat in (("coco", "armchair"), ("hugo", "sofa")):
        assert mover(watcher).names("*-startled") == [f"face-{cat}-startled"]
        watcher.click(seat)
        assert SeenRoom(watcher.screen).pieces[cat] == seat


def test_the_dice_invite_a_person_to_roll_but_not_a_computer(watch):
    watcher = watch(speed=Speed.SLOW)
    play(watcher, stories.OPENING)
    assert mover(watcher).cards(GOLD)
    assert mover(watcher).sprites("icon-play")
    play(watcher, stories.OPENING, trio(stories.with_seat(0, played_by=PlayedBy.EASY)))
    assert not mover(watcher).cards(GOLD)
    assert not mover(watcher).sprites("icon-play")


def test_the_fish_that_are_left_are_counted_and_the_eaten_ones_are_bones(watcher):
    for actions, setup, left, eaten in (
        (stories.OPENING, None, 16, 0),
        (stories.ADA_HAS_EATEN, None, 15, 1),
        (stories.ONE_FISH_LEFT, stories.DUEL, 1, 5),
    ):
        play(watcher, actions, setup)
        panel = larder(watcher)
        in_the_bowl = panel.within(panel.sprite("bowl").rect.inflate(0, 30).move(0, -15)).sprites(
            "fish"
        )
        assert number_in(panel) == left
        assert len(panel.sprites("fish")) - len(in_the_bowl) == left
        assert len(panel.sprites("fish-eaten")) == eaten
        assert len(in_the_bowl) == min(left, 3)


def test_the_last_fish_can_be_counted_in_the_bowl_in_the_room(watcher):
    for actions, fish in ((2, 6), (11, 3), (14, 2), (17, 1)):
        play(watcher, stories.ONE_FISH_LEFT[:actions], stories.DUEL)
        room = SeenRoom(watcher.screen)
        assert len(room.sight.sprites("fish")) == fish
        assert all(
            each.at.distance_to(Vector2(room.at("d3"))) < room.cell / 2
            for each in room.sight.sprites("fish")
        )


def test_with_real_dice_each_face_to_click_shows_what_it_enters(watcher):
    play(watcher, stories.OPENING, trio(real_dice=True))
    faces = [("cat", face) for face in (1, 2, 3, 4, 5, "circle")]
    faces += [("dog", face) for face in (1, 2, 3, 4, 5, 6)]
    for animal, face in faces:
        assert dice(watcher.on(f"{animal} {face}"))[-1] == (animal, face)
    roll(watcher, 2, 5)
    assert dice(mover(watcher)) == [("cat", 2), ("dog", 5)]


def test_with_real_dice_the_face_that_was_clicked_is_ticked_until_the_roll_is_made(watcher):
    play(watcher, stories.OPENING, trio(real_dice=True))
    faces = "cat 3", "cat 4", "dog 4"
    watcher.click("cat 4")
    assert [face for face in faces if is_ticked(watcher.on(face))] == ["cat 4"]
    watcher.click("dog 1")
    watcher.click("undo")
    assert [face for face in faces if is_ticked(watcher.on(face))] == []


def test_one_die_waits_for_the_roll_for_the_start_and_two_for_a_turn(watcher):
    for actions, waiting in (((), ["die-dog"]), (stories.START, ["die-cat", "die-dog"])):
        play(watcher, actions)
        assert mover(watcher).names("die-*") == waiting


@pytest.mark.parametrize("size", [(1280, 720), (800, 600)])
def test_the_faces_to_click_hide_nothing_and_the_die_still_to_enter_is_lit(watch, size):
    watcher = watch(size=size)
    play(watcher, stories.OPENING, trio(real_dice=True))
    faces = [widget.rect for widget in watcher.widgets.values() if widget.is_move]
    others = watcher.screen.sprites("floor-*", "cat-*", "dog", "fish")
    assert not [each for each in others if each.rect.collidelist(faces) >= 0]
    for animal in ("cat", "dog"):
        (lit,) = mover(watcher).cards(LIT)
        assert set(watcher.screen.within(lit).names("die-*")) == {f"die-{animal}"}
        watcher.click(f"{animal} 2")


def test_with_real_dice_the_start_asks_for_the_brown_die_alone(watcher):
    play(watcher, (), trio(real_dice=True))
    assert dice(watcher.screen) == [("dog", face) for face in range(1, 7)]


def test_with_real_dice_a_wrong_face_can_be_put_right_and_either_die_may_come_first(watcher):
    play(watcher, stories.ZOE_TO_ROLL, trio(real_dice=True))
    for face in ("dog 6", "dog 2", "cat 1"):
        watcher.click(face)
    assert dice(mover(watcher)) == [("cat", 1), ("dog", 2)]
