import threading
from functools import partial

import pytest

from minz_game.play.family.saving.autosaver import Autosaver


class Disk:
    """Writes only while the test lets it."""

    def __init__(self):
        self.may_write, self.is_full, self.written = threading.Event(), False, []
        self.may_write.set()

    def write(self, text):
        self.may_write.wait()
        if self.is_full:
            raise OSError
        self.written.append(text)


@pytest.fixture
def disk():
    return Disk()


@pytest.fixture
def saver(disk, tmp_path):
    saver = Autosaver(tmp_path / "error.log")
    yield saver
    disk.may_write.set()
    saver.close()


@pytest.fixture
def ask(saver, disk):
    """Asks to write texts such as "game 2", whose first word is their subject."""

    def ask_to_write(*texts):
        for text in texts:
            saver.write(text.split()[0], partial(disk.write, text))

    return ask_to_write


@pytest.fixture
def fail(saver, disk, ask):
    def fail_to_write(*texts):
        disk.is_full = True
        ask(*texts)
        saver.flush()
        disk.is_full = False

    return fail_to_write


def test_asking_returns_at_once_and_it_is_busy_until_the_write_has_landed(saver, disk, ask):
    disk.may_write.clear()
    ask("game 1")
    assert saver.busy and not disk.written
    disk.may_write.set()
    saver.flush()
    assert not saver.busy and disk.written == ["game 1"]


def test_a_waiting_write_gives_way_to_a_later_one_of_its_subject_only(saver, disk, ask):
    disk.may_write.clear()
    ask("game 1", "game 2", "draft 1", "game 3")
    disk.may_write.set()
    saver.flush()
    assert disk.written == ["game 1", "draft 1", "game 3"]


def test_closing_tries_again_waits_for_everything_and_ends_the_thread(saver, disk, fail):
    fail("game 1", "draft 1")
    threads = threading.active_count()
    saver.close()
    assert disk.written == ["game 1", "draft 1"]
    assert threading.active_count() < threads


def test_a_failed_write_is_shown_until_any_other_write_brings_it_home(saver, disk, ask, fail):
    fail("game 1")
    assert saver.failed and not saver.busy
    ask("settings 1")
    saver.flush()
    assert not saver.failed and disk.written == ["game 1", "settings 1"]


def test_trying_again_never_puts_an_old_save_in_the_place_of_a_newer(saver, disk, ask, fail):
    fail("game 1")
    disk.may_write.clear()
    ask("game 2", "settings 1")
    disk.may_write.set()
    saver.close()
    assert disk.written[-2:] == ["game 2", "settings 1"]


def test_a_bug_in_saving_is_logged_and_later_saves_land(saver, disk, ask, tmp_path):
    saver.write("game", lambda: 1 / 0)
    saver.flush()
    assert saver.failed and "ZeroDivisionError" in (tmp_path / "error.log").read_text()
    ask("game 2")
    saver.flush()
    assert not saver.failed and disk.written == ["game 2"]
