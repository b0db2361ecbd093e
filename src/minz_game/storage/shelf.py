"""Every game that the family has: the running one, and the others under their ids.

Copies of the program share the shelf by one rule: a copy replaces or removes a file only if it
is just as that copy last saw it. Otherwise it writes a new file, and both games live on.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Final

from minz_game.digest import digest
from minz_game.storage.autosave import Autosave
from minz_game.storage.disk import files_in, free_path, write_atomically
from minz_game.storage.home import Home
from minz_game.storage.locks import taking_turns
from minz_game.storage.problems import FileError
from minz_game.storage.saved_game import SavedGame
from minz_game.storage.snapshot import Snapshot, read_snapshot, readable_snapshot, write_snapshot

_SUFFIX: Final = ".minz"


class Shelf:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._autosave = Autosave(home)
        self._threads = threading.Lock()
        self._seen: dict[str, Snapshot] = {}
        """By id, the file that each game of this copy was last read from or written to."""
        self._last_saved: Snapshot | None = None

    def close(self) -> None:
        self._autosave.close()

    def resume(self) -> tuple[SavedGame | None, FileError | None]:
        """The game to continue, and what was wrong with the autosave, if anything."""
        with self._alone():
            if self._last_saved and self._last_saved.is_current():
                return self._last_saved.game, None
            running, error = self._autosave.read()
            if error and not error.is_damage:
                # While such a file blocks the autosave, the running game lives on the shelf.
                running = next(_readable(_newest_first(self._shelved())), None)
            return self._open(running) if running else None, error

    def save(self, game: SavedGame) -> None:
        """Raises OSError if the game could not be written."""
        with self._alone():
            saved = self._save_as_autosave(game) or self._save_under_id(game)
            self._seen[game.id] = self._last_saved = saved

    def paths(self) -> list[Path]:
        """Every game's file, newest first. None is opened."""
        return _newest_first([self._home.autosave, *self._shelved()])

    def delete(self, path: Path) -> bool:
        """False if the game stays: the folder is read-only, or another copy is playing it."""
        with self._alone(), suppress(OSError):
            if own := self._own_path(path):
                if own == self._home.autosave:
                    self._autosave.delete()
                else:
                    own.unlink(missing_ok=True)
                return True
        return False

    def adopt(self, path: Path) -> SavedGame:
        """Opens a game to play on. One from elsewhere is copied here. Raises FileError."""
        own = self._own_path(path)
        snapshot = read_snapshot(own or path)
        with self._alone():
            return self._open(snapshot) if own else self._copy_in(snapshot.game)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with self._threads, taking_turns(self._home.shelf_lock):
            yield

    def _save_as_autosave(self, game: SavedGame) -> Snapshot | None:
        if not self._autosave.is_ours:
            return None
        former, error = self._autosave.read()
        if error and self._home.autosave.exists() and not (former and former.is_current()):
            # The file that could not be used is still in place, and must stay as it is.
            return None
        seen = self._seen.get(game.id)
        if former and former.game.id == game.id and (not seen or seen.path == former.path):
            return self._autosave.write(game, previous=former)
        if former:
            self._keep(former)
        saved = self._autosave.write(game, previous=None)
        if seen and seen.path != saved.path and seen.is_current():
            # The game has moved from the shelf to the autosave, and is listed only once.
            with suppress(OSError):
                seen.path.unlink()
        return saved

    def _save_under_id(self, game: SavedGame) -> Snapshot:
        seen = self._seen.get(game.id)
        if seen and seen.path != self._home.autosave and seen.is_current():
            return write_snapshot(seen.path, game)
        return write_snapshot(self._new_path(game), game)

    def _keep(self, former: Snapshot) -> None:
        """Copies the autosave to the shelf, so that there is never a moment without one."""
        # An earlier try may have got this far before the disk filled up or the power went.
        twins = (twin for twin in self._shelved_as(former.game.id) if twin.data == former.data)
        kept = next(twins, None)
        if not kept:
            kept = former._replace(path=self._new_path(former.game))
            write_atomically(kept.path, kept.data)
            with suppress(OSError):
                played = former.path.stat()
                os.utime(kept.path, ns=(played.st_atime_ns, played.st_mtime_ns))
        if self._seen.get(former.game.id, former).path == former.path:
            self._seen[former.game.id] = kept

    def _open(self, snapshot: Snapshot) -> SavedGame:
        """Where two files went separate ways under one id, the second to be opened gets its own."""
        game = snapshot.game
        while any(other.path != snapshot.path for other in self._in_play_as(game.id)):
            game = _with_next_id(game)
        self._seen[game.id] = snapshot
        return game

    def _copy_in(self, game: SavedGame) -> SavedGame:
        while namesakes := [*self._in_play_as(game.id), *self._shelved_as(game.id)]:
            for namesake in namesakes:
                if namesake.game == game and namesake.is_current():
                    return self._open(namesake)
            game = _with_next_id(game)
        # On a read-only shelf it can still be played, and its first save brings the warning.
        with suppress(OSError):
            self._seen[game.id] = write_snapshot(self._new_path(game), game)
        return game

    def _in_play_as(self, game_id: str) -> Iterator[Snapshot]:
        """The files that `save` would take a game of this id to have come from."""
        if seen := self._seen.get(game_id):
            yield seen
        if self._autosave.is_ours:
            running, _ = self._autosave.read()
            if running and running.game.id == game_id:
                yield running

    def _shelved(self) -> list[Path]:
        return files_in(self._home.games, _SUFFIX)

    def _shelved_as(self, game_id: str) -> Iterator[Snapshot]:
        return _readable([path for path in self._shelved() if path.name.startswith(game_id)])

    def _new_path(self, game: SavedGame) -> Path:
        return free_path(self._home.games / f"{game.id}{_SUFFIX}")

    def _own_path(self, path: Path) -> Path | None:
        """The shelf's own spelling of a path, or None for a file from elsewhere."""
        with suppress(OSError, ValueError):
            if path.parent.samefile(self._home.data_folder):
                return self._home.autosave if path.name == self._home.autosave.name else None
            if path.parent.samefile(self._home.games) and path.suffix.lower() == _SUFFIX:
                return self._home.games / path.name
        return None


def _with_next_id(game: SavedGame) -> SavedGame:
    """Derived, not random, so that opening the same file twice finds the first copy again."""
    return replace(game, id=digest(game.id.encode(), 16).hex())


def _readable(paths: list[Path]) -> Iterator[Snapshot]:
    return filter(None, map(readable_snapshot, paths))


def _newest_first(paths: list[Path]) -> list[Path]:
    written = {}
    for path in paths:
        with suppress(OSError):
            written[path] = path.stat().st_mtime_ns
    return sorted(written, key=written.__getitem__, reverse=True)
