"""The running game's file and its backup. Only the copy that holds the lock changes them."""

from contextlib import suppress

from minz_game.storage.disk import TEMPORARY_SUFFIX, files_in, keep_aside, write_atomically
from minz_game.storage.home import Home
from minz_game.storage.locks import take_lock
from minz_game.storage.problems import Fault, FileError
from minz_game.storage.saved_game import SavedGame
from minz_game.storage.snapshot import Snapshot, read_snapshot, readable_snapshot, write_snapshot


class Autosave:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._lock = take_lock(home.autosave_lock)
        self._last: Snapshot | None = None
        if self.is_ours:
            self._sweep()

    @property
    def is_ours(self) -> bool:
        return self._lock is not None

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def read(self) -> tuple[Snapshot | None, FileError | None]:
        """The game in the autosave, or in the backup if the autosave is damaged."""
        if self._last and self._last.is_current():
            return self._last, None
        try:
            self._last = read_snapshot(self._home.autosave)
        except FileError as error:
            if error.has(Fault.NO_FILE):
                return None, None
            return self._fall_back() if error.is_damage else None, error
        return self._last, None

    def write(self, game: SavedGame, previous: Snapshot | None) -> Snapshot:
        """`previous` is the same game one save ago. Without one, the game is its own backup."""
        self._last = write_snapshot(self._home.autosave, game)
        # The game has landed, even if the disk has no room left for a backup.
        with suppress(OSError):
            write_atomically(self._home.backup, (previous or self._last).data)
        return self._last

    def delete(self) -> None:
        """Raises OSError while another copy of the program is playing this game."""
        borrowed = None if self.is_ours else take_lock(self._home.autosave_lock)
        if not self.is_ours and not borrowed:
            raise PermissionError(f"{self._home.autosave} is in use.")
        try:
            if readable_snapshot(self._home.backup) and not readable_snapshot(self._home.autosave):
                # What is given up is the file that cannot be opened, not the game.
                self._home.backup.replace(self._home.autosave)
            else:
                self._home.backup.unlink(missing_ok=True)
                self._home.autosave.unlink(missing_ok=True)
        finally:
            if borrowed:
                borrowed.close()

    def _fall_back(self) -> Snapshot | None:
        backup = readable_snapshot(self._home.backup)
        if self.is_ours:
            # Renaming needs no free space, and a full disk is a likely cause of the damage.
            with suppress(OSError):
                keep_aside(self._home.autosave)
                if backup:
                    self._home.backup.replace(self._home.autosave)
                else:
                    keep_aside(self._home.backup)
        return backup._replace(path=self._home.autosave) if backup else None

    def _sweep(self) -> None:
        """Removes the half-written files that a killed owner left behind."""
        for path in files_in(self._home.data_folder, TEMPORARY_SUFFIX):
            if path.name.startswith((self._home.autosave.name, self._home.backup.name)):
                with suppress(OSError):
                    path.unlink()
