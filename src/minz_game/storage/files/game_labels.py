"""Who plays each game on the shelf, read without replaying it."""

import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.storage.disk.folders import GAME_SUFFIX, Folders
from minz_game.storage.disk.whole_files import files_in, read_bytes
from minz_game.storage.problems import FileError


class Label(NamedTuple):
    id: str
    changed: float
    """When the game was last played, as a timestamp."""
    is_together: bool
    is_shared_copy: bool
    seats: tuple[Seat, ...]
    """These say who sits there, and may lack the aids."""


class GameLabels:
    """Reads the label of each game's file, and reads it again only if the file has changed."""

    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._known: dict[tuple[Path, int, int], Label | None] = {}

    def shelf_changed_at(self) -> int:
        """Returns a number that changes when a game comes to the shelf or leaves it."""
        with suppress(OSError):
            return self._folders.games.stat().st_mtime_ns
        return 0

    def read(self) -> dict[Path, Label]:
        known, self._known = self._known, {}
        for path in (self._folders.autosave, *files_in(self._folders.games, GAME_SUFFIX)):
            with suppress(OSError):
                stat = path.stat()
                key = path, stat.st_mtime_ns, stat.st_size
                self._known[key] = known[key] if key in known else _label_in(path)
        return {path: label for (path, _, _), label in self._known.items() if label}


def _label_in(path: Path) -> Label | None:
    """Returns the file's label, or None for a damaged file, which the shelf explains."""
    with suppress(FileError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        game = json.loads(read_bytes(path))
        seats = tuple(
            Seat(
                Cat(seat["cat"]),
                PlayedBy(seat["played_by"]),
                str(seat.get("name", "")),
                person=str(seat.get("person", "")),
            )
            for seat in game["setup"]["seats"]
        )
        changed = datetime.fromisoformat(game["changed"]).timestamp()
        is_copy = datetime.fromisoformat(game["started"]).tzinfo is None
        return Label(str(game["id"]), changed, bool(game["setup"].get("together")), is_copy, seats)
    return None
