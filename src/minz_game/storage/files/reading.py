"""Reads a file from the disk, and parses it by its format. All of these raise FileError."""

from pathlib import Path

from minz_game.rules.board import Board
from minz_game.rules.puzzle import Puzzle
from minz_game.storage.disk.whole_files import read_bytes
from minz_game.storage.formats.documents import Document, Format, parse_file
from minz_game.storage.formats.games import GAME
from minz_game.storage.formats.models import Value
from minz_game.storage.formats.puzzles import PUZZLE
from minz_game.storage.formats.rooms import ROOM, is_game, is_puzzle, room_from
from minz_game.storage.formats.saved_game import SavedGame


def read(kind: Format[Value], path: Path) -> Value:
    return kind.parse(path, read_bytes(path))


def read_game(path: Path) -> SavedGame:
    return read(GAME, path)


def read_room(path: Path) -> Board:
    return parse_file(path, read_bytes(path), room_from)


def read_any(path: Path) -> Board | SavedGame | Puzzle:
    """Returns a room, a game or a puzzle, whichever the file holds."""
    return parse_file(path, read_bytes(path), _any_from)


def _any_from(document: Document) -> Board | SavedGame | Puzzle:
    if is_puzzle(document):
        return PUZZLE.value_of(document)
    return (GAME if is_game(document) else ROOM).value_of(document)
