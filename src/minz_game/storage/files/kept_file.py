"""A value that is kept in one small file, such as the settings, which copies of the game share."""

from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from minz_game.storage.disk.locks import taking_turns
from minz_game.storage.disk.whole_files import keep_aside, write_atomically
from minz_game.storage.files.reading import read
from minz_game.storage.formats.documents import Format
from minz_game.storage.problems import Fault, FileError

T = TypeVar("T")


class KeptFile(Generic[T]):
    def __init__(self, path: Path, kind: Format[T], usual: T) -> None:
        self.path, self._kind = path, kind
        self.value = usual
        """As this copy last read or saved it."""
        self.error: FileError | None = None
        try:
            self.value = read(kind, path)
        except FileError as error:
            self.error = None if error.has(Fault.NO_FILE) else error

    def save(self, value: T) -> None:
        """Stores what this copy has changed, beside what others have. Raises OSError."""
        with taking_turns(self.path.with_suffix(".lock")):
            try:
                stored = read(self._kind, self.path)
            except FileError as error:
                if error.has(Fault.UNREADABLE):
                    raise OSError(f"{self.path} cannot be read, so it is not replaced.") from error
                if error.has(Fault.NEWER_FORMAT):
                    return
                if error.is_damage:
                    keep_aside(self.path)
                stored = value
            write_atomically(self.path, self._kind.to_bytes(_merged(self.value, value, stored)))
        self.value = value


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """Field by field and member by member. Where both have changed the same thing, ours wins."""
    if ours == before or theirs == before:
        return theirs if ours == before else ours
    if is_dataclass(ours) and is_dataclass(type(before)) and is_dataclass(type(theirs)):
        names, all_three = [field.name for field in fields(ours)], (before, ours, theirs)
        parts = {name: _merged(*(getattr(each, name) for each in all_three)) for name in names}
        return type(theirs)(**parts)
    if isinstance(ours, tuple) and len(before) == len(ours) == len(theirs):
        return tuple(map(_merged, before, ours, theirs))
    if isinstance(ours, frozenset):
        return theirs - (before - ours) | (ours - before)
    return ours
