"""Building, saving and changing rooms by clicks."""

import json

import pygame
import pytest

from minz_game.play.family.draft import BARE
from minz_game.rules.board import Board
from minz_game.rules.room_checks import RoomFault
from minz_game.storage.files.rooms import all_rooms, room_by_key, save_room
from minz_game.storage.formats.rooms import room_bytes
from minz_game.ui.kit.destinations import ToEditor
from tests.storage.faults import read_only_disk
from tests.ui.senses.reading import SeenRoom
from tests.ui.stories import shorten_games
from tools.puppet import Puppet


def open_editor(puppet):
    puppet.click("rooms")
    puppet.click("build")


def finish_review(puppet):
    while not puppet.scene.reviewer.is_complete:
        puppet.tick()


def test_a_room_built_by_clicks_is_saved_played_and_reviewed(puppet):
    shorten_games(puppet)
    open_editor(puppet)
    for key in ("minus 0", "minus 1", "armchair", "g4", "armchair exit", "g3"):
        puppet.click(key)
    for key in ("bowl", "b5", "chair", "b3", "dining table", "name"):
        puppet.click(key)
    puppet.type("../Attic")
    puppet.drag(*(puppet.widgets[square].rect.center for square in ("a3", "a4")))
    puppet.click("save and play")
    built = puppet.scene.session.game.setup.board
    assert built.rows == ("##SSS##", "...s...", "Tc....a", "T...r.A", ".B.....")
    assert room_by_key(puppet.household.folders, puppet.context.settings.room).board == built
    assert built.name == "../Attic"

    puppet.play_to_the_end()
    winners = puppet.scene.session.state.winners
    puppet.click("review")
    finish_review(puppet)
    last = puppet.scene.reviewer.verdicts[-1].after
    assert tuple(player for player, share in enumerate(last) if share) == winners


def test_problems_are_marked_as_they_arise_and_undo_takes_back_a_stroke(puppet):
    open_editor(puppet)
    puppet.click("wall")
    puppet.drag(*(puppet.widgets[square].rect.center for square in ("b2", "b3", "a3")))
    [problem] = puppet.scene.draft.problems
    assert (problem.fault, problem.cells) == (RoomFault.CAT_CANNOT_REACH, ((0, 1),))
    puppet.click("save")
    assert puppet.scene_name == "editor"
    puppet.press(pygame.K_z, pygame.KMOD_CTRL)
    assert not puppet.scene.draft.problems
    assert not puppet.scene.draft.can_undo


def test_a_half_built_room_survives_quitting(tmp_path):
    with Puppet(tmp_path) as puppet:
        open_editor(puppet)
        puppet.click("d2")
        half_built = puppet.scene.draft.board
        assert puppet.scene.draft.problems
    with Puppet(tmp_path) as puppet:
        open_editor(puppet)
        assert puppet.scene.draft.board == half_built


def test_a_dropped_room_is_added_and_chosen(puppet, tmp_path):
    rows = ["#SS#", ".s..", "....", "rB..", "..aA"]
    (tmp_path / "gift.json").write_text(json.dumps({"format": 1, "name": "Gift", "rows": rows}))
    puppet.drop(tmp_path / "gift.json")
    assert all_rooms(puppet.household.folders)[-1].board.name == "Gift"
    puppet.click("race")
    assert puppet.scene.session.state.board.rows == tuple(rows)


def test_resizing_keeps_the_room_playable(puppet):
    open_editor(puppet)
    for key in ("minus 1", "minus 1", "minus 0", *["plus 0", "plus 1"] * 3):
        puppet.click(key)
        assert not puppet.scene.draft.problems
    assert puppet.scene.draft.size == (10, 7)


def test_changing_another_room_asks_before_a_half_built_one_is_given_up(puppet):
    open_editor(puppet)
    puppet.click("a3")
    half_built = puppet.scene.draft.board
    for key in ("back", "edit 1", "no", "build"):
        puppet.click(key)
    assert puppet.scene.draft.board == half_built


def test_a_mended_room_takes_its_own_place_and_a_new_one_gets_a_name_of_its_own(puppet):
    for key in ("rooms", "build", "save", "rooms", "edit 5", "a3", "back", "edit 5", "save", "yes"):
        puppet.click(key)
    assert [(board.name, board.rows[2][0]) for board in own_rooms(puppet)] == [("My room", "T")]
    for key in ("rooms", "edit 5", "clear", "save"):
        puppet.click(key)
    assert [board.name for board in own_rooms(puppet)] == ["My room", "My room 2"]


def own_rooms(puppet):
    return [room.board for room in all_rooms(puppet.household.folders) if not room.shipped]


def drag_over(puppet, *squares):
    puppet.drag(*(puppet.widgets[square].rect.center for square in squares))


def test_of_two_rooms_with_one_name_the_one_that_was_changed_is_replaced(puppet):
    for rows in (BARE.rows, (*BARE.rows, "." * 8)):
        save_room(puppet.household.folders, Board("Ours", rows))
    first, second = own_rooms(puppet)
    puppet.app.go(ToEditor(all_rooms(puppet.household.folders)[-1]))
    puppet.click("save")
    assert (puppet.scene_name, own_rooms(puppet)) == ("home", [first, second])
    puppet.app.go(ToEditor(all_rooms(puppet.household.folders)[-1]))
    puppet.click("a3")
    changed = puppet.scene.draft.board
    puppet.click("save")
    puppet.click("yes")
    assert set(own_rooms(puppet)) == {first, changed}


def test_a_dragged_rug_leaves_the_furniture_on_its_way(puppet):
    for key in ("rooms", "edit 1", "rug"):
        puppet.click(key)
    drag_over(puppet, "d6", "b6", "b3")
    assert puppet.scene.draft.board.rows[2:6] == (
        ".r.......#",
        ".c.......#",
        "TTc......#",
        "TT.......#",
    )


def test_a_quick_stroke_leaves_no_gaps(puppet):
    open_editor(puppet)
    drag_over(puppet, "a3", "g3")
    assert puppet.scene.draft.board.rows[2] == "TTTTTTT."


@pytest.mark.parametrize("clicks", [("undo", "back"), ("back", "edit 1", "yes", "back")])
def test_a_room_that_was_undone_or_given_up_is_not_half_built(puppet, clicks):
    for key in ("rooms", "build", "a3", *clicks, "edit 2"):
        puppet.click(key)
    assert puppet.scene_name == "editor"


def test_undo_after_starting_afresh_brings_back_the_name_too(puppet):
    for key in ("rooms", "build", "a3", "name"):
        puppet.click(key)
    puppet.type("Attic")
    before = puppet.scene.draft.board
    puppet.click("clear")
    puppet.click("undo")
    assert puppet.scene.draft.board == before


def test_a_read_only_folder_is_told_of_when_a_room_is_dropped_or_deleted(puppet, tmp_path):
    save_room(puppet.household.folders, Board("Ours", BARE.rows))
    (tmp_path / "gift.json").write_bytes(room_bytes(Board("Gift", BARE.rows)))
    with read_only_disk():
        puppet.drop(tmp_path / "gift.json")
        assert "could not be saved" in puppet.scene.message.text
        for key in ("all right", "rooms", "delete 5", "yes"):
            puppet.click(key)
        assert "cannot be deleted" in puppet.scene.message.text


def test_a_room_that_is_only_renamed_is_saved_with_no_question(puppet):
    save_room(puppet.household.folders, Board("Ours", BARE.rows))
    for key in ("rooms", "edit 5", "name"):
        puppet.click(key)
    puppet.press(pygame.K_a, pygame.KMOD_CTRL)
    puppet.type("Attic")
    puppet.click("save")
    assert (puppet.scene_name, own_rooms(puppet)) == ("home", [Board("Attic", BARE.rows)])


def test_replacing_a_room_is_asked_by_its_name_and_only_a_yes_replaces_and_plays_it(watcher):
    ours = Board("Ours", BARE.rows)
    save_room(watcher.household.folders, ours)
    for key in ("rooms", "edit 5", "chair", "a3", "save and play"):
        watcher.click(key)
    assert watcher.screen.overlay.words() == ["Replace your room “Ours”?"]
    watcher.click("no")
    assert (watcher.scene_name, own_rooms(watcher)) == ("editor", [ours])
    watcher.click("save and play")
    watcher.click("yes")
    assert (watcher.scene_name, SeenRoom(watcher.screen).squares("chair")) == ("play", ["a3"])


def test_a_room_that_cannot_be_saved_is_told_of_and_stays_in_the_editor(watcher):
    for key in ("rooms", "build", "chair", "a3"):
        watcher.click(key)
    with read_only_disk():
        watcher.click("save")
    assert watcher.screen.overlay.texts("*could not be saved*")
    watcher.app.go(ToEditor())
    assert SeenRoom(watcher.screen).squares("chair") == ["a3"]
