"""Asks Windows for a folder that platformdirs does not know."""

import sys
from pathlib import Path
from typing import Final

_SAVED_GAMES: Final = "4c5c32ff-bb9d-43b0-b5b4-2d72e54eaaa4"
_EVEN_IF_MISSING: Final = 0x4000


def saved_games_folder() -> Path:
    """Returns the user's Saved Games folder, wherever they have moved it."""
    if sys.platform == "win32":
        import ctypes
        from uuid import UUID

        found, known_folder = ctypes.c_wchar_p(), UUID(_SAVED_GAMES).bytes_le
        ask = ctypes.windll.shell32.SHGetKnownFolderPath
        ask(known_folder, _EVEN_IF_MISSING, None, ctypes.byref(found))
        path = found.value
        ctypes.windll.ole32.CoTaskMemFree(found)
        if path:
            return Path(path)
    return Path.home() / "Saved Games"
