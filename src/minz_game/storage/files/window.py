"""How the window was left. It belongs to this screen, so it is not among the family's settings."""

from contextlib import suppress
from pathlib import Path

from minz_game.storage.disk.whole_files import read_bytes, write_atomically
from minz_game.storage.formats.window import Placement, placement_bytes, placement_from
from minz_game.storage.problems import FileError


def load_placement(path: Path) -> Placement | None:
    """Returns None for a missing or damaged file. Nothing is lost with it, so nobody is told."""
    with suppress(FileError):
        return placement_from(read_bytes(path))
    return None


def save_placement(path: Path, placement: Placement) -> None:
    with suppress(OSError):
        write_atomically(path, placement_bytes(placement))
