"""Disks that fail. Permissions would not do: they do not stop a test that runs as root."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def full_disk():
    """Files can be made, renamed and removed, but nothing written to them lands."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", _failing(errno.ENOSPC))
        yield


@contextmanager
def read_only_disk():
    refuse, real_open = _failing(errno.EROFS), Path.open

    def open_to_read(path, mode="r", *args, **kwargs):
        return real_open(path, mode, *args, **kwargs) if "r" in mode else refuse()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", open_to_read)
        for change in ("mkdir", "rename", "replace", "unlink"):
            patch.setattr(Path, change, refuse)
        yield


@contextmanager
def refused_reading(refused: Path, times: int):
    """What a virus scanner on Windows does."""
    refusals, real_open = [errno.EACCES] * times, Path.open

    def open_unless_scanned(path, *args, **kwargs):
        if path == refused and refusals:
            _failing(refusals.pop())()
        return real_open(path, *args, **kwargs)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", open_unless_scanned)
        yield


def contents(folder: Path) -> dict[Path, bytes]:
    """Every file but the locks, which Windows does not let anyone read."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path: path.read_bytes() for path in files}


def _failing(code: int):
    def fail(*_args, **_kwargs):
        raise OSError(code, os.strerror(code))

    return fail
