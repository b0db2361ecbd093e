"""Where the family's files are. Nothing here touches the disk."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Final

HOME_VARIABLE: Final = "MINZ_GAME_HOME"
APP_NAME: Final = "minz-game"


@dataclass(frozen=True)
class Home:
    data_folder: Path
    settings_folder: Path
    log_folder: Path

    @property
    def autosave(self) -> Path:
        return self.data_folder / "autosave.minz"

    @property
    def backup(self) -> Path:
        """The autosave as it was one save earlier."""
        return self.data_folder / "autosave.previous"

    @property
    def autosave_lock(self) -> Path:
        return self.data_folder / "autosave.lock"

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
    def draft(self) -> Path:
        return self.data_folder / "draft.json"

    @property
    def settings(self) -> Path:
        return self.settings_folder / "settings.json"

    @property
    def log(self) -> Path:
        return self.log_folder / "error.log"


def home_in(folder: Path) -> Home:
    return Home(folder, folder, folder)


def find_home() -> Home:
    """The folder that MINZ_GAME_HOME names, or else the platform's user folders."""
    if folder := os.environ.get(HOME_VARIABLE):
        # Unlike Path.expanduser, this leaves an unknown `~name` as it is instead of raising.
        return home_in(Path(os.path.expanduser(folder)).absolute())  # noqa: PTH111
    from platformdirs import PlatformDirs

    folders = PlatformDirs(APP_NAME, appauthor=False)
    return Home(folders.user_data_path, folders.user_config_path, folders.user_log_path)
