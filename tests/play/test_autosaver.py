import threading

import pytest

from minz_game.play.autosaver import Autosaver
from minz_game.rules.board import Board
from minz_game.storage.games import read_game
from minz_game.storage.home import home_in
from minz_game.storage.rooms import load_draft
from minz_game.storage.settings import Settings
from minz_game.storage.settings_file import load_settings
from minz_game.storage.shelf import Shelf
from tests.storage.faults import full_disk, read_only_disk
from tests.storage.sample_games import played_on, sample_game

FIRST, SECOND = sample_game(1), sample_game(2)
DRAFT = Board("", ("S.",))


class SlowShelf(Shelf):
    """Saves only while the test lets it."""

    def __init__(self, home):
        super().__init__(home)
        self.may_write, self.saved = threading.Event(), []
        self.may_write.set()

    def save(self, game):
        self.may_write.wait()
        super().save(game)
        self.saved.append(game)


@pytest.fixture
def home(tmp_path):
    return home_in(tmp_path)


@pytest.fixture
def shelf(home):
    shelf = SlowShelf(home)
    yield shelf
    shelf.close()


@pytest.fixture
def saver(shelf, home):
    saver = Autosaver(shelf, home)
    yield saver
    shelf.may_write.set()
    saver.close()


def test_saving_returns_at_once_and_is_busy_until_the_game_has_landed(saver, shelf, home):
    shelf.may_write.clear()
    saver.save(FIRST)
    assert saver.busy and not home.autosave.exists()
    shelf.may_write.set()
    saver.flush()
    assert not saver.busy and read_game(home.autosave) == FIRST


def test_a_waiting_save_gives_way_to_a_later_one_of_the_same_game_only(saver, shelf):
    shelf.may_write.clear()
    games = [FIRST, played_on(FIRST, 1), played_on(FIRST, 2), SECOND]
    for game in games:
        saver.save(game)
    shelf.may_write.set()
    saver.flush()
    assert shelf.saved == [games[0], games[2], SECOND]


def test_closing_waits_for_everything_and_ends_the_thread(shelf, home):
    threads = set(threading.enumerate())
    saver = Autosaver(shelf, home)
    saver.save(FIRST)
    saver.save_settings(Settings(volume=5))
    saver.save_draft(DRAFT)
    saver.close()
    assert read_game(home.autosave) == FIRST
    assert (load_settings(home)[0].volume, load_draft(home)) == (5, DRAFT)
    assert set(threading.enumerate()) <= threads


def test_a_cleared_draft_is_not_brought_back_by_a_write_that_was_waiting(saver, home):
    saver.save_draft(DRAFT)
    saver.clear_draft()
    saver.flush()
    assert load_draft(home) is None


@pytest.mark.parametrize("fault", [full_disk, read_only_disk])
def test_a_failed_write_is_shown_until_one_lands(saver, fault):
    with fault():
        saver.save(FIRST)
        saver.flush()
    assert saver.failed and not saver.busy
    saver.save(FIRST)
    saver.flush()
    assert not saver.failed


def test_what_failed_is_tried_again_on_closing(saver, home):
    with full_disk():
        saver.save(FIRST)
        saver.flush()
    saver.close()
    assert read_game(home.autosave) == FIRST


def test_a_bug_in_saving_is_logged_and_later_saves_land(saver, shelf, home, monkeypatch):
    monkeypatch.setattr(shelf, "save", lambda game: 1 / 0)
    saver.save(FIRST)
    saver.flush()
    assert saver.failed and "ZeroDivisionError" in home.log.read_text()
    monkeypatch.undo()
    saver.save(SECOND)
    saver.flush()
    assert read_game(home.autosave) == SECOND


def test_a_game_that_was_left_on_a_full_disk_lands_once_there_is_room(saver, shelf, home):
    with full_disk():
        saver.save(FIRST)
        saver.save(SECOND)
        saver.flush()
    saver.save_settings(Settings())
    saver.flush()
    assert not saver.failed
    assert {read_game(path) for path in shelf.paths()} == {FIRST, SECOND}
    saver.close()
    assert read_game(home.autosave) == SECOND


def test_trying_again_never_puts_an_old_save_in_the_place_of_a_newer(saver, shelf, home):
    with full_disk():
        saver.save(FIRST)
        saver.flush()
    shelf.may_write.clear()
    saver.save(played_on(FIRST))
    saver.save_settings(Settings())
    shelf.may_write.set()
    saver.flush()
    assert read_game(home.autosave) == played_on(FIRST)
