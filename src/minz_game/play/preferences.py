"""The settings in force: those that the family has stored, under the flags of this run."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from minz_game.play.autosaver import Autosaver
from minz_game.rules.board import Board
from minz_game.storage.home import Home
from minz_game.storage.kept_file import KeptFile
from minz_game.storage.settings import Language, Settings, Speed
from minz_game.storage.settings_format import SETTINGS


@dataclass(frozen=True)
class Flags:
    """What the command line asks for. It holds for this run and is not remembered."""

    seed: int | None = None
    board: Board | None = None
    language: Language | None = None
    speed: Speed | None = None


class Preferences:
    def __init__(self, home: Home, autosaver: Autosaver, flags: Flags) -> None:
        self._file = KeptFile(home.settings, SETTINGS, usual=Settings())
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
