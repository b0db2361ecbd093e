"""The files of half-built rooms. Each running copy of the game claims its own.

A new room is `draft.json`, and a change to `rooms/den.json` is `draft.den.json`.
"""

import os
from contextlib import suppress
from hashlib import blake2b
from itertools import chain, count
from pathlib import Path

from minz_game.rules.board import Board
from minz_game.storage.disk.folders import ROOM_SUFFIX, Folders
from minz_game.storage.disk.locks import Claim
from minz_game.storage.disk.whole_files import exists, files_in, write_atomically
from minz_game.storage.files.reading import read
from minz_game.storage.files.rooms import OWN
from minz_game.storage.formats.rooms import DRAFT
from minz_game.storage.problems import FileError


def claim_left_draft(folders: Folders, claim: Claim) -> tuple[Path, Board] | None:
    for path in files_in(folders.data_folder, ROOM_SUFFIX):
        if path.name.startswith("draft") and claim.take(path.name):
            with suppress(FileError):
                return path, read(DRAFT, path)
    return None


def claim_new_draft(folders: Folders, claim: Claim, original: str) -> Path:
    """Claims a name that no file has, so that a draft which cannot be read is never replaced."""
    ending = f".{_short_name(original.removeprefix(OWN))}" if original else ROOM_SUFFIX
    stems = chain(["draft"], (f"draft-{number}" for number in count(2)))
    paths = (folders.data_folder / f"{stem}{ending}" for stem in stems)
    return next(path for path in paths if not exists(path) and claim.take(path.name))


def original_of(folders: Folders, draft: Path) -> str:
    """Returns the key of the room that this draft changes, or nothing for a new room."""
    if "." not in draft.stem:
        return ""
    short = draft.name.partition(".")[2]
    names = (path.name for path in files_in(folders.rooms, ROOM_SUFFIX))
    return OWN + next((name for name in names if _short_name(name) == short), short)


def _short_name(name: str) -> str:
    """Replaces a name by its digest if the draft's name, or its lock's, would be too long."""
    data = os.fsencode(name)
    return name if len(data) <= 200 else blake2b(data, digest_size=8).hexdigest() + ROOM_SUFFIX


def store_draft(path: Path, board: Board | None) -> None:
    if board:
        write_atomically(path, DRAFT.to_bytes(board))
    else:
        path.unlink(missing_ok=True)
