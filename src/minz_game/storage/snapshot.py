"""A game's file as it was when this copy of the program last saw it."""

from pathlib import Path
from typing import NamedTuple

from minz_game.storage.disk import read_bytes, write_atomically
from minz_game.storage.games import game_bytes, game_in
from minz_game.storage.problems import FileError
from minz_game.storage.saved_game import SavedGame


class Snapshot(NamedTuple):
    path: Path
    data: bytes
    game: SavedGame

    def is_current(self) -> bool:
        """False once another copy of the program has changed, moved or deleted the file."""
        try:
            return read_bytes(self.path) == self.data
        except FileError:
            return False


def read_snapshot(path: Path) -> Snapshot:
    data = read_bytes(path)
    return Snapshot(path, data, game_in(path, data))


def readable_snapshot(path: Path) -> Snapshot | None:
    try:
        return read_snapshot(path)
    except FileError:
        return None


def write_snapshot(path: Path, game: SavedGame) -> Snapshot:
    data = game_bytes(game)
    write_atomically(path, data)
    return Snapshot(path, data, game)
