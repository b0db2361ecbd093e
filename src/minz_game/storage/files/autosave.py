"""The place of the game that was played last, and of its backup.

Games come and go by renaming, which needs no free space and never leaves a game in two places.
"""

from pathlib import Path

from minz_game.storage.disk.folders import Folders
from minz_game.storage.disk.whole_files import exists, keep_aside, move
from minz_game.storage.files.snapshot import Snapshot, snapshot_of


def repair_autosave(folders: Folders, running: Snapshot) -> Snapshot:
    """Restores a lost autosave, and shelves a backup of another game. Raises OSError."""
    if running.error and running.error.is_damage:
        keep_aside(folders.autosave)
    if not exists(folders.backup):
        return running
    backup = snapshot_of(folders.backup)
    if not exists(folders.autosave):
        if backup.game:
            return backup._replace(path=move(folders.backup, folders.autosave))
        keep_aside(folders.backup)
    elif backup.game and running.game and backup.game.id != running.game.id:
        move(folders.backup, folders.shelf_place(backup.game.id))
    return running


def make_autosave(folders: Folders, path: Path) -> Path:
    """Puts the former autosave on the shelf. One that is sound, but not for us to read, stays."""
    if former := repair_autosave(folders, snapshot_of(folders.autosave)).game:
        folders.backup.unlink(missing_ok=True)
        move(folders.autosave, folders.shelf_place(former.id))
    return path if exists(folders.autosave) else move(path, folders.autosave)
