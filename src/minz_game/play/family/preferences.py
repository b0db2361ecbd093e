"""The settings in force: those that the family has stored, under the flags of this run."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from minz_game.play.family.autosaver import Autosaver
from minz_game.presentation.languages import Language
from minz_game.presentation.speeds import Speed
from minz_game.rules.board import Board
from minz_game.storage.disk.folders import Folders
from minz_game.storage.files.kept_file import KeptFile
from minz_game.storage.formats.settings import Settings
from minz_game.storage.formats.settings_format import SETTINGS


@dataclass(frozen=True)
class Flags:
    """What the command line asks for. It holds for this run and is not remembered."""

    seed: int | None = None
    board: Board | None = None
    language: Language | None = None
    speed: Speed | None = None


class Preferences:
    def __init__(self, folders: Folders, autosaver: Autosaver, flags: Flags) -> None:
        self._file = KeptFile(folders.settings, SETTINGS, usual=Settings())
        stored, self.error = self._file.value, self._file.error
        self._stored, self._autosaver = stored, autosaver
        self.settings = replace(
            stored, language=flags.language or stored.language, speed=flags.speed or stored.speed
        )

    def change(self, settings: Settings) -> None:
        """Stores only what differs from now, so that no flag of this run is stored by the way."""
        now = vars(self.settings)
        self._store({name: value for name, value in vars(settings).items() if value != now[name]})

    def choose(self, choice: Language | Speed) -> None:
        """Stores it even if a flag has set the same."""
        self._store({"language" if isinstance(choice, Language) else "speed": choice})

    def _store(self, changes: dict[str, Any]) -> None:
        self.settings = replace(self.settings, **changes)
        self._stored = replace(self._stored, **changes)
        self._autosaver.write(self._file, partial(self._file.save, self._stored))
