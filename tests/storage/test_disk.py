import os
from pathlib import Path

import pytest

from minz_game.storage.disk.whole_files import write_atomically
from tests.storage.faults import contents, full_disk


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "file"
    write_atomically(path, b"old")
    with full_disk(), pytest.raises(OSError):
        write_atomically(path, b"new")
    assert contents(tmp_path) == {path: b"old"}


def test_the_new_file_is_whole_on_the_disk_before_it_takes_the_name(tmp_path, monkeypatch):
    path, at_each_flush = tmp_path / "file", []
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", lambda _: at_each_flush.append(contents(tmp_path)))
    write_atomically(path, b"new")
    assert at_each_flush[0].pop(path) == b"old"
    assert list(at_each_flush[0].values()) == [b"new"]


def test_a_file_that_someone_is_reading_is_replaced_a_moment_later(tmp_path, monkeypatch):
    def refuse_once(*_):
        monkeypatch.undo()
        raise PermissionError

    monkeypatch.setattr(Path, "replace", refuse_once)
    write_atomically(tmp_path / "file", b"new")
    assert contents(tmp_path) == {tmp_path / "file": b"new"}
