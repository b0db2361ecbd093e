"""Where the family's files are. Nothing here touches the disk."""

import os
import sys
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

from platformdirs import PlatformDirs

from minz_game.storage.disk.windows_folders import saved_games_folder

HOME_VARIABLE: Final = "MINZ_GAME_HOME"
APP_NAME: Final = "minz-game"
GAME_SUFFIX: Final = ".minz"
ROOM_SUFFIX: Final = ".json"
DRAFT_SUFFIX: Final = ".draft"
"""Tells a draft from a room in the bin."""


@dataclass(frozen=True)
class Folders:
    """The family's folders, and the place of each file in them."""

    data_folder: Path
    settings_folder: Path
    log_folder: Path
    documents_folder: Path
    """Where copies to share go."""
    earlier_base: Path | None = None
    """On Windows, `%LOCALAPPDATA%`, in which the first release kept the family's files."""

    @property
    def autosave(self) -> Path:
        return self.data_folder / "autosave.minz"

    @property
    def backup(self) -> Path:
        """The file that holds the autosave as it was one save earlier."""
        return self.data_folder / "autosave.previous"

    @property
    def locks(self) -> Path:
        return self.data_folder / "locks"

    @property
    def shelf_lock(self) -> Path:
        return self.data_folder / "shelf.lock"

    @property
    def games(self) -> Path:
        return self.data_folder / "games"

    @property
    def rooms(self) -> Path:
        return self.data_folder / "rooms"

    @property
    def bin(self) -> Path:
        return self.data_folder / "bin"

    @property
    def wardrobe(self) -> Path:
        return self.data_folder / "wardrobe.json"

    @property
    def people(self) -> Path:
        return self.data_folder / "people.json"

    @property
    def learning(self) -> Path:
        return self.data_folder / "learning.json"

    @property
    def puzzles(self) -> Path:
        return self.data_folder / "puzzles.json"

    @property
    def settings(self) -> Path:
        return self.settings_folder / "settings.json"

    @property
    def window(self) -> Path:
        return self.settings_folder / "window.json"

    @property
    def menu_offered(self) -> Path:
        """Names the bundle that last offered to join the applications menu."""
        return self.settings_folder / "menu-offered"

    @property
    def log(self) -> Path:
        return self.log_folder / "error.log"

    def shelf_place(self, game_id: str) -> Path:
        return self.games / f"{game_id}{GAME_SUFFIX}"

    def bin_place(self, suffix: str) -> Path:
        """Returns a place in the bin that is named after this moment, which keeps it in order."""
        return self.bin / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{suffix}"


def folders_in(folder: Path) -> Folders:
    return Folders(folder, folder, folder, folder / "shared")


def find_folders() -> Folders:
    """Returns the folder that MINZ_GAME_HOME names, or else the platform's user folders."""
    if folder := os.environ.get(HOME_VARIABLE):
        # Unlike Path.expanduser, this leaves an unknown `~name` as it is instead of raising.
        return folders_in(Path(os.path.expanduser(folder)).absolute())  # noqa: PTH111
    folders = PlatformDirs(APP_NAME, appauthor=False)
    if sys.platform == "win32":
        # The Microsoft Store's Python sees an AppData of its own, which goes when it is removed.
        ours = saved_games_folder() / APP_NAME
        documents, app_data = folders.user_documents_path, folders.user_data_path.parent
        return Folders(ours, ours, ours / "Logs", documents, app_data)
    return Folders(
        folders.user_data_path,
        folders.user_config_path,
        folders.user_log_path,
        folders.user_documents_path,
    )
