"""Locks between copies of the game. The system frees them when a copy ends, however it ends."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Final

_PATIENCE_SECONDS: Final = 2.0

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            raise BlockingIOError from error

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def take_lock(path: Path, patience: float = 0.0) -> BinaryIO | None:
    """An open file that holds the lock until it is closed, or None if it is not to be had."""
    give_up = time.monotonic() + patience
    while True:
        try:
            return _open_locked(path)
        except BlockingIOError:
            if time.monotonic() >= give_up:
                return None
            time.sleep(0.002)
        except OSError:
            return None


@contextmanager
def taking_turns(path: Path) -> Iterator[None]:
    """Waits for the lock, but a frozen copy or a disk without locks must not stop all saving."""
    lock = take_lock(path, _PATIENCE_SECONDS)
    try:
        yield
    finally:
        if lock:
            lock.close()


def _open_locked(path: Path) -> BinaryIO:
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("ab")
    try:
        _lock(file)
    except OSError:
        file.close()
        raise
    return file
