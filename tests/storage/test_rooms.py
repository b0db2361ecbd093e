from dataclasses import replace
from random import Random

import pytest

from minz_game.assets import assets_folder
from minz_game.rules.board import Board
from minz_game.storage.files import rooms
from minz_game.storage.files.reading import read_room
from minz_game.storage.formats.rooms import room_bytes
from minz_game.storage.problems import FileError
from tests.rules.random_rooms import random_room
from tests.storage.faults import contents, read_only_disk

ATTIC = random_room(Random(1))
DRAFT = Board("", ("S..", "..r"))


def own_rooms(folders):
    return [room for room in rooms.all_rooms(folders) if not room.shipped]


def test_the_shipped_rooms_pass_the_validation_that_a_start_skips(folders):
    paths = [assets_folder() / "board.json", *sorted(assets_folder().glob("rooms/*.json"))]
    assert [room.board for room in rooms.all_rooms(folders)] == list(map(read_room, paths))


def test_every_room_is_found_by_its_key_and_the_living_room_comes_first(folders):
    saved = rooms.save_room(folders, ATTIC)
    listed = rooms.all_rooms(folders)
    assert (listed[0], listed[-1]) == (("", rooms.living_room()), saved)
    assert [rooms.room_by_key(folders, room.key) for room in listed] == listed


@pytest.mark.parametrize("key", ["gone", "own/gone.json", "own/../draft.json", "own/\0"])
def test_an_unknown_key_gives_the_living_room_and_deletes_nothing(folders, key):
    rooms.save_room(folders, ATTIC)
    (folders.data_folder / "draft.json").write_bytes(room_bytes(ATTIC))
    before = contents(folders.data_folder)
    assert rooms.room_by_key(folders, key).board == rooms.living_room()
    rooms.delete_room(folders, key)
    assert contents(folders.data_folder) == before


@pytest.mark.parametrize("name", ["../../escape", "CON", "", "a/b\\c:\0", "\udc80"])
def test_a_rooms_name_never_decides_where_its_file_goes(folders, tmp_path, name):
    saved = rooms.save_room(folders, replace(ATTIC, name=name))
    (path,) = contents(tmp_path)
    assert path.parent == folders.rooms and path.stem.isalnum()
    assert own_rooms(folders) == [saved]


def test_the_same_room_twice_is_one_file_and_a_namesake_is_another(folders):
    assert rooms.save_room(folders, ATTIC) == rooms.save_room(folders, ATTIC)
    assert rooms.save_room(folders, rooms.living_room()).key == ""
    rooms.save_room(folders, random_room(Random(2)))
    assert len(contents(folders.rooms)) == 2


def test_a_room_that_cannot_be_played_is_not_saved(folders):
    with pytest.raises(FileError):
        rooms.save_room(folders, DRAFT)
    assert not folders.rooms.exists()


def test_a_file_put_in_the_folder_is_listed_unless_it_is_unreadable(folders):
    folders.rooms.mkdir(parents=True)
    (folders.rooms / "ATTIC.JSON").write_bytes(room_bytes(ATTIC))
    (folders.rooms / "broken.json").write_bytes(b"{")
    assert [room.board for room in own_rooms(folders)] == [ATTIC]
    assert (folders.rooms / "broken.json").read_bytes() == b"{"


def test_a_deleted_room_is_gone(folders):
    rooms.delete_room(folders, rooms.save_room(folders, ATTIC).key)
    assert own_rooms(folders) == []


def test_in_a_read_only_folder_only_saving_raises(folders):
    saved = rooms.save_room(folders, ATTIC)
    with read_only_disk():
        rooms.delete_room(folders, saved.key)
        with pytest.raises(OSError):
            rooms.save_room(folders, replace(ATTIC, name="Another"))
    assert own_rooms(folders) == [saved]
