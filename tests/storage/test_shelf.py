import os
from dataclasses import replace

import pytest

from minz_game.storage.games import game_bytes, read_game
from minz_game.storage.problems import Fault, FileError
from tests.storage.faults import contents, full_disk, read_only_disk
from tests.storage.sample_games import played_on, sample_game

FIRST, SECOND = sample_game(1), sample_game(2)
LATER = played_on(FIRST)
NEWER = game_bytes(LATER).replace(b'"format": 1', b'"format": 2')
GARBLED = game_bytes(LATER).replace(b'"start ', b'"stgrt ', 1)
ILLEGAL = game_bytes(LATER).replace(b'"start ', b'"cat ', 1)


def games_on(shelf):
    return [read_game(path) for path in shelf.paths()]


def after_playing(start, *games):
    """The program, started again after it has saved these games."""
    shelf = start()
    for game in games:
        shelf.save(game)
    shelf.close()
    return start()


def test_a_first_start_has_nothing_to_continue(start):
    shelf = start()
    assert (shelf.resume(), shelf.paths()) == ((None, None), [])


def test_the_running_game_is_the_autosave_and_resumes_exactly(start, home):
    shelf = after_playing(start, FIRST, LATER)
    assert (shelf.resume(), shelf.paths()) == ((LATER, None), [home.autosave])


def test_a_new_game_keeps_the_unfinished_one(start):
    shelf = after_playing(start, FIRST)
    shelf.save(SECOND)
    assert games_on(shelf) == [SECOND, FIRST]


def test_the_shelf_is_newest_first_and_opens_no_file(start, home):
    home.games.mkdir(parents=True)
    for seconds, name in ((2, "a.minz"), (3, "B.MINZ"), (1, "c.minz"), (4, "notes.txt")):
        (home.games / name).touch()
        os.utime(home.games / name, (seconds, seconds))
    assert [path.name for path in start().paths()] == ["B.MINZ", "a.minz", "c.minz"]


def test_a_game_taken_up_again_is_listed_once(start):
    shelf = after_playing(start, FIRST, SECOND)
    assert shelf.adopt(shelf.paths()[1]) == FIRST
    shelf.save(LATER)
    assert games_on(shelf) == [LATER, SECOND]
    shelf.save(SECOND)
    assert games_on(shelf) == [SECOND, LATER]


@pytest.mark.parametrize("damaged", [b"", game_bytes(LATER)[:200], b"\0" * 99, GARBLED], ids=len)
def test_a_damaged_autosave_falls_back_on_the_previous_one_and_is_kept(start, home, damaged):
    shelf = after_playing(start, FIRST, LATER)
    home.autosave.write_bytes(damaged)
    game, error = shelf.resume()
    assert (game, error.path) == (FIRST, home.autosave)
    assert shelf.resume() == (FIRST, None)
    shelf.save(SECOND)
    assert games_on(shelf) == [SECOND, FIRST]
    assert damaged in contents(home.data_folder).values()


def test_a_damaged_autosave_is_kept_even_if_nobody_asked_to_resume(start, home):
    shelf = after_playing(start, FIRST)
    home.autosave.write_bytes(b"{ autosave")
    home.backup.write_bytes(b"{ backup")
    shelf.save(SECOND)
    assert games_on(shelf) == [SECOND]
    assert {b"{ autosave", b"{ backup"} < set(contents(home.data_folder).values())


def test_the_backup_is_never_a_different_game(start, home):
    shelf = after_playing(start, FIRST, LATER, SECOND)
    home.autosave.write_bytes(b"")
    assert shelf.resume()[0] == SECOND


@pytest.mark.parametrize(
    ("data", "fault"),
    [(NEWER, Fault.NEWER_FORMAT), (ILLEGAL, Fault.ILLEGAL_MOVE)],
    ids=["newer", "illegal"],
)
def test_a_newer_or_illegal_autosave_is_left_untouched(start, home, data, fault):
    shelf = after_playing(start, FIRST)
    home.autosave.write_bytes(data)
    game, error = shelf.resume()
    assert game is None and error.has(fault)
    shelf.save(SECOND)
    shelf.close()
    assert home.autosave.read_bytes() == data
    assert read_game(home.games / f"{SECOND.id}.minz") == SECOND
    assert start().resume()[0] == SECOND


def test_an_autosave_that_is_repaired_meanwhile_is_not_taken_for_its_namesake(start, home):
    shelf = after_playing(start, FIRST, SECOND)
    home.autosave.write_bytes(ILLEGAL)
    namesake = shelf.adopt(home.games / f"{FIRST.id}.minz")
    home.autosave.write_bytes(game_bytes(LATER))
    shelf.save(namesake)
    assert games_on(shelf) == [FIRST, LATER]


def test_a_full_disk_loses_nothing_and_saving_goes_on_afterwards(start, home):
    shelf = after_playing(start, FIRST)
    before = contents(home.data_folder)
    for game in (LATER, SECOND):
        with full_disk(), pytest.raises(OSError):
            shelf.save(game)
    assert contents(home.data_folder) == before
    shelf.save(SECOND)
    assert games_on(shelf) == [SECOND, FIRST]


def test_in_a_read_only_folder_only_saving_raises(start, home, tmp_path):
    after_playing(start, FIRST, LATER).close()
    home.autosave.write_bytes(b"")
    (tmp_path / "gift.minz").write_bytes(game_bytes(SECOND))
    with read_only_disk():
        shelf = start()
        assert shelf.resume()[0] == FIRST
        assert shelf.adopt(tmp_path / "gift.minz") == SECOND
        assert not shelf.delete(home.autosave)
        with pytest.raises(OSError):
            shelf.save(SECOND)


def test_a_home_that_cannot_be_made_is_an_empty_shelf(start, home):
    home.data_folder.touch()
    shelf = start()
    assert (shelf.resume(), shelf.paths()) == ((None, None), [])


def test_what_a_kill_left_half_written_is_swept_up(start, home):
    home.data_folder.mkdir()
    (home.data_folder / "autosave.minz.0a1b2c3d.tmp").touch()
    start()
    assert contents(home.data_folder) == {}


def test_a_deleted_running_game_does_not_come_back(start, home):
    shelf = start()
    for game in (SECOND, FIRST, LATER):
        shelf.save(game)
    assert shelf.delete(home.autosave)
    assert (shelf.resume(), games_on(shelf)) == ((None, None), [SECOND])
    assert shelf.delete(shelf.paths()[0])
    assert contents(home.data_folder) == {}


def test_a_file_from_elsewhere_is_copied_once_and_never_written(start, tmp_path):
    gift = tmp_path / "autosave.minz"
    gift.write_bytes(game_bytes(FIRST))
    shelf = start()
    assert shelf.adopt(gift) == shelf.adopt(gift) == FIRST
    assert games_on(shelf) == [FIRST]
    shelf.save(LATER)
    assert games_on(shelf) == [LATER]
    assert not shelf.delete(gift)
    assert gift.read_bytes() == game_bytes(FIRST)


@pytest.mark.parametrize("played", [(LATER,), (LATER, SECOND)], ids=["running", "shelved"])
def test_a_file_from_elsewhere_never_replaces_another_game_of_its_id(start, tmp_path, played):
    gift = tmp_path / "gift.minz"
    gift.write_bytes(game_bytes(FIRST))
    shelf = after_playing(start, *played)
    adopted = shelf.adopt(gift)
    assert replace(adopted, id=FIRST.id) == FIRST
    shelf.save(adopted)
    assert shelf.adopt(gift) == adopted
    assert games_on(shelf) == [adopted, *reversed(played)]


def test_a_bad_file_from_elsewhere_is_not_copied(start, tmp_path):
    (tmp_path / "gift.minz").write_bytes(ILLEGAL)
    shelf = start()
    with pytest.raises(FileError):
        shelf.adopt(tmp_path / "gift.minz")
    assert shelf.paths() == []


def test_deleting_an_autosave_that_cannot_be_opened_brings_back_the_save_before(start, home):
    shelf = after_playing(start, FIRST, LATER)
    home.autosave.write_bytes(ILLEGAL)
    assert shelf.delete(home.autosave)
    assert games_on(shelf) == [FIRST]
