from dataclasses import replace

import pytest

from minz_game.presentation.languages import Language
from minz_game.presentation.speeds import Speed
from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.storage.files.kept_file import KeptFile
from minz_game.storage.formats.settings import Settings
from minz_game.storage.formats.settings_format import SETTINGS
from minz_game.storage.problems import Fault
from tests.storage.faults import contents

CHOSEN = Settings(Language.FRENCH, Speed.SLOW, volume=0, asleep=frozenset(), room="own/é.json")


def settings_file(home):
    return KeptFile(home.settings, SETTINGS, Settings())


def load_settings(home):
    file = settings_file(home)
    return file.value, file.error


def save_settings(home, settings):
    settings_file(home).save(settings)


def put(home, data):
    home.settings_folder.mkdir(exist_ok=True)
    home.settings.write_bytes(data)


def test_a_first_start_has_the_usual_settings_and_no_error(home):
    assert load_settings(home) == (Settings(), None)


def test_settings_are_remembered_as_the_types_that_they_were(home):
    save_settings(home, CHOSEN)
    loaded, error = load_settings(home)
    assert (loaded, error) == (CHOSEN, None)
    assert loaded.speed is Speed.SLOW and loaded.seats[1].played_by is PlayedBy.FRIEND


def test_what_a_file_leaves_out_has_its_usual_value(home):
    put(home, b'{"format": 1, "seats": [{"cat": "hugo", "played_by": "hard"}]}')
    seats = (
        Seat(Cat.MINZ),
        *(Seat(cat, PlayedBy.EASY) for cat in (Cat.MAUNZ, Cat.LUNA, Cat.COCO)),
        Seat(Cat.HUGO, PlayedBy.HARD),
    )
    assert load_settings(home) == (Settings(seats=seats), None)


def test_every_damaged_file_is_reported_and_kept_aside(home):
    damaged = [b"", b'{"format": 1, "vol', b'{"format": 1, "volume": 101}']
    for data in damaged:
        put(home, data)
        settings, error = load_settings(home)
        assert settings == Settings() and error.path == home.settings
        save_settings(home, CHOSEN)
        assert load_settings(home) == (CHOSEN, None)
    assert set(damaged) < set(contents(home.settings_folder).values())


def test_a_newer_releases_file_is_left_alone(home):
    put(home, b'{"format": 99}')
    assert load_settings(home)[1].has(Fault.NEWER_FORMAT)
    save_settings(home, CHOSEN)
    assert contents(home.settings_folder) == {home.settings: b'{"format": 99}'}


def test_a_file_that_cannot_be_opened_is_not_replaced(home):
    home.settings.mkdir(parents=True)
    with pytest.raises(OSError, match="not replaced"):
        save_settings(home, CHOSEN)


def test_a_copy_stores_only_what_it_has_changed_since_it_last_saved(home):
    one, other = settings_file(home), settings_file(home)
    one.save(Settings(volume=10, speed=Speed.SLOW))
    other.save(Settings(volume=20))
    one.save(replace(one.value, muted=True))
    assert settings_file(home).value == Settings(volume=20, speed=Speed.SLOW, muted=True)
