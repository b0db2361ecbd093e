"""The rooms to choose from, shipped and home-made, and the one that is being built."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from minz_game.assets import assets_folder
from minz_game.digest import digest
from minz_game.rules.board import Board
from minz_game.rules.room_checks import RoomFault, room_problems
from minz_game.storage.disk import files_in, free_path, make_way, read_bytes, write_atomically
from minz_game.storage.documents import open_document, validated
from minz_game.storage.home import Home
from minz_game.storage.problems import FileError, InputError, blaming
from minz_game.storage.room_file import room_bytes, room_from

_SUFFIX: Final = ".json"
_OWN: Final = "own/"
"""Starts the key of a family's room, so that none can hide a shipped one."""
_NOT_EVEN_A_DRAFT: Final = (
    RoomFault.EMPTY,
    RoomFault.TOO_MANY_ROWS,
    RoomFault.TOO_MANY_COLUMNS,
    RoomFault.RAGGED_ROW,
    RoomFault.UNKNOWN_LETTER,
)


class Room(NamedTuple):
    key: str
    board: Board
    shipped: bool


@cache
def living_room() -> Board:
    """Always the same object, so that its paths are searched once."""
    return _read_shipped(assets_folder() / "board.json")


def read_room(path: Path) -> Board:
    with blaming(path):
        return room_from(open_document(read_bytes(path)))


def all_rooms(home: Home) -> list[Room]:
    """The living room, the other shipped rooms, then those of the family's that can be read."""
    own = []
    for key, path in _own_files(home).items():
        with suppress(FileError):
            own.append(Room(key, read_room(path), shipped=False))
    return _shipped_rooms() + sorted(own, key=lambda room: room.board.name.casefold())


def room_by_key(home: Home, key: str) -> Room:
    """The living room stands in for a room that is gone or cannot be read."""
    if key.startswith(_OWN) and (path := _own_files(home).get(key)):
        with suppress(FileError):
            return Room(key, read_room(path), shipped=False)
    shipped = _shipped_rooms()
    return next((room for room in shipped if room.key == key), shipped[0])


def save_room(home: Home, board: Board) -> Room:
    """Adds a playable room, unless it is there already. Raises OSError if it cannot be written."""
    for room in all_rooms(home):
        if room.board == board:
            return room
    data = room_bytes(board)
    path = free_path(home.rooms / f"{digest(data, 8).hex()}{_SUFFIX}")
    with blaming(path):
        # Written as it is, a room that cannot be played would silently never be listed.
        room_from(open_document(data))
    write_atomically(path, data)
    return Room(_OWN + path.name, board, shipped=False)


def delete_room(home: Home, key: str) -> bool:
    """False if the room stays: it is shipped, or its folder is read-only."""
    if path := _own_files(home).get(key):
        with suppress(OSError):
            path.unlink()
            return True
    return False


def load_draft(home: Home) -> Board | None:
    """The editor's half-built room: a rectangle of known letters, maybe not yet playable."""
    try:
        return _read_draft(home.draft)
    except FileError:
        return None


def save_draft(home: Home, board: Board) -> None:
    if make_way(home.draft, _read_draft):
        write_atomically(home.draft, room_bytes(board))


def clear_draft(home: Home) -> None:
    with suppress(OSError):
        if make_way(home.draft, _read_draft):
            home.draft.unlink()


def _read_draft(path: Path) -> Board:
    with blaming(path):
        plan = validated(open_document(read_bytes(path)), "room")
        problems = room_problems(plan["rows"])
        if any(problem.fault in _NOT_EVEN_A_DRAFT for problem in problems):
            raise InputError(*problems)
        return Board(plan["name"], tuple(plan["rows"]))


def _own_files(home: Home) -> dict[str, Path]:
    # Keys are looked up here, never joined to a folder, so no key leads out of it.
    return {_OWN + path.name: path for path in files_in(home.rooms, _SUFFIX)}


def _shipped_rooms() -> list[Room]:
    others = files_in(assets_folder() / "rooms", _SUFFIX)
    return [
        Room("", living_room(), shipped=True),
        *(Room(path.stem, _read_shipped(path), shipped=True) for path in others),
    ]


def _read_shipped(path: Path) -> Board:
    """The tests validate the shipped rooms, so that no start has to."""
    plan = json.loads(path.read_bytes())
    return Board(plan["name"], tuple(plan["rows"]))
