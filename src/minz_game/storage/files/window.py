"""How the window was left. It belongs to this screen, so it is not among the family's settings."""

from contextlib import suppress
from pathlib import Path

from minz_game.storage.disk.whole_files import write_atomically
from minz_game.storage.files.reading import read
from minz_game.storage.formats.window import WINDOW, Placement
from minz_game.storage.problems import FileError


def load_placement(path: Path) -> Placement | None:
    """Nothing is lost with this file, so a damaged one is worth no message."""
    with suppress(FileError):
        return read(WINDOW, path)
    return None


def save_placement(path: Path, placement: Placement) -> None:
    with suppress(OSError):
        write_atomically(path, WINDOW.to_bytes(placement))
