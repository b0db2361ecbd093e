"""A game's file as it was when this copy of the program last saw it."""

from pathlib import Path
from typing import NamedTuple

from minz_game.storage.disk.whole_files import read_bytes
from minz_game.storage.formats.games import game_in
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.storage.problems import FileError


class Snapshot(NamedTuple):
    """A file's bytes, with its game or with the reason why it has none."""

    path: Path
    data: bytes
    content: SavedGame | FileError

    @property
    def game(self) -> SavedGame | None:
        return self.content if isinstance(self.content, SavedGame) else None

    @property
    def error(self) -> FileError | None:
        return self.content if isinstance(self.content, FileError) else None


def snapshot_of(path: Path) -> Snapshot:
    data = b""
    try:
        data = read_bytes(path)
        return Snapshot(path, data, game_in(path, data))
    except FileError as error:
        return Snapshot(path, data, error)
