"""What has been deleted, replaced or given up. The game never empties the bin."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from minz_game.rules.board import Board
from minz_game.storage.disk.folders import DRAFT_SUFFIX, GAME_SUFFIX, ROOM_SUFFIX, Folders
from minz_game.storage.disk.whole_files import files_in
from minz_game.storage.files.reading import read
from minz_game.storage.formats.rooms import DRAFT, ROOM
from minz_game.storage.problems import FileError


class BinnedRoom(NamedTuple):
    path: Path
    board: Board

    @property
    def is_draft(self) -> bool:
        return self.path.suffix == DRAFT_SUFFIX


def binned_games(folders: Folders) -> list[Path]:
    """The last to go comes first."""
    return files_in(folders.bin, GAME_SUFFIX)[::-1]


def binned_rooms(folders: Folders) -> list[BinnedRoom]:
    """Those that can be read, and drafts too. The last to go comes first."""
    rooms = []
    for suffix, kind in ((ROOM_SUFFIX, ROOM), (DRAFT_SUFFIX, DRAFT)):
        for path in files_in(folders.bin, suffix):
            with suppress(FileError):
                rooms.append(BinnedRoom(path, read(kind, path)))
    return sorted(rooms, key=lambda room: room.path, reverse=True)
