"""A click on the scenery is answered, and is nothing more."""

from dataclasses import replace

import pygame
import pytest

from minz_game.presentation.looks import Look
from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import MoveCat, MoveDog, Roll
from minz_game.storage.formats.rooms import living_room
from minz_game.ui.board.furnishing import furnishing_of
from minz_game.ui.scenery.stirring import ANSWER_SECONDS
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom

# Ada's marks lie along the back wall, right under the things that stand there.
UNDER_THE_WALL = *stories.START, Roll(3, 1)
# Bello may catch Ada's cat at c2, whose head is in front of the lamp.
HEAD_BEFORE_THE_LAMP = *UNDER_THE_WALL, MoveCat("c2"), MoveDog("d5"), Roll(1, 4), MoveCat("e2")
MOMENTS = (
    stories.OPENING,
    UNDER_THE_WALL,
    stories.ADA_HAS_EATEN,
    stories.HUGO_IS_CAUGHT,
    stories.COCO_HAS_THE_CIRCLE,
)


def play(puppet, actions, look=Look.LIVING_ROOM):
    board = living_room() if look is Look.LIVING_ROOM else replace(living_room(), look=look)
    return stories.play(puppet, actions, replace(stories.trio(), board=board))


def things(puppet):
    """Each thing in the room, with the point at its middle."""
    view = puppet.scene.table.view
    return [(each.thing, view.point(each.centre)) for each in furnishing_of(view.plan).things]


def pixels(puppet):
    return pygame.image.tobytes(puppet.picture(), "RGB")


@pytest.mark.parametrize("look", Look)
def test_no_click_on_a_thing_changes_the_game_or_is_wrong(watcher, look):
    for actions in MOMENTS:
        session = play(watcher, actions, look)
        before, reach = session.game, 0.2 * watcher.scene.table.view.cell
        for thing, (x, y) in things(watcher):
            for at in ((x, y), (x - reach, y - reach), (x + reach, y - reach)):
                watcher.played.clear()
                watcher.scene.attention.reset()
                watcher.click(at)
                assert watcher.heard == [thing.sound]
                assert not watcher.scene.attention.is_pointing
        assert session.game == before


@pytest.mark.parametrize("look", Look)
def test_with_reduced_motion_each_thing_answers_with_one_still_picture(watch, look):
    watcher = watch(reduced_motion=True, size=(480, 360))
    play(watcher, stories.OPENING, look)
    for thing, at in things(watcher):
        watcher.scene.attention.reset()
        at_rest = pixels(watcher)
        watcher.click(at)
        answer = pixels(watcher)
        watcher.tick(ANSWER_SECONDS / 2)
        assert pixels(watcher) == answer != at_rest, thing.layers[0].sprite
        watcher.tick(ANSWER_SECONDS / 2)
        assert pixels(watcher) == at_rest


def test_the_teapot_steams_beneath_the_marks_and_the_room_comes_to_rest(watcher):
    play(watcher, UNDER_THE_WALL)
    watcher.wait(60)
    watcher.click(watcher.screen.sprite("teapot").at)
    heights = []
    for frame in watcher.film(0.9, every=0.3):
        steam = frame.sprites("steam")[0]
        heights.append(steam.at.y)
        marks = frame.sprites("mark-paw-*")
        assert marks
        assert all(frame.things.index(mark) > frame.things.index(steam) for mark in marks)
    assert heights[0] > heights[1] > heights[2]
    watcher.wait(60)
    assert not watcher.screen.sprites("steam")
    assert not watcher.app.is_moving


def test_a_cats_head_in_front_of_a_thing_is_still_the_cat(watcher):
    session = play(watcher, HEAD_BEFORE_THE_LAMP)
    room = SeenRoom(watcher.screen)
    x, y = room.box("c2").midtop
    watcher.click((x, y - 0.15 * room.cell))
    assert session.game.actions[-1] == MoveDog("c2")


def test_a_waiting_cat_purrs_and_bello_wags(watcher):
    session = play(watcher, stories.ADA_TO_WALK)
    before, room = session.game, SeenRoom(watcher.screen)
    watcher.played.clear()
    watcher.click(room.at("f3"))
    watcher.click(room.at("d4"))
    assert watcher.heard == ["purr", "pant"]
    frames = [SeenRoom(frame).sight for frame in watcher.film(0.6, every=0.1)]
    assert all(frame.sprites("cat-coco-asleep") for frame in frames)
    assert {frame.sprite("dog*").name for frame in frames} == {"dog", "dog-wagging"}
    watcher.wait(ANSWER_SECONDS)
    assert SeenRoom(watcher.screen).sight.names("cat-coco*", "dog*") == ["cat-coco", "dog"]
    assert session.game == before


def test_a_thing_answers_while_a_cat_hops_and_does_not_hurry_it(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, UNDER_THE_WALL)
    lamp = watcher.screen.sprite("lamp").at
    watcher.click("g2")
    watcher.click(lamp)
    watcher.wait(0.3)
    assert "switch" in watcher.heard
    assert watcher.screen.sprites("lamp-lit")
    assert watcher.scene.table.is_animating


def test_a_muted_thing_answers_in_silence(watch):
    watcher = watch(muted=True)
    play(watcher, stories.OPENING)
    watcher.click(watcher.screen.sprite("lamp").at)
    assert watcher.film(0.3, every=0.3)[0].sprites("lamp-lit")
    assert watcher.heard == []


def test_things_answer_in_a_lesson(watcher):
    watcher.click("door")
    watcher.click("tutorial")
    thing, at = things(watcher)[0]
    watcher.played.clear()
    watcher.click(at)
    assert watcher.heard == [thing.sound]


@pytest.mark.parametrize(
    ("sprite", "sound", "answer"),
    [
        ("lamp", "switch", "lamp-lit"),
        ("mouse-hole", "squeak", "mouse-hole-mouse"),
        ("window-panes", "swish", "window-robin"),
        ("clock-face", "ding-dong", "notes"),
    ],
)
def test_the_results_parlour_answers_and_changes_nothing(watcher, sprite, sound, answer):
    stories.play(watcher, stories.MINZ_HAS_WON, stories.DUEL)
    watcher.tick(10)
    settings = watcher.context.settings
    watcher.played.clear()
    watcher.click(watcher.screen.sprite(sprite).at)
    assert watcher.heard == [sound]
    assert watcher.film(0.5, every=0.5)[0].sprites(answer)
    assert not watcher.film(ANSWER_SECONDS, every=ANSWER_SECONDS)[0].sprites(answer)
    assert not watcher.app.is_moving
    assert watcher.context.settings == settings
