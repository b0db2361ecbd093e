"""A value that is kept in one small file, such as the settings, which copies of the game share."""

from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from minz_game.storage.disk.locks import taking_turns
from minz_game.storage.disk.whole_files import (
    exists,
    free_path,
    holds,
    read_bytes,
    write_atomically,
)
from minz_game.storage.formats.documents import Format, Salvage
from minz_game.storage.problems import Fault, FileError

T = TypeVar("T")


class Recovery(Enum):
    """What is done about a kept file that cannot be read whole."""

    VALUES_LEFT_OUT = auto()
    LAST_GOOD_COPY = auto()
    STARTED_ANEW = auto()
    KEPT_BESIDE = auto()
    """A newer release's file is left alone, and this release keeps a file of its own."""


class Trouble(NamedTuple):
    error: FileError
    recovery: Recovery


def earlier_original(path: Path) -> Path:
    """Returns where a file of an earlier format is kept once this release has replaced it."""
    return path.with_stem(f"{path.stem}.earlier")


def good_copy(path: Path) -> Path:
    """Returns where the last whole version of a kept file is."""
    return path.with_suffix(".good")


class KeptFile(Generic[T]):
    """Reads as much of its file as is sound, and saves without losing what others have stored."""

    def __init__(self, path: Path, kind: Format[T], usual: T) -> None:
        self.path, self._kind = path, kind
        self.value, self.trouble = self._load(usual)
        """The value is as this copy last read or saved it."""
        self._has_existed = exists(self.path)

    @property
    def has_vanished(self) -> bool:
        """Whether the file was there during this run, and has been removed."""
        return self._has_existed and not exists(self.path)

    def save(self, value: T) -> None:
        """Stores what this copy has changed, beside what others have. Raises OSError."""
        with taking_turns(self.path.with_suffix(".lock")):
            stored = self._make_way()
            merged = value if stored is None else _merged(self.value, value, stored)
            data = self._kind.to_bytes(merged)
            write_atomically(self.path, data)
            self.value, self._has_existed = value, True
            with suppress(OSError):
                write_atomically(good_copy(self.path), data)

    def back_up(self) -> None:
        """Makes the good copy of a whole file that a person or an earlier release has written."""
        with suppress(FileError, OSError):
            data = read_bytes(self.path)
            if not holds(good_copy(self.path), data):
                self._kind.parse(self.path, data)
                write_atomically(good_copy(self.path), data)

    def caught_up(self, value: T) -> T:
        """Returns the value with what other copies have stored since this one last looked."""
        with suppress(FileError):
            found = self._read(self.path)
            if not found.problems:
                value, self.value = _merged(self.value, value, found.value), found.value
        return value

    def _read(self, path: Path) -> Salvage[T]:
        return self._kind.salvage(path, read_bytes(path))

    def _load(self, usual: T) -> tuple[T, Trouble | None]:
        try:
            found = self._read(self.path)
        except FileError as error:
            if error.has(Fault.NO_FILE):
                return usual, None
            if error.has(Fault.NEWER_FORMAT):
                self._switch_to_own_file()
                return self._load(usual)[0], Trouble(error, Recovery.KEPT_BESIDE)
            with suppress(FileError):
                return self._read(good_copy(self.path)).value, Trouble(
                    error, Recovery.LAST_GOOD_COPY
                )
            return usual, Trouble(error, Recovery.STARTED_ANEW)
        trouble = Trouble(FileError(self.path, *found.problems), Recovery.VALUES_LEFT_OUT)
        return found.value, trouble if found.problems else None

    def _switch_to_own_file(self) -> None:
        self.path = self.path.with_stem(f"{self.path.stem}.format-{self._kind.number}")

    def _make_way(self) -> T | None:
        """Copies an original that writing would lose. Returns what is stored, if it is whole."""
        try:
            data = read_bytes(self.path)
            found = self._kind.salvage(self.path, data)
        except FileError as error:
            if error.has(Fault.UNREADABLE):
                raise OSError(f"{self.path} cannot be read, so it is not replaced.") from error
            if error.has(Fault.NEWER_FORMAT):
                self._switch_to_own_file()
                return self._make_way()
            if error.is_damage:
                self._keep_damaged(data)
            return None
        if found.number < self._kind.number:
            write_atomically(earlier_original(self.path), data)
        if found.problems:
            self._keep_damaged(data)
            return None
        return found.value

    def _keep_damaged(self, data: bytes) -> None:
        """Writes a copy, since moving the file would take a symbolic link out of its place."""
        aside = self.path.with_stem(f"{self.path.stem}.damaged")
        if not holds(aside, data):
            write_atomically(free_path(aside), data)


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """Merges by field, by key and by member. Where both have changed the same thing, ours wins."""
    if ours == before or theirs == before:
        return theirs if ours == before else ours
    all_three = before, ours, theirs
    if all(is_dataclass(each) for each in all_three):
        names = [field.name for field in fields(ours)]
        parts = {name: _merged(*(getattr(each, name) for each in all_three)) for name in names}
        return type(theirs)(**parts)
    if isinstance(ours, dict):
        before, theirs = before or {}, theirs or {}
        parts = {
            key: _merged(*(each.get(key) for each in (before, ours, theirs)))
            for key in theirs | ours
        }
        return {key: part for key, part in parts.items() if part is not None}
    if isinstance(ours, frozenset):
        before, theirs = before or frozenset(), theirs or frozenset()
        return theirs - (before - ours) | (ours - before)
    return ours
