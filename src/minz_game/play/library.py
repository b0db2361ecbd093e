"""The family's games and rooms. Whatever a scene keeps, opens or deletes goes through here."""

import os
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from minz_game.play.autosaver import Autosaver
from minz_game.play.history import History, new_saved_game
from minz_game.play.preferences import Flags, Preferences
from minz_game.play.seating import setup_from
from minz_game.play.session import Session
from minz_game.play.thinker import Thinker
from minz_game.rules.actions import Action
from minz_game.rules.board import Board
from minz_game.rules.setup import Setup
from minz_game.rules.state import GameState
from minz_game.storage import rooms
from minz_game.storage.games import read_any, read_game
from minz_game.storage.home import Home
from minz_game.storage.problems import FileError
from minz_game.storage.rooms import Room
from minz_game.storage.saved_game import SavedGame
from minz_game.storage.shelf import Shelf


@lru_cache(maxsize=8)
def state_of(game: SavedGame) -> GameState:
    return History(game).state


class Library:
    def __init__(self, home: Home, thinker: Thinker, flags: Flags) -> None:
        self.home = home
        self.thinker = thinker
        self.shelf = Shelf(home)
        self.autosaver = Autosaver(self.shelf, home)
        self.preferences = Preferences(home, self.autosaver, flags)
        self.running, self.autosave_error = self.shelf.resume()
        self.running = self._left_by_another_copy() or self.running
        self.board = flags.board or rooms.room_by_key(home, self.preferences.settings.room).board
        self._next_seed = flags.seed

    def rooms(self) -> list[Room]:
        return rooms.all_rooms(self.home)

    def choose_room(self, room: Room) -> None:
        self.board = room.board
        self.preferences.change(replace(self.preferences.settings, room=room.key))

    def keep_room(self, board: Board) -> bool:
        """Saves the room and chooses it. False if the disk refuses; it can still be played."""
        self.board = board
        with suppress(OSError):
            self.choose_room(rooms.save_room(self.home, board))
            return True
        return False

    def delete_room(self, room: Room) -> bool:
        is_deleted = rooms.delete_room(self.home, room.key)
        if is_deleted and room.board == self.board:
            self.choose_room(rooms.room_by_key(self.home, ""))
        return is_deleted

    def draft(self) -> Board | None:
        self.autosaver.flush()
        return rooms.load_draft(self.home)

    def begin(self, setup: Setup | None = None) -> Session:
        """A new game; with no set-up, the one that the start screen shows."""
        setup = setup or setup_from(self.preferences.settings, self.board)
        return self.resume(new_saved_game(setup, self._new_seed()))

    def play_on(self, game: SavedGame, inherited: tuple[Action, ...]) -> Session:
        """A new game that starts with these actions of an old one, and has other dice."""
        seed = self._new_seed()
        seed = self._new_seed() if seed == game.seed else seed
        return self.resume(new_saved_game(game.setup, seed, inherited))

    def resume(self, game: SavedGame) -> Session:
        session = Session(game, self.thinker, self)
        # One game walks few of a room's paths. An evening of games would gather them all.
        game.setup.board.forget_paths()
        # A look at a finished game must not push aside the one that can be continued.
        if game.actions and not session.state.winners:
            self.save(game)
        return session

    def read(self, path: Path) -> SavedGame | FileError:
        try:
            return read_game(path)
        except FileError as error:
            return error

    def open(self, path: Path) -> Session:
        self.autosaver.flush()
        game, running = self.shelf.adopt(path), self.running
        # While the disk refuses, the running game is ahead of its file.
        if self.autosaver.failed and running and running.id == game.id:
            game = running
        return self.resume(game)

    def open_any(self, path: Path) -> Session | Board:
        found = read_any(path)
        return found if isinstance(found, Board) else self.open(path)

    def delete_game(self, path: Path) -> bool:
        self.autosaver.flush()
        found, is_deleted = self.read(path), self.shelf.delete(path)
        is_running = self.running and isinstance(found, SavedGame) and found.id == self.running.id
        if is_deleted and is_running:
            self.running = None
        return is_deleted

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
                    return None if state_of(game).winners else game
        return None
