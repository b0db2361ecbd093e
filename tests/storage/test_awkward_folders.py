"""Folders and files as real machines have them."""

import errno
import os
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from minz_game.play.family.household import Household
from minz_game.play.family.preferences import Flags
from minz_game.play.game.thinker import Thinker
from minz_game.rules.squares import Tile
from minz_game.storage.disk import folders as places
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.disk.whole_files import keep_aside, write_atomically
from minz_game.storage.files import reading
from minz_game.storage.files.reading import read_game
from minz_game.storage.formats.rooms import living_room, room_bytes
from tests.storage.faults import contents
from tests.storage.sample_games import sample_game

DEN = replace(living_room(), name="Den")
STORE = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/minz-game"
no_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other limits.")


def started(folders):
    return closing(Household(folders, Thinker(), Flags()))


def test_a_folder_that_may_not_be_entered_plays_on_and_says_that_it_cannot_save(
    folders, monkeypatch
):
    def refusing(call):
        def refuse(path, *args, **kwargs):
            if str(path).startswith(str(folders.data_folder)):
                raise PermissionError(errno.EACCES, "Permission denied")
            return call(path, *args, **kwargs)

        return refuse

    for name in ("stat", "lstat", "scandir", "mkdir", "open"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    with started(folders) as household:
        household.games.save(sample_game())
        household.rooms.workshop.draft.paint((0, 2), Tile.CHAIR)
        household.rooms.workshop.store()
        assert not household.rooms.keep(DEN)
        assert (household.games.paths(), household.rooms.binned()) == ([], [])
        assert household.autosaver.failed


@no_windows
def test_a_symbolic_link_stays_one_when_its_file_is_written_or_set_aside(tmp_path):
    link, real = tmp_path / "settings.json", tmp_path / "dotfiles" / "minz.json"
    write_atomically(real, b"old")
    link.symlink_to(real)
    write_atomically(link, b"damaged")
    keep_aside(link)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert contents(real.parent) == {real: b"new", real.with_stem("minz.damaged"): b"damaged"}


@no_windows
@pytest.mark.parametrize("stem", ["a" * 240, "a" * 250, "猫" * 83], ids=["245", "255", "bytes"])
def test_a_room_with_the_longest_name_is_edited_over_a_restart_and_replaced(folders, stem):
    write_atomically(folders.rooms / f"{stem}.json", room_bytes(DEN))
    with started(folders) as household:
        workshop = household.rooms.workshop
        workshop.take_up(household.rooms.listed()[-1])
        workshop.draft.paint((7, 3), Tile.CHAIR)
        workshop.store()
    with started(folders) as household:
        assert household.rooms.replaced_by_draft().board == DEN
        assert household.rooms.keep_draft()
        [own] = [room.board for room in household.rooms.listed() if not room.shipped]
        assert own.rows[3][7] == Tile.CHAIR


def test_what_a_kill_left_half_written_is_swept_up_but_not_what_is_being_written(folders):
    left = [folders.data_folder / "settings.json.0a1b2c3d.tmp"]
    left += [folder / "minz.0a1b2c3d.tmp" for folder in (folders.games, folders.rooms, folders.bin)]
    anothers, fresh = folders.data_folder / "letter.tmp", folders.games / "minz.ffffffff.tmp"
    for path in (*left, anothers, fresh):
        write_atomically(path, b"half")
    for path in (*left, anothers):
        os.utime(path, (1e9, 1e9))
    with started(folders) as household:
        household.autosaver.flush()
    assert set(contents(folders.data_folder)) == {anothers, fresh}


def test_saving_a_room_or_listing_the_bin_checks_none_of_the_other_rooms(folders, monkeypatch):
    for number in range(20):
        for folder in (folders.rooms, folders.bin):
            write_atomically(folder / f"{number}.json", room_bytes(replace(DEN, name=str(number))))
    with started(folders) as household:
        checked, read_bytes = [], reading.read_bytes
        monkeypatch.setattr(
            reading, "read_bytes", lambda path: checked.append(path.name) or read_bytes(path)
        )
        assert household.rooms.keep(DEN) and household.rooms.keep(replace(DEN, name="7"))
        assert (len(household.rooms.binned()), set(checked) - {"settings.json"}) == (20, {"7.json"})
        assert len(list(folders.rooms.iterdir())) == 21


@pytest.fixture
def on_windows(tmp_path, monkeypatch):
    """The folders as they are found on Windows."""
    monkeypatch.delenv("MINZ_GAME_HOME")
    monkeypatch.setattr(places, "saved_games_folder", lambda: tmp_path / "Saved Games")
    monkeypatch.setattr(places.PlatformDirs, "user_data_path", tmp_path / "Local" / "minz-game")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        return places.find_folders()


def test_on_windows_the_presents_of_two_pythons_add_up(on_windows, tmp_path):
    first = (Path(__file__).parent / "formats" / "wardrobe-1.json").read_bytes()
    for folder, data in (("minz-game", first), (STORE, first.replace(b"2025-", b"2026-"))):
        write_atomically(tmp_path / "Local" / folder / "wardrobe.json", data)
    with started(on_windows) as household:
        wardrobe = household.dressing_room.wardrobe
        assert (len(wardrobe.wrapped), len(wardrobe.unwrapped)) == (2, 4)
        assert [person.wears for person in household.people.value.present] == ["party-hat"]


def test_on_windows_the_files_of_every_python_come_to_saved_games_once(on_windows, tmp_path):
    games = [sample_game(seed) for seed in range(4)]
    for folder, played in (("minz-game", games[:2]), (STORE, games[2:])):
        with started(folders_in(tmp_path / "Local" / folder)) as household:
            household.rooms.keep(replace(DEN, name=folder[:4]))
            for game in played:
                household.games.save(game)
    before = contents(tmp_path / "Local")
    assert on_windows.autosave == tmp_path / "Saved Games" / "minz-game" / "autosave.minz"
    with started(on_windows) as household:
        assert sorted(read_game(path).seed for path in household.games.paths()) == [0, 1, 2, 3]
        assert [room.board.name for room in household.rooms.listed()[-2:]] == ["minz", "Pack"]
        assert household.games.delete(household.games.read(household.games.paths()[-1]))
    with started(on_windows) as household:
        assert len(household.games.paths()) == 3
    assert contents(tmp_path / "Local") == before
