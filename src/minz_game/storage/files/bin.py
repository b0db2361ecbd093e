"""What has been deleted, replaced or given up. Only a grown-up empties the bin."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from minz_game.rules.board import Board
from minz_game.storage.disk.folders import DRAFT_SUFFIX, GAME_SUFFIX, ROOM_SUFFIX, Folders
from minz_game.storage.disk.whole_files import exists, files_in
from minz_game.storage.files.reading import read
from minz_game.storage.formats.rooms import DRAFT, ROOM
from minz_game.storage.problems import FileError


@dataclass
class BinnedRoom:
    """A room or a draft in the bin. Its file is read only when it is looked at."""

    path: Path

    @property
    def is_draft(self) -> bool:
        return self.path.suffix == DRAFT_SUFFIX

    @cached_property
    def board(self) -> Board | None:
        """The room, or None if its file cannot be read."""
        with suppress(FileError):
            return read(DRAFT if self.is_draft else ROOM, self.path)
        return None


def binned_games(folders: Folders) -> list[Path]:
    """Lists the games in the bin, the last to go first."""
    return files_in(folders.bin, GAME_SUFFIX)[::-1]


def binned_rooms(folders: Folders) -> list[BinnedRoom]:
    """Lists the rooms and drafts in the bin, the last to go first."""
    paths = files_in(folders.bin, ROOM_SUFFIX) + files_in(folders.bin, DRAFT_SUFFIX)
    return [BinnedRoom(path) for path in sorted(paths, key=lambda path: path.name, reverse=True)]


def delete_for_good(paths: Iterable[Path]) -> bool:
    """Removes the files, and returns whether all of them are gone."""
    all_gone = True
    for path in paths:
        with suppress(OSError):
            path.unlink()
        all_gone &= not exists(path)
    return all_gone
