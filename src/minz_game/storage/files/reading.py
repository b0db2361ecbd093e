"""Reads a file from the disk, and parses it by its format. All of these raise FileError."""

from pathlib import Path

from minz_game.rules.board import Board
from minz_game.storage.disk.whole_files import read_bytes
from minz_game.storage.formats.documents import Format, parse_file
from minz_game.storage.formats.games import GAME
from minz_game.storage.formats.models import Value
from minz_game.storage.formats.rooms import ROOM, is_game, room_from
from minz_game.storage.formats.saved_game import SavedGame


def read(kind: Format[Value], path: Path) -> Value:
    return kind.parse(path, read_bytes(path))


def read_game(path: Path) -> SavedGame:
    return read(GAME, path)


def read_room(path: Path) -> Board:
    return parse_file(path, read_bytes(path), room_from)


def read_any(path: Path) -> Board | SavedGame:
    """Returns a room or a game, whichever the file holds."""
    return parse_file(
        path, read_bytes(path), lambda found: (GAME if is_game(found) else ROOM).value_of(found)
    )
