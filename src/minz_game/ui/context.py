"""What every scene may use: the settings, the words, the window's size and the way to disk."""

import os
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pygame import FRect

from minz_game.play.autosaver import Autosaver
from minz_game.play.thinker import Thinker
from minz_game.rules.actions import Action
from minz_game.rules.board import Board
from minz_game.rules.setup import Setup
from minz_game.storage.home import Home
from minz_game.storage.rooms import Room, room_by_key
from minz_game.storage.saved_game import SavedGame
from minz_game.storage.settings import Language, Settings
from minz_game.storage.settings_file import load_settings
from minz_game.storage.shelf import Shelf
from minz_game.ui.sounds import Sounds
from minz_game.ui.words import words_in

if TYPE_CHECKING:
    from minz_game.play.session import Session

# Layout works in units. The window is always at least this many across and down.
LEAST_AREA = 960, 720


@dataclass(frozen=True)
class Flags:
    """What the command line asks for. It holds for this run and is not remembered."""

    seed: int | None = None
    board: Board | None = None
    settings: dict[str, Any] = field(default_factory=dict)


class Context:
    def __init__(
        self, home: Home, thinker: Thinker, flags: Flags, system_language: Language
    ) -> None:
        self.home = home
        self.thinker = thinker
        self.sounds = Sounds()
        self.shelf = Shelf(home)
        self.autosaver = Autosaver(self.shelf, home)
        self._remembered, self.settings_error = load_settings(home)
        self.running, self.autosave_error = self.shelf.resume()
        self.settings: Settings = replace(self._remembered, **flags.settings)
        self.board = flags.board or room_by_key(home, self.settings.room).board
        self._system_language = system_language
        self.words = words_in(self.language)
        self._next_seed = flags.seed
        self.area = FRect((0, 0), LEAST_AREA)
        self.scale = 1.0
        self.uses_keys = False

    @property
    def language(self) -> Language:
        return self.settings.language or self._system_language

    def fit(self, pixels: tuple[int, int]) -> None:
        self.scale = min(pixels[0] / LEAST_AREA[0], pixels[1] / LEAST_AREA[1])
        self.area = FRect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)

    def change(self, **changes: Any) -> None:
        self.remember(replace(self.settings, **changes))

    def remember(self, settings: Settings) -> None:
        """Stores what differs from now, so that no flag of this run is stored by the way."""
        names = [each.name for each in fields(settings)]
        changes = {
            name: getattr(settings, name)
            for name in names
            if getattr(settings, name) != getattr(self.settings, name)
        }
        self.settings = settings
        self._remembered = replace(self._remembered, **changes)
        self.words = words_in(self.language)
        self.autosaver.save_settings(self._remembered)

    def choose_room(self, room: Room) -> None:
        self.board = room.board
        self.change(room=room.key)

    def begin(self, setup: Setup, inherited: tuple[Action, ...] = ()) -> "Session":
        from minz_game.play.history import new_saved_game

        seed = self._next_seed
        if seed is None:
            seed = int.from_bytes(os.urandom(6))
        else:
            self._next_seed = seed + 1
        return self.resume(new_saved_game(setup, seed, inherited))

    def resume(self, game: SavedGame) -> "Session":
        # Imported here so that the start screen does not wait for the computers.
        from minz_game.play.session import Session

        if game.actions:
            self.save(game)
        return Session(game, self.thinker, self)

    def open(self, path: Path) -> "Session":
        self.autosaver.flush()
        return self.resume(self.shelf.adopt(path))

    @property
    def busy(self) -> bool:
        return self.autosaver.busy

    def save(self, game: SavedGame) -> None:
        self.running = game
        self.autosaver.save(game)

    def close(self) -> None:
        """Waits for the disk."""
        self.autosaver.close()
        self.shelf.close()
        self.thinker.close()
        self.sounds.close()
