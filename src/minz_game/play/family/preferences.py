"""The family's choices in force: who plays, and the settings under the flags of this run."""

from dataclasses import dataclass, replace
from typing import Any

from minz_game.play.family.saving.kept import Kept
from minz_game.presentation.languages import Language
from minz_game.presentation.speeds import Speed
from minz_game.rules.board import Board
from minz_game.rules.setup import PlayedBy, Temper
from minz_game.storage.formats.people import People
from minz_game.storage.formats.settings import Settings


@dataclass(frozen=True)
class Flags:
    """What the command line asks for. It holds for this run and is not remembered."""

    seed: int | None = None
    board: Board | None = None
    language: Language | None = None
    speed: Speed | None = None
    players: tuple[PlayedBy, ...] = ()
    """Guests and computers, whose game starts at once."""
    together: Temper | None = None
    """A game of Together starts at once."""


class Preferences:
    """Holds what every scene goes by, the settings and the people, and stores each change."""

    def __init__(self, settings: Kept[Settings], people: Kept[People], flags: Flags) -> None:
        self.people = people
        self._kept, stored = settings, settings.value
        self.settings = replace(
            stored,
            language=flags.language or stored.language,
            speed=flags.speed or stored.speed,
            # A small child who has turned the sound off must get the narrator back.
            muted=stored.muted and not people.value.has_small_child,
        )

    def change(self, settings: Settings) -> None:
        """Stores only what differs from now, so that no flag of this run is stored by the way."""
        now = vars(self.settings)
        self._store({name: value for name, value in vars(settings).items() if value != now[name]})

    def choose(self, choice: Language | Speed) -> None:
        """Stores a language or a speed, even if a flag has set the same for this run."""
        self._store({"language" if isinstance(choice, Language) else "speed": choice})

    def _store(self, changes: dict[str, Any]) -> None:
        self.settings = replace(self.settings, **changes)
        self._kept.change(replace(self._kept.value, **changes))
