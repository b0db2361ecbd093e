"""Every game that the family has: the one played last, and the others under their ids.

Copies of the program share the shelf by one rule: a copy replaces or removes a file only if it
is just as that copy last saw it. Otherwise it writes a new file, and both games live on.
"""

import json
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from minz_game.storage.disk.folders import GAME_SUFFIX, Folders
from minz_game.storage.disk.locks import Claim, taking_turns
from minz_game.storage.disk.whole_files import (
    exists,
    files_in,
    free_path,
    holds,
    move,
    read_bytes,
    write_atomically,
)
from minz_game.storage.files.autosave import make_autosave, repair_autosave
from minz_game.storage.files.post import brings_no_news, continues, have_same_start, with_moves_of
from minz_game.storage.files.snapshot import Snapshot, snapshot_of
from minz_game.storage.formats.games import game_bytes
from minz_game.storage.formats.saved_game import SavedGame, new_id
from minz_game.storage.problems import FileError


class Shelf:
    """Finds, opens, saves and deletes the games' files, safely beside other running copies."""

    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._threads = threading.Lock()
        self._playing = Claim(folders.locks)
        self._seen: dict[str, Snapshot] = {}
        """By id, each game of this copy as it was last read or written."""

    def close(self) -> None:
        self._playing.release()

    def resume(self) -> tuple[SavedGame | None, FileError | None]:
        """Returns the game to continue, and what was wrong with the autosave, if anything."""
        with self._alone():
            running = snapshot_of(self._folders.autosave)
            error = running.error if exists(self._folders.autosave) else None
            try:
                running = repair_autosave(self._folders, running)
            except OSError:
                running = running if running.game else snapshot_of(self._folders.backup)
            for snapshot in [running] if running.game else map(snapshot_of, self.paths()):
                if snapshot.game:
                    return self._take_up(snapshot, snapshot.game), error
            return None, error

    def paths(self) -> list[Path]:
        """Returns every game's file, the one that was played last first."""
        shelved = sorted(files_in(self._folders.games, GAME_SUFFIX), key=_last_played, reverse=True)
        return [self._folders.autosave, *shelved] if exists(self._folders.autosave) else shelved

    def open(self, snapshot: Snapshot) -> SavedGame:
        """Returns a game to play on. One from elsewhere is first put here. Raises FileError."""
        if isinstance(game := snapshot.content, FileError):
            raise game
        with self._alone():
            if not self.is_ours(snapshot.path):
                # On a read-only shelf it can still be played. Its first save brings the warning.
                with suppress(OSError):
                    snapshot = self._receive(game)
            return self._take_up(snapshot, snapshot.game or game)

    def claim(self, game: SavedGame) -> SavedGame:
        """Keeps other copies from deleting it. If one is playing it, ours gets an id of its own."""
        return game if self._playing.take(game.id) else self.claim(_with_new_id(game))

    def save(self, game: SavedGame, is_latest: bool = True) -> None:
        """Writes the game. The one that was played last becomes the autosave. Raises OSError."""
        with self._alone():
            seen = self._seen.get(game.id)
            saved = self._seen[game.id] = self._write(game, self._find(seen) if seen else None)
            # The game has landed, whatever becomes of the rest.
            with suppress(OSError):
                if is_latest and saved.path != self._folders.autosave:
                    path = make_autosave(self._folders, saved.path)
                    seen = saved = self._seen[game.id] = saved._replace(path=path)
                if saved.path == self._folders.autosave:
                    earlier = seen if seen and seen.game and seen.game.id == game.id else saved
                    write_atomically(self._folders.backup, earlier.data)

    def delete(self, shown: Snapshot) -> bool:
        """Moves a game to the bin, unless it has changed, is being played, or the disk refuses."""
        with self._alone(), suppress(OSError):
            if shown.game and self._playing.is_anothers(shown.game.id):
                return False
            if path := self._find(shown):
                if path == self._folders.autosave and shown.game:
                    self._folders.backup.unlink(missing_ok=True)
                move(path, self._folders.bin_place(GAME_SUFFIX))
                # If what went was an autosave that cannot be opened, its backup takes over.
                repair_autosave(self._folders, snapshot_of(self._folders.autosave))
                return True
        return False

    def bring_back(self, binned: Snapshot) -> Path:
        """Moves a game from the bin to the shelf. Raises OSError."""
        with self._alone():
            name = binned.game.id if binned.game else binned.path.stem
            return move(binned.path, self._folders.shelf_place(name))

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with self._threads, taking_turns(self._folders.shelf_lock):
            yield

    def _write(self, game: SavedGame, path: Path | None) -> Snapshot:
        path, data = path or free_path(self._folders.shelf_place(game.id)), game_bytes(game)
        write_atomically(path, data)
        return Snapshot(path, data, game)

    def _receive(self, received: SavedGame) -> Snapshot:
        """Puts a game in the place of the one of ours that it continues, or else beside it."""
        seed = str(received.seed).encode()
        relatives = [
            (file, file.game)
            for file in (snapshot_of(path) for path in self.paths() if _mentions(path, seed))
            if file.game and have_same_start(file.game, received)
        ]
        relatives.sort(key=lambda each: each[1].cursor, reverse=True)
        for file, ours in relatives:
            if brings_no_news(received, ours):
                return file
        for file, ours in relatives:
            if continues(received, ours):
                self._seen[ours.id] = self._write(with_moves_of(ours, received), file.path)
                return self._seen[ours.id]
        if relatives:
            received = _with_new_id(with_moves_of(relatives[0][1], received))
        return self._write(received, None)

    def _take_up(self, snapshot: Snapshot, game: SavedGame) -> SavedGame:
        """Notes the file as seen. If another was seen under its id, the game gets a new one."""
        if self._seen.get(game.id, snapshot).data != snapshot.data:
            game = _with_new_id(game)
        self._seen[game.id] = snapshot
        return game

    def _find(self, seen: Snapshot) -> Path | None:
        """Returns where that file is now, if it is unchanged. Raises OSError if none can tell."""
        if self.is_ours(seen.path) and holds(seen.path, seen.data):
            return seen.path
        moved = self._namesakes(seen.game) if seen.game else ()
        return next((each.path for each in moved if each.data == seen.data), None)

    def _namesakes(self, game: SavedGame) -> Iterator[Snapshot]:
        shelved = [
            path for path in files_in(self._folders.games, GAME_SUFFIX) if game.id in path.name
        ]
        return map(snapshot_of, [self._folders.autosave, *shelved])

    def is_ours(self, path: Path) -> bool:
        """Whether the file lies on this shelf."""
        return (
            path == self._folders.autosave or path.parent.resolve() == self._folders.games.resolve()
        )


def _mentions(path: Path, text: bytes) -> bool:
    """Looks for the text without replaying the game, which is what takes the time."""
    try:
        # UTF-16 and UTF-32 have zeros between their digits.
        return text in read_bytes(path).replace(b"\0", b"")
    except FileError:
        return False


def _with_new_id(game: SavedGame) -> SavedGame:
    return replace(game, id=new_id())


def _last_played(path: Path) -> tuple[bool, float]:
    """Returns a game's date without replaying it. One from the future had a wrong clock."""
    try:
        changed = datetime.fromisoformat(_changed_in(path)).timestamp()
    except (FileError, ValueError, LookupError, TypeError, OSError, RecursionError):
        return False, 0
    return changed <= time.time(), changed


def _changed_in(path: Path) -> str:
    """Reads the date near the top. Reading a thousand files whole would hold up the window."""
    with path.open("rb", buffering=0) as file:
        found = re.search(rb'"changed": "(.+?)"', file.read(256))
    return found[1].decode() if found else json.loads(read_bytes(path))["changed"]
