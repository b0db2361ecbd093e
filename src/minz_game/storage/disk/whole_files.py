"""Reading and writing files so that a crash or a full disk loses nothing."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final, TypeVar

from minz_game.storage.problems import MAX_BYTES, Fault, FileError, Problem

TEMPORARY_SUFFIX: Final = ".tmp"

T = TypeVar("T")


def read_bytes(path: Path) -> bytes:
    """At most one byte more than the limit: enough to refuse a huge file at once."""
    try:
        with _patiently(lambda: path.open("rb")) as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise FileError(path, Problem(Fault.NO_FILE)) from None
    except OSError as error:
        raise FileError(path, Problem(Fault.UNREADABLE, found=error.strerror or "")) from None


def holds(path: Path, data: bytes) -> bool:
    """Whether reading the file still gives these bytes. Raises OSError if there is no telling."""
    try:
        return read_bytes(path) == data
    except FileError as error:
        if data and error.has(Fault.UNREADABLE):
            raise OSError(f"{path} cannot be read, so it is not replaced.") from error
        return error.has(Fault.UNREADABLE)


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever this is interrupted, the file is the whole old one or the whole new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{os.urandom(4).hex()}{TEMPORARY_SUFFIX}")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: temporary.replace(path))
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    _flush_folder(path.parent)


def files_in(folder: Path, suffix: str) -> list[Path]:
    """By name, whatever the case of their suffix. A folder that cannot be read has none."""
    try:
        with os.scandir(folder) as entries:
            names = sorted(entry.name for entry in entries if entry.is_file())
    except OSError:
        return []
    return [folder / name for name in names if name.lower().endswith(suffix)]


def free_path(wanted: Path) -> Path:
    """The wanted path, or the first of `name-2`, `name-3`, … that no file has."""
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    path = wanted
    while path.exists():
        path = next(numbered)
    return path


def move(path: Path, wanted: Path) -> Path:
    """Never in the place of another file."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    return _patiently(lambda: path.rename(free_path(wanted)))


def keep_aside(damaged: Path) -> None:
    """Frees a damaged file's name and keeps the file, since someone may yet repair it."""
    move(damaged, damaged.with_stem(f"{damaged.stem}.damaged"))


def _patiently(attempt: Callable[[], T]) -> T:
    """Windows refuses for as long as anyone has the file open, as a virus scanner briefly does."""
    for seconds in (0.01, 0.05, 0.2):
        with suppress(PermissionError):
            return attempt()
        time.sleep(seconds)
    return attempt()


def _flush_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut. Windows cannot open a folder, and goes without."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
