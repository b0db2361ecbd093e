import os
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from minz_game.storage.files.reading import read_game
from minz_game.storage.files.snapshot import snapshot_of
from minz_game.storage.formats.games import game_bytes
from minz_game.storage.problems import Fault, FileError
from tests.storage.faults import contents, full_disk, read_only_disk, refused_reading
from tests.storage.sample_games import played_on, sample_game

FIRST, SECOND = sample_game(1), sample_game(2)
LATER = played_on(FIRST)
NEWER = b'{"format": 99}'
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


def test_the_running_game_is_the_autosave_and_resumes_exactly(start, folders):
    shelf = after_playing(start, FIRST, LATER)
    assert (shelf.resume(), shelf.paths()) == ((LATER, None), [folders.autosave])


def test_a_new_game_keeps_the_unfinished_one(start):
    shelf = after_playing(start, FIRST)
    shelf.save(SECOND)
    assert games_on(shelf) == [SECOND, FIRST]


def dated(seed, days_ago):
    return replace(sample_game(seed), changed=datetime.now(UTC) - timedelta(days_ago))


def test_the_order_is_that_of_play_whatever_the_times_of_the_files(start):
    games = [dated(seed, days_ago=seed) for seed in range(1, 6)]
    shelf = after_playing(start, *reversed(games))
    for seconds, path in enumerate(shelf.paths()):
        os.utime(path, (seconds, seconds))
    assert (shelf.resume()[0], games_on(shelf)) == (games[0], games)


def test_a_game_dated_tomorrow_does_not_stay_in_front(start):
    old, wrong, last = dated(1, days_ago=2), dated(2, days_ago=-1), dated(3, days_ago=1)
    shelf = after_playing(start, old, wrong, last)
    assert (shelf.resume()[0], games_on(shelf)) == (last, [last, old, wrong])


def test_a_game_that_an_editor_has_saved_in_its_own_way_keeps_its_place(start):
    games = [dated(seed, days_ago=seed) for seed in range(1, 4)]
    shelf = after_playing(start, *reversed(games))
    edited = shelf.paths()[1]
    edited.write_text(edited.read_text("utf-8"), "utf-16")
    assert games_on(shelf) == games


def test_files_that_are_no_games_come_last(start, folders):
    shelf = after_playing(start, FIRST, SECOND)
    for name, data in (("A.MINZ", b"[]"), ("b.minz", b'{"changed": 1}'), ("notes.txt", b"")):
        (folders.games / name).write_bytes(data)
    assert [path.name for path in shelf.paths()[2:]] == ["A.MINZ", "b.minz"]


def test_a_game_taken_up_again_is_listed_once(start):
    shelf = after_playing(start, FIRST, SECOND)
    shelf.resume()
    assert shelf.open(snapshot_of(shelf.paths()[1])) == FIRST
    shelf.save(LATER)
    assert games_on(shelf) == [LATER, SECOND]
    shelf.save(SECOND)
    assert games_on(shelf) == [SECOND, LATER]


@pytest.mark.parametrize("damaged", [b"", game_bytes(LATER)[:200], b"\0" * 99, GARBLED], ids=len)
def test_a_damaged_autosave_falls_back_on_the_previous_one_and_is_kept(start, folders, damaged):
    shelf = after_playing(start, FIRST, LATER)
    folders.autosave.write_bytes(damaged)
    game, error = shelf.resume()
    assert (game, error.path) == (FIRST, folders.autosave)
    assert shelf.resume() == (FIRST, None)
    shelf.save(SECOND)
    assert games_on(shelf) == [SECOND, FIRST]
    assert damaged in contents(folders.data_folder).values()


def test_a_damaged_autosave_is_kept_even_if_nobody_asked_to_resume(start, folders):
    shelf = after_playing(start, FIRST)
    folders.autosave.write_bytes(b"{ autosave")
    folders.backup.write_bytes(b"{ backup")
    shelf.save(SECOND)
    assert games_on(shelf) == [SECOND]
    assert {b"{ autosave", b"{ backup"} < set(contents(folders.data_folder).values())


def test_the_backup_is_never_a_different_game(start, folders):
    shelf = after_playing(start, FIRST, LATER, SECOND)
    folders.autosave.write_bytes(b"")
    assert shelf.resume()[0] == SECOND


@pytest.mark.parametrize(
    ("data", "fault"),
    [(NEWER, Fault.NEWER_FORMAT), (ILLEGAL, Fault.ILLEGAL_MOVE)],
    ids=["newer", "illegal"],
)
def test_a_newer_or_illegal_autosave_is_left_untouched(start, folders, data, fault):
    shelf = after_playing(start, FIRST)
    folders.autosave.write_bytes(data)
    game, error = shelf.resume()
    assert game is None and error.has(fault)
    shelf.save(SECOND)
    shelf.close()
    assert folders.autosave.read_bytes() == data
    assert read_game(folders.games / f"{SECOND.id}.minz") == SECOND
    assert start().resume()[0] == SECOND


def test_an_autosave_that_is_repaired_meanwhile_is_not_taken_for_its_namesake(start, folders):
    shelf = after_playing(start, FIRST, SECOND)
    folders.autosave.write_bytes(ILLEGAL)
    namesake = shelf.open(snapshot_of(folders.games / f"{FIRST.id}.minz"))
    folders.autosave.write_bytes(game_bytes(LATER))
    shelf.save(namesake)
    assert set(games_on(shelf)) == {FIRST, LATER, SECOND}


def test_a_full_disk_loses_nothing_and_saving_goes_on_afterwards(start, folders):
    shelf = after_playing(start, FIRST)
    before = contents(folders.data_folder)
    for game in (LATER, SECOND):
        with full_disk(), pytest.raises(OSError):
            shelf.save(game)
    assert contents(folders.data_folder) == before
    shelf.save(SECOND)
    assert games_on(shelf) == [SECOND, FIRST]


def test_in_a_read_only_folder_only_saving_raises(start, folders, tmp_path):
    after_playing(start, FIRST, LATER).close()
    folders.autosave.write_bytes(b"")
    (tmp_path / "gift.minz").write_bytes(game_bytes(SECOND))
    with read_only_disk():
        shelf = start()
        assert shelf.resume()[0] == FIRST
        assert shelf.open(snapshot_of(tmp_path / "gift.minz")) == SECOND
        assert not shelf.delete(snapshot_of(folders.autosave))
        with pytest.raises(OSError):
            shelf.save(SECOND)


def test_a_home_that_cannot_be_made_is_an_empty_shelf(start, folders):
    folders.data_folder.touch()
    shelf = start()
    assert (shelf.resume(), shelf.paths()) == ((None, None), [])


def test_a_deleted_running_game_does_not_come_back(start, folders):
    shelf = start()
    for game in (SECOND, FIRST, LATER):
        shelf.save(game)
    assert shelf.delete(snapshot_of(folders.autosave))
    assert (shelf.resume(), games_on(shelf)) == ((SECOND, None), [SECOND])
    assert shelf.delete(snapshot_of(shelf.paths()[0]))
    assert (shelf.resume(), shelf.paths()) == ((None, None), [])
    assert set(contents(folders.bin).values()) == {game_bytes(LATER), game_bytes(SECOND)}


def test_a_file_from_elsewhere_is_copied_once_and_never_written(start, tmp_path):
    gift = tmp_path / "autosave.minz"
    gift.write_bytes(game_bytes(FIRST))
    shelf = start()
    assert shelf.open(snapshot_of(gift)) == shelf.open(snapshot_of(gift)) == FIRST
    assert games_on(shelf) == [FIRST]
    shelf.save(LATER)
    assert games_on(shelf) == [LATER]
    assert not shelf.delete(snapshot_of(gift))
    assert gift.read_bytes() == game_bytes(FIRST)


@pytest.mark.parametrize("played", [(LATER,), (LATER, SECOND)], ids=["running", "shelved"])
def test_a_file_from_elsewhere_never_replaces_another_game_of_its_id(start, tmp_path, played):
    gift = tmp_path / "gift.minz"
    gift.write_bytes(game_bytes(another_way := played_on(FIRST, seed=99)))
    shelf = after_playing(start, *played)
    adopted = shelf.open(snapshot_of(gift))
    assert adopted.actions == another_way.actions != LATER.actions
    shelf.save(adopted)
    assert set(games_on(shelf)) == {adopted, *played}


def test_a_bad_file_from_elsewhere_is_not_copied(start, tmp_path):
    (tmp_path / "gift.minz").write_bytes(ILLEGAL)
    shelf = start()
    with pytest.raises(FileError):
        shelf.open(snapshot_of(tmp_path / "gift.minz"))
    assert shelf.paths() == []


def test_deleting_an_autosave_that_cannot_be_opened_brings_back_the_save_before(start, folders):
    shelf = after_playing(start, FIRST, LATER)
    folders.autosave.write_bytes(ILLEGAL)
    shown = snapshot_of(folders.autosave)
    assert shelf.delete(shown)
    assert not shelf.delete(shown)
    assert games_on(shelf) == [FIRST]


@pytest.mark.parametrize("resumes", [True, False])
def test_the_backup_of_an_autosave_that_was_deleted_by_hand_is_kept(start, folders, resumes):
    shelf = after_playing(start, FIRST, LATER)
    folders.autosave.unlink()
    if resumes:
        assert shelf.resume() == (FIRST, None)
    shelf.save(SECOND)
    assert games_on(shelf) == [SECOND, FIRST]


def test_the_backup_of_an_autosave_that_was_replaced_by_hand_is_kept(start, folders):
    shelf = after_playing(start, FIRST, LATER)
    folders.autosave.write_bytes(game_bytes(SECOND))
    shelf.save(played_on(shelf.resume()[0]))
    assert games_on(shelf) == [played_on(SECOND), FIRST]


@pytest.mark.parametrize("times", [1, 4])
def test_a_virus_scanner_on_the_autosave_leaves_no_twin(start, folders, times):
    shelf = start()
    shelf.save(FIRST)
    with refused_reading(folders.autosave, times), suppress(OSError):
        shelf.save(LATER)
    shelf.save(played_on(LATER))
    assert games_on(shelf) == [played_on(LATER)]


def test_a_game_whose_save_lands_late_does_not_become_the_one_to_continue(start):
    shelf = after_playing(start, SECOND)
    shelf.save(FIRST, is_latest=False)
    assert (shelf.resume()[0], games_on(shelf)) == (SECOND, [SECOND, FIRST])
