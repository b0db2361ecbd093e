"""Reading and writing files so that a crash or a full disk loses nothing."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final

from minz_game.storage.json_text import MAX_BYTES
from minz_game.storage.problems import Fault, FileError, Problem

TEMPORARY_SUFFIX: Final = ".tmp"


def read_bytes(path: Path) -> bytes:
    """At most one byte more than the limit: enough to refuse a huge file at once."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise FileError(path, Problem(Fault.NO_FILE)) from None
    except OSError as error:
        raise FileError(path, Problem(Fault.UNREADABLE, found=error.strerror or "")) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever this is interrupted, the file is the whole old one or the whole new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{os.urandom(4).hex()}{TEMPORARY_SUFFIX}")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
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


def keep_aside(damaged: Path) -> None:
    """Frees a damaged file's name and keeps the file, since someone may yet repair it."""
    damaged.rename(free_path(damaged.with_stem(f"{damaged.stem}.damaged")))


def make_way(path: Path, read: Callable[[Path], object]) -> bool:
    """Whether this path may be written. A damaged file there is kept aside first."""
    try:
        read(path)
    except FileError as error:
        if error.has(Fault.UNREADABLE):
            raise OSError(f"{path} cannot be read, so it is not replaced.") from error
        if not error.is_damage:
            return error.has(Fault.NO_FILE)
        keep_aside(path)
    return True


def _replace(temporary: Path, path: Path) -> None:
    """Windows refuses for as long as anyone reads the file, as a virus scanner briefly does."""
    for seconds in (0.01, 0.05, 0.2):
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(seconds)
    temporary.replace(path)


def _flush_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut. Windows cannot open a folder, and goes without."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
