"""Copies of a room or a game to send to someone, where the family will find them."""

import unicodedata
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Final

from minz_game.storage.disk.whole_files import sweep, write_atomically

_PREFIX: Final = "Minz"
"""Tells what the file is, and keeps any name from being hidden or one that Windows reserves."""
_FORBIDDEN: Final = '<>:"/\\|?*'
_LONGEST: Final = 56
"""At four bytes a character, a name of 255 bytes still has room for the rest."""


def safe_stem(title: str) -> str:
    """Returns as much of the title as every system allows in a file's name, in any script."""
    letters = (
        " " if letter in _FORBIDDEN or not letter.isprintable() else letter
        for letter in unicodedata.normalize("NFC", title)
    )
    words = " ".join("".join(letters).split())[:_LONGEST].strip(". ")
    return f"{_PREFIX} - {words}" if words else _PREFIX


def write_copy(folder: Path, title: str, suffix: str, data: bytes) -> Path:
    """Writes a new file, named after the title, and returns its path. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    sweep(folder)
    numbers = chain([""], (f" ({number})" for number in count(2)))
    paths = (folder / f"{safe_stem(title)}{number}{suffix}" for number in numbers)
    path = next(filter(_is_made_anew, paths))
    try:
        write_atomically(path, data)
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise
    return path


def _is_made_anew(path: Path) -> bool:
    """Looks and takes the name at once, so that no other program can come between."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True
