"""Brings along the files that the first release kept elsewhere on Windows.

They are copied, never moved, and each only once: a game that is deleted here stays deleted.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from minz_game.storage.disk.folders import APP_NAME, GAME_SUFFIX, ROOM_SUFFIX, Folders, folders_in
from minz_game.storage.disk.locks import taking_turns
from minz_game.storage.disk.whole_files import exists, files_in, free_path, write_atomically
from minz_game.storage.files.kept_file import KeptFile
from minz_game.storage.formats.wardrobe import WARDROBE, Wardrobe


def bring_along(folders: Folders) -> None:
    """Copies what has not been copied yet. What fails is tried again at the next start."""
    if folders.earlier_base is None:
        return
    record = folders.data_folder / "brought-along.txt"
    with suppress(OSError), taking_turns(folders.shelf_lock):
        done = set(record.read_text("utf-8").splitlines()) if exists(record) else set()
        for earlier in _earlier_folders(folders.earlier_base):
            for path in _files_in(earlier):
                with suppress(OSError):
                    # The Store's Python shows its own files under the usual folder too, so a
                    # file is known by its name and its time, and not by its folder.
                    name = path.relative_to(earlier.data_folder)
                    entry = f"{name.as_posix()!a} {path.stat().st_mtime_ns}"
                    if entry not in done:
                        _copy(path, folders.data_folder / name, folders)
                        done.add(entry)
                        with record.open("a", encoding="utf-8") as file:
                            print(entry, file=file)


def _earlier_folders(base: Path) -> list[Folders]:
    """Lists the usual folder and those of the Store's Pythons, the one used last first."""
    stores = base.glob(f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{APP_NAME}")
    found = (folder for folder in (base / APP_NAME, *stores) if exists(folder))
    by_use = sorted(found, key=lambda folder: folder.stat().st_mtime, reverse=True)
    return [folders_in(folder) for folder in by_use]


def _files_in(earlier: Folders) -> Iterator[Path]:
    for suffix in (ROOM_SUFFIX, GAME_SUFFIX, earlier.backup.suffix):
        yield from files_in(earlier.data_folder, suffix)
    for folder in (earlier.games, earlier.rooms, earlier.bin):
        yield from files_in(folder, "")


def _copy(path: Path, wanted: Path, folders: Folders) -> None:
    """Copies a file beside any other of that name. A second autosave goes on the shelf."""
    data = path.read_bytes()
    if exists(wanted) and wanted.read_bytes() == data:
        return
    if exists(wanted) and wanted in (folders.autosave, folders.backup):
        if wanted == folders.backup and exists(path.with_name(folders.autosave.name)):
            return
        wanted = folders.games / folders.autosave.name
    if exists(wanted) and wanted == folders.wardrobe:
        _add_parcels(path, wanted)
    write_atomically(free_path(wanted), data)


def _add_parcels(earlier: Path, ours: Path) -> None:
    """Adds another wardrobe's parcels to ours, since both belong to the one family."""
    theirs, kept = (KeptFile(path, WARDROBE, Wardrobe()) for path in (earlier, ours))
    wrapped = kept.value.wrapped | theirs.value.wrapped
    kept.save(Wardrobe(wrapped, kept.value.unwrapped | theirs.value.unwrapped))
