"""The rooms to choose from, shipped and home-made."""

from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Final, NamedTuple

from minz_game.assets import assets_folder
from minz_game.rules.board import Board
from minz_game.storage.disk.folders import ROOM_SUFFIX, Folders
from minz_game.storage.disk.whole_files import (
    files_in,
    free_path,
    move,
    read_bytes,
    write_atomically,
)
from minz_game.storage.files.reading import read, read_room
from minz_game.storage.formats.documents import parse_file
from minz_game.storage.formats.rooms import ROOM, living_room
from minz_game.storage.problems import Fault, FileError

OWN: Final = "own/"
"""Starts the key of a family's room, so that none can hide a shipped one."""


class ListedRoom(NamedTuple):
    key: str
    """Tells it from every other room, which its name need not."""
    board: Board

    @property
    def shipped(self) -> bool:
        return not self.key.startswith(OWN)


def shipped_rooms() -> list[Board]:
    return [living_room(), *(read(ROOM, path) for path in _shipped_files().values())]


def named_room(wanted: Path) -> Board:
    """Reads a room's file or, if there is no such file, the shipped room of that English name."""
    try:
        return read_room(wanted)
    except FileError as error:
        for board in shipped_rooms() if error.has(Fault.NO_FILE) else ():
            if board.name.casefold() == str(wanted).strip().casefold():
                return board
        raise


def is_shipped(board: Board) -> bool:
    return (board.name, board.rows) in _shipped_plans()


def all_rooms(folders: Folders) -> list[ListedRoom]:
    """Lists the living room, the other shipped rooms, then the family's readable ones."""
    rooms = [ListedRoom("", living_room())]
    for key, path in _files(folders).items():
        with suppress(FileError):
            rooms.append(ListedRoom(key, read(ROOM, path)))
    return sorted(rooms, key=lambda room: "" if room.shipped else room.board.name.casefold())


def room_by_key(folders: Folders, key: str) -> ListedRoom:
    """Returns the room of this key, or the living room if it is gone or cannot be read."""
    if path := _files(folders).get(key):
        with suppress(FileError):
            return ListedRoom(key, read(ROOM, path))
    return ListedRoom("", living_room())


def room_names(folders: Folders) -> dict[str, object]:
    """Returns each room's name by its key. It is quick, since no room is checked."""
    names: dict[str, object] = {"": living_room().name}
    for key, path in _files(folders).items():
        with suppress(FileError):
            names[key] = parse_file(path, read_bytes(path), lambda room: room.get("name"))
    return names


def twin_of(folders: Folders, board: Board) -> ListedRoom | None:
    """Returns the listed room that is just like this one, if there is one."""
    keys = (key for key, name in room_names(folders).items() if name == board.name)
    return next((room for key in keys if (room := room_by_key(folders, key)).board == board), None)


def save_room(folders: Folders, board: Board) -> ListedRoom:
    """Adds a playable room, unless it is there already. Raises OSError if it cannot be written."""
    if twin := twin_of(folders, board):
        return twin
    data = ROOM.to_bytes(board)
    path = free_path(folders.rooms / f"{blake2b(data, digest_size=8).hexdigest()}{ROOM_SUFFIX}")
    # Written as it is, a room that cannot be played would silently never be listed.
    ROOM.parse(path, data)
    write_atomically(path, data)
    return ListedRoom(OWN + path.name, board)


def delete_room(folders: Folders, key: str) -> bool:
    """Moves a room to the bin. Returns False if it is shipped, or its folder is read-only."""
    if key.startswith(OWN) and (path := _files(folders).get(key)):
        with suppress(OSError):
            move(path, folders.bin_place(ROOM_SUFFIX))
            return True
    return False


def _files(folders: Folders) -> dict[str, Path]:
    # Keys are looked up here, never joined to a folder, so no key leads out of it.
    return _shipped_files() | {
        OWN + path.name: path for path in files_in(folders.rooms, ROOM_SUFFIX)
    }


def _shipped_files() -> dict[str, Path]:
    return {path.stem: path for path in files_in(assets_folder() / "rooms", ROOM_SUFFIX)}


@cache
def _shipped_plans() -> set[tuple[str, tuple[str, ...]]]:
    return {(board.name, board.rows) for board in shipped_rooms()}
