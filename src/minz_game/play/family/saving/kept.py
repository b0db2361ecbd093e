"""A value that outlives the run: it changes at once, and the disk follows."""

from collections.abc import Hashable
from pathlib import Path
from typing import Generic, TypeVar

from minz_game.play.family.saving.autosaver import Autosaver
from minz_game.storage.files.kept_file import KeptFile
from minz_game.storage.formats.documents import Format

T = TypeVar("T")


class Kept(Generic[T]):
    """Holds the value of one kept file, and has each change saved off the window's thread."""

    def __init__(self, path: Path, kind: Format[T], usual: T, autosaver: Autosaver) -> None:
        self._file, self._autosaver = KeptFile(path, kind, usual), autosaver
        self.value, self.trouble = self._file.value, self._file.trouble
        autosaver.write(self._file, self._file.back_up)
        autosaver.with_every_write(self._restore)

    def change(self, value: T) -> None:
        self.value = value
        self._autosaver.write(self, self._save)

    def catch_up(self) -> None:
        """Takes in what other running copies have stored. It waits for the disk."""
        self._autosaver.flush()
        self.value = self._file.caught_up(self.value)

    def must_land_before(self, subject: Hashable) -> None:
        """Holds back the writes of that subject for as long as this value cannot be saved."""
        self._autosaver.require(subject, self._save_if_changed)

    def _save(self) -> None:
        self._file.save(self.value)

    def _save_if_changed(self) -> None:
        if self.value != self._file.value:
            self._save()

    def _restore(self) -> None:
        if self._file.has_vanished:
            self._save()
