"""The settings on disk."""

from minz_game.storage.disk import make_way, write_atomically
from minz_game.storage.home import Home
from minz_game.storage.problems import Fault, FileError
from minz_game.storage.settings import Settings
from minz_game.storage.settings_format import SETTINGS


def load_settings(home: Home) -> tuple[Settings, FileError | None]:
    """The usual settings stand in for a file that is missing or cannot be used."""
    try:
        return SETTINGS.read(home.settings), None
    except FileError as error:
        return Settings(), None if error.has(Fault.NO_FILE) else error


def save_settings(home: Home, settings: Settings) -> None:
    """Keeps a damaged file aside, and leaves a newer release's file alone. Raises OSError."""
    if make_way(home.settings, SETTINGS.read):
        write_atomically(home.settings, SETTINGS.to_bytes(settings))
