import pytest

from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.storage.problems import Fault
from minz_game.storage.settings import Language, Settings, Speed
from minz_game.storage.settings_file import load_settings, save_settings
from tests.storage.faults import contents

CHOSEN = Settings(Language.FRENCH, Speed.SLOW, volume=0, asleep=frozenset(), room="own/é.json")


def put(home, data):
    home.settings_folder.mkdir(exist_ok=True)
    home.settings.write_bytes(data)


def test_a_first_start_has_the_usual_settings_and_no_error(home):
    assert load_settings(home) == (Settings(), None)


def test_settings_are_remembered_as_the_types_that_they_were(home):
    save_settings(home, CHOSEN)
    loaded, error = load_settings(home)
    assert (loaded, error) == (CHOSEN, None)
    assert loaded.speed is Speed.SLOW and loaded.seats[1].played_by is PlayedBy.EASY


def test_what_a_file_leaves_out_has_its_usual_value(home):
    put(home, b'{"format": 1, "seats": [{"cat": "hugo", "played_by": "hard"}]}')
    seats = (*Settings().seats[:4], Seat(Cat.HUGO, PlayedBy.HARD))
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
    put(home, b'{"format": 2}')
    assert load_settings(home)[1].has(Fault.NEWER_FORMAT)
    save_settings(home, CHOSEN)
    assert contents(home.settings_folder) == {home.settings: b'{"format": 2}'}


def test_a_file_that_cannot_be_opened_is_not_replaced(home):
    home.settings.mkdir(parents=True)
    with pytest.raises(OSError, match="not replaced"):
        save_settings(home, CHOSEN)
