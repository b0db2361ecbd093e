"""What has been deleted, replaced or given up. The game never empties the bin."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from minz_game.rules.board import Board
from minz_game.storage.disk import files_in
from minz_game.storage.home import DRAFT_SUFFIX, GAME_SUFFIX, ROOM_SUFFIX, Home
from minz_game.storage.problems import FileError
from minz_game.storage.room_file import DRAFT, ROOM


class BinnedRoom(NamedTuple):
    path: Path
    board: Board

    @property
    def is_draft(self) -> bool:
        return self.path.suffix == DRAFT_SUFFIX


def binned_games(home: Home) -> list[Path]:
    """The last to go comes first."""
    return files_in(home.bin, GAME_SUFFIX)[::-1]


def binned_rooms(home: Home) -> list[BinnedRoom]:
    """Those that can be read, and drafts too. The last to go comes first."""
    rooms = []
    for suffix, kind in ((ROOM_SUFFIX, ROOM), (DRAFT_SUFFIX, DRAFT)):
        for path in files_in(home.bin, suffix):
            with suppress(FileError):
                rooms.append(BinnedRoom(path, kind.read(path)))
    return sorted(rooms, key=lambda room: room.path, reverse=True)
