"""Reading and writing files so that a crash or a full disk loses nothing."""

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final, TypeVar

from minz_game.storage.problems import MAX_BYTES, Fault, FileError, Problem

_TEMPORARY_SUFFIX: Final = ".tmp"
_LEFT_AFTER_SECONDS: Final = 60
"""A temporary file that is older than this is not one that another copy is still writing."""
_LONGEST_STEM: Final = 200
"""In bytes. Most systems allow a name 255, which leaves room for a number and a suffix."""

T = TypeVar("T")


def read_bytes(path: Path) -> bytes:
    """Reads at most one byte more than the limit, which is enough to refuse a huge file."""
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
    """Writes so that, however it is interrupted, the file is the whole old one or the whole new."""
    path = _behind_link(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"minz.{os.urandom(4).hex()}{_TEMPORARY_SUFFIX}")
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


def sweep(folder: Path) -> None:
    """Removes the half-written files that a killed copy of the game left in this folder."""
    for path in files_in(folder, _TEMPORARY_SUFFIX):
        with suppress(OSError):
            is_ours = re.search(r"\.[0-9a-f]{8}$", path.stem)
            if is_ours and abs(time.time() - path.stat().st_mtime) > _LEFT_AFTER_SECONDS:
                path.unlink()


def exists(path: Path) -> bool:
    """Whether the file is there. Unlike `Path.exists`, it never raises for a forbidden folder."""
    return os.path.exists(path)  # noqa: PTH110


def files_in(folder: Path, suffix: str) -> list[Path]:
    """Lists the files with this suffix, in any case, by name. An unreadable folder has none."""
    try:
        with os.scandir(folder) as entries:
            names = sorted(entry.name for entry in entries if entry.is_file())
    except OSError:
        return []
    return [folder / name for name in names if name.lower().endswith(suffix)]


def free_path(wanted: Path) -> Path:
    """Returns the wanted path, or the first of `name-2`, `name-3`, … that no file has."""
    numbered = (_with_ending(wanted, f"-{number}") for number in count(2))
    path = wanted
    while exists(path):
        path = next(numbered)
    return path


def move(path: Path, wanted: Path) -> Path:
    """Moves a file, never into the place of another, and returns where it went."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    return _patiently(lambda: path.rename(free_path(wanted)))


def keep_aside(damaged: Path) -> None:
    """Frees a damaged file's name and keeps the file, since someone may yet repair it."""
    damaged = _behind_link(damaged)
    move(damaged, _with_ending(damaged, ".damaged"))


def _with_ending(path: Path, ending: str) -> Path:
    """Adds to the stem of a file's name, which is first cut if it is very long."""
    stem = path.stem
    while len(os.fsencode(stem)) > _LONGEST_STEM:
        stem = stem[:-1]
    return path.with_stem(stem + ending)


def _behind_link(path: Path) -> Path:
    """Returns the file that a symbolic link stands for, since renaming would replace the link."""
    return Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114


def _patiently(attempt: Callable[[], T]) -> T:
    """Tries a few times, since Windows refuses while a virus scanner has the file open."""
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
