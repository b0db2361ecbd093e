"""What one family has on this computer: its settings, its room, its games and the running one."""

import os
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from minz_game.play.autosaver import Autosaver
from minz_game.play.history import History, new_saved_game
from minz_game.play.thinker import Thinker
from minz_game.rules.actions import Action
from minz_game.rules.board import Board
from minz_game.rules.setup import Setup
from minz_game.storage.home import Home
from minz_game.storage.problems import FileError
from minz_game.storage.rooms import Room, room_by_key, save_room
from minz_game.storage.saved_game import SavedGame
from minz_game.storage.settings import Settings
from minz_game.storage.settings_file import load_settings
from minz_game.storage.shelf import Shelf

if TYPE_CHECKING:
    from minz_game.play.session import Session


@dataclass(frozen=True)
class Flags:
    """What the command line asks for. It holds for this run and is not remembered."""

    seed: int | None = None
    board: Board | None = None
    settings: dict[str, Any] = field(default_factory=dict)


class Household:
    def __init__(self, home: Home, thinker: Thinker, flags: Flags) -> None:
        self.home = home
        self.thinker = thinker
        self.shelf = Shelf(home)
        self.autosaver = Autosaver(self.shelf, home)
        self._remembered, self.settings_error = load_settings(home)
        self.running, self.autosave_error = self.shelf.resume()
        self.running = self._left_by_another_copy() or self.running
        self.settings = replace(self._remembered, **flags.settings)
        self.board = flags.board or room_by_key(home, self.settings.room).board
        self._next_seed = flags.seed

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._remembered = replace(self._remembered, **changes)
        self.autosaver.save_settings(self._remembered)

    def remember(self, settings: Settings) -> None:
        """Changes only what differs from now, so that no flag of this run is stored by the way."""
        new = {each.name: getattr(settings, each.name) for each in fields(settings)}
        self.change(
            **{name: new[name] for name in new if new[name] != getattr(self.settings, name)}
        )

    def choose_room(self, room: Room) -> None:
        self.board = room.board
        self.change(room=room.key)

    def keep_room(self, board: Board) -> bool:
        """Saves the room and chooses it. False if the disk refuses; it can still be played."""
        self.board = board
        with suppress(OSError):
            self.choose_room(save_room(self.home, board))
            return True
        return False

    def begin(self, setup: Setup) -> "Session":
        return self.resume(new_saved_game(setup, self._new_seed()))

    def play_on(self, game: SavedGame, inherited: tuple[Action, ...]) -> "Session":
        """A new game that starts with these actions of an old one, and has other dice."""
        seed = self._new_seed()
        seed = self._new_seed() if seed == game.seed else seed
        return self.resume(new_saved_game(game.setup, seed, inherited))

    def resume(self, game: SavedGame) -> "Session":
        # Imported here so that the start screen does not wait for the computers.
        from minz_game.play.session import Session

        session = Session(game, self.thinker, self)
        # One game walks few of a room's paths. An evening of games would gather them all.
        game.setup.board.forget_paths()
        # A look at a finished game must not push aside the one that can be continued.
        if game.actions and not session.state.winners:
            self.save(game)
        return session

    def open(self, path: Path) -> "Session":
        self.autosaver.flush()
        game, running = self.shelf.adopt(path), self.running
        # While the disk refuses, the running game is ahead of its file.
        if self.autosaver.failed and running and running.id == game.id:
            game = running
        return self.resume(game)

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

    def _new_seed(self) -> int:
        if self._next_seed is None:
            return int.from_bytes(os.urandom(6))
        self._next_seed += 1
        return self._next_seed - 1

    def _left_by_another_copy(self) -> SavedGame | None:
        """Whoever starts the program twice plays in the second copy, which saves on the shelf."""
        for newest in self.shelf.paths()[:1]:
            if newest != self.home.autosave:
                with suppress(FileError):
                    game = self.shelf.adopt(newest)
                    return None if History(game).state.winners else game
        return None
