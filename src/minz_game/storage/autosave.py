"""The place of the game that was played last, and of its backup.

Games come and go by renaming, which needs no free space and never leaves a game in two places.
"""

from contextlib import suppress
from pathlib import Path

from minz_game.storage.disk import TEMPORARY_SUFFIX, files_in, keep_aside, move
from minz_game.storage.home import Home
from minz_game.storage.snapshot import Snapshot, snapshot_of


def repair_autosave(home: Home, running: Snapshot) -> Snapshot:
    """Sees to it that the backup is only ever an earlier save of the autosave. Raises OSError."""
    if running.error and running.error.is_damage:
        keep_aside(home.autosave)
    if not home.backup.exists():
        return running
    backup = snapshot_of(home.backup)
    if not home.autosave.exists():
        if backup.game:
            return backup._replace(path=move(home.backup, home.autosave))
        keep_aside(home.backup)
    elif backup.game and running.game and backup.game.id != running.game.id:
        move(home.backup, home.shelf_place(backup.game.id))
    return running


def make_autosave(home: Home, path: Path) -> Path:
    """Puts the former autosave on the shelf. One that is sound, but not for us to read, stays."""
    if former := repair_autosave(home, snapshot_of(home.autosave)).game:
        home.backup.unlink(missing_ok=True)
        move(home.autosave, home.shelf_place(former.id))
    return path if home.autosave.exists() else move(path, home.autosave)


def sweep(home: Home) -> None:
    """Removes the half-written files that a killed copy left behind."""
    for path in files_in(home.data_folder, TEMPORARY_SUFFIX):
        if path.name.startswith(home.autosave.stem):
            with suppress(OSError):
                path.unlink()
