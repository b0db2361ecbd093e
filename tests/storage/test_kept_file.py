import sys
from dataclasses import replace

import pytest

from minz_game.presentation.languages import Language
from minz_game.presentation.speeds import Speed
from minz_game.storage.files.kept_file import KeptFile, Recovery
from minz_game.storage.files.reading import read
from minz_game.storage.formats.settings import Settings
from minz_game.storage.formats.settings_format import SETTINGS
from minz_game.storage.problems import Fault
from tests.storage.faults import contents, full_disk

CHOSEN = Settings(Language.FRENCH, Speed.SLOW, volume=0, room="own/é.json")


def settings_file(folders):
    return KeptFile(folders.settings, SETTINGS, Settings())


def load_settings(folders):
    file = settings_file(folders)
    return file.value, file.trouble and file.trouble.error


def save_settings(folders, settings):
    settings_file(folders).save(settings)


def put(folders, data):
    folders.settings_folder.mkdir(exist_ok=True)
    folders.settings.write_bytes(data)


def test_a_first_start_has_the_usual_settings_and_no_error(folders):
    assert load_settings(folders) == (Settings(), None)


def test_settings_are_remembered_as_the_types_that_they_were(folders):
    save_settings(folders, CHOSEN)
    loaded, error = load_settings(folders)
    assert (loaded, error) == (CHOSEN, None)
    assert loaded.speed is Speed.SLOW


def test_what_a_file_leaves_out_has_its_usual_value(folders):
    put(folders, b'{"format": 1, "volume": 3}')
    assert load_settings(folders) == (Settings(volume=3), None)


@pytest.mark.parametrize("data", [b"", b'{"format": 1, "vol', b"[]", b"{}", b"\0" * 99])
def test_for_a_file_that_cannot_be_read_the_last_good_copy_is_used(folders, data):
    save_settings(folders, Settings(volume=1))
    save_settings(folders, CHOSEN)
    put(folders, data)
    file = settings_file(folders)
    assert (file.value, file.trouble.recovery) == (CHOSEN, Recovery.LAST_GOOD_COPY)
    file.save(replace(CHOSEN, muted=True))
    assert load_settings(folders) == (replace(CHOSEN, muted=True), None)
    assert folders.settings.with_name("settings.damaged.json").read_bytes() == data


def test_every_damaged_file_is_reported_and_kept_aside(folders):
    damaged = [b"", b'{"format": 1, "vol', b'{"format": 1, "volume": 101}']
    for data in damaged:
        put(folders, data)
        assert load_settings(folders)[1].path == folders.settings
        save_settings(folders, CHOSEN)
        assert load_settings(folders) == (CHOSEN, None)
    assert set(damaged) < set(contents(folders.settings_folder).values())


def test_on_a_full_disk_a_file_with_a_bad_value_stays_in_its_place(folders):
    put(folders, b'{"format": 3, "volume": 101, "gate": true}')
    with full_disk(), pytest.raises(OSError, match="space"):
        save_settings(folders, CHOSEN)
    assert load_settings(folders)[0] == Settings(gate=True)


def test_a_newer_releases_file_is_left_alone_and_changes_are_kept_beside_it(folders):
    put(folders, b'{"format": 99}')
    save_settings(folders, CHOSEN)
    settings, error = load_settings(folders)
    assert settings == CHOSEN and error.has(Fault.NEWER_FORMAT)
    assert folders.settings.read_bytes() == b'{"format": 99}'


@pytest.mark.skipif(sys.platform == "win32", reason="Making a link needs a privilege there.")
@pytest.mark.parametrize("data", ['{"format": 2}', '{"format": 3, "volume": 101}', "{"])
def test_a_file_that_is_a_symbolic_link_stays_one(folders, tmp_path, data):
    (target := tmp_path / "elsewhere.json").write_text(data)
    folders.settings_folder.mkdir(exist_ok=True)
    folders.settings.symlink_to(target)
    save_settings(folders, CHOSEN)
    assert folders.settings.is_symlink() and read(SETTINGS, target) == CHOSEN


def test_a_file_that_cannot_be_opened_is_not_replaced(folders):
    folders.settings.mkdir(parents=True)
    with pytest.raises(OSError, match="not replaced"):
        save_settings(folders, CHOSEN)


def test_a_copy_stores_only_what_it_has_changed_since_it_last_saved(folders):
    one, other = settings_file(folders), settings_file(folders)
    one.save(Settings(volume=10, speed=Speed.SLOW))
    other.save(Settings(volume=20))
    one.save(replace(one.value, muted=True))
    assert settings_file(folders).value == Settings(volume=20, speed=Speed.SLOW, muted=True)
