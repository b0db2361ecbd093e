"""The family's games and rooms. Whatever a scene keeps, opens or deletes goes through here."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from minz_game.play.family.aids import setup_from
from minz_game.play.family.autosaver import Autosaver
from minz_game.play.family.draft import BARE, Draft
from minz_game.play.family.dressing_room import DressingRoom
from minz_game.play.family.preferences import Flags, Preferences
from minz_game.play.family.workshop import Workshop
from minz_game.play.game.history import new_saved_game
from minz_game.play.game.session import Session
from minz_game.play.game.thinker import Thinker
from minz_game.rules.actions import Action
from minz_game.rules.board import Board
from minz_game.rules.setup import Setup
from minz_game.storage.disk.folders import GAME_SUFFIX, ROOM_SUFFIX, Folders
from minz_game.storage.files import rooms, sharing
from minz_game.storage.files.bin import BinnedRoom, binned_games, binned_rooms
from minz_game.storage.files.error_log import log_error
from minz_game.storage.files.reading import read_any
from minz_game.storage.files.rooms import ListedRoom
from minz_game.storage.files.shelf import Shelf
from minz_game.storage.files.snapshot import Snapshot, snapshot_of
from minz_game.storage.formats.games import game_bytes
from minz_game.storage.formats.rooms import room_bytes
from minz_game.storage.formats.saved_game import SavedGame


class Household:
    def __init__(self, folders: Folders, thinker: Thinker, flags: Flags) -> None:
        self.folders = folders
        self.thinker = thinker
        self.show_folder = sharing.show_folder
        self.shelf = Shelf(folders)
        self.autosaver = Autosaver(folders.log)
        thinker.on_failure = self._log
        self.workshop = Workshop(folders, self.autosaver)
        self.dressing_room = DressingRoom(folders.wardrobe, self.autosaver)
        self.preferences = Preferences(folders, self.autosaver, flags)
        self.running, self.autosave_error = self.shelf.resume()
        """The game that was played last. Merely opening another does not change it."""
        self.board = flags.board or rooms.room_by_key(folders, self.preferences.settings.room).board
        self._next_seed = flags.seed
        self._latest: dict[str, SavedGame] = {}
        """By id. While the disk refuses, these are ahead of their files."""

    def rooms(self) -> list[ListedRoom]:
        return rooms.all_rooms(self.folders)

    def choose_room(self, room: ListedRoom) -> None:
        self.board = room.board
        self.preferences.change(replace(self.preferences.settings, room=room.key))

    def keep_room(self, board: Board) -> bool:
        """Saves the room and chooses it. False if the disk refuses; it can still be played."""
        self.board = board
        with suppress(OSError):
            self.choose_room(rooms.save_room(self.folders, board))
            return True
        return False

    def delete_room(self, room: ListedRoom) -> bool:
        is_deleted = rooms.delete_room(self.folders, room.key)
        if is_deleted and room.board == self.board:
            self.choose_room(rooms.room_by_key(self.folders, ""))
        return is_deleted

    def keep_draft(self) -> bool:
        """Makes the draft a room, in the place of the one that it changes."""
        draft = self.workshop.draft
        replaced = draft.replaces(self.rooms())
        if is_saved := self.keep_room(draft.board):
            if replaced:
                self.delete_room(replaced)
            self.workshop.replace(Draft(BARE), is_saved=True)
        return is_saved

    def binned_rooms(self) -> list[BinnedRoom]:
        self.autosaver.flush()
        return binned_rooms(self.folders)

    def bring_back_room(self, binned: BinnedRoom) -> None:
        """A draft becomes the draft again. Raises OSError."""
        if binned.is_draft:
            self.workshop.bring_back(binned)
        else:
            self.choose_room(rooms.save_room(self.folders, binned.board))
            binned.path.unlink(missing_ok=True)

    def share_room(self, board: Board, title: str) -> Path:
        """Raises OSError."""
        folder = self.folders.documents_folder
        return sharing.write_copy(folder, title, ROOM_SUFFIX, room_bytes(board))

    def begin(self, setup: Setup | None = None) -> Session:
        """A new game; with no set-up, the one that the start screen shows."""
        setup = setup or setup_from(self.preferences.settings, self.board)
        return self.resume(new_saved_game(setup, self._new_seed()))

    def play_on(self, game: SavedGame, inherited: tuple[Action, ...]) -> Session:
        """A new game that starts with these actions of an old one, and has other dice."""
        seed = self._new_seed()
        seed = self._new_seed() if seed == game.seed else seed
        session = self.resume(new_saved_game(game.setup, seed, inherited))
        if inherited:
            self.save(session.game)
        return session

    def resume(self, game: SavedGame) -> Session:
        session = Session(self.shelf.claim(game), self.thinker, self, self.dressing_room.reward)
        # One game walks few of a room's paths. An evening of games would gather them all.
        game.setup.board.forget_paths()
        return session

    def games(self) -> list[Path]:
        return self.shelf.paths()

    def read(self, path: Path) -> Snapshot:
        self.autosaver.flush()
        return snapshot_of(path)

    def open(self, path: Path) -> Session:
        return self.open_as_shown(self.read(path))

    def open_as_shown(self, file: Snapshot) -> Session:
        game = self.shelf.open(file)
        return self.resume(self._latest.get(game.id, game))

    def open_any(self, path: Path) -> Session | Board:
        found = read_any(path)
        return found if isinstance(found, Board) else self.open(path)

    def delete_game(self, file: Snapshot) -> bool:
        is_deleted = self.shelf.delete(file)
        if is_deleted and file.error:
            self.running, _ = self.shelf.resume()
        elif is_deleted and file.game and self.running and file.game.id == self.running.id:
            self.running = None
        return is_deleted

    def binned_games(self) -> list[Path]:
        return binned_games(self.folders)

    def bring_back_game(self, binned: Snapshot) -> Path:
        """Its place on the shelf. Raises OSError."""
        path = self.shelf.bring_back(binned)
        self.running = self.running or self.shelf.resume()[0]
        return path

    def share_game(self, game: SavedGame, title: str) -> Path:
        """Raises OSError."""
        data = game_bytes(game)
        return sharing.write_copy(self.folders.documents_folder, title, GAME_SUFFIX, data)

    @property
    def busy(self) -> bool:
        return self.autosaver.busy

    def save(self, game: SavedGame) -> None:
        self.running = self._latest[game.id] = game
        self.autosaver.write(game.id, lambda: self.shelf.save(game, game is self.running))

    def close(self) -> None:
        """Waits for the disk."""
        self.autosaver.close()
        self.shelf.close()
        self.workshop.close()
        self.thinker.close()

    def _log(self, failure: str) -> None:
        """Keeps the cause of a fault that the game could play on from."""

        def write() -> None:
            log_error(RuntimeError(failure), self.folders.log)

        self.autosaver.write(self.folders.log, write)

    def _new_seed(self) -> int:
        if self._next_seed is None:
            return int.from_bytes(os.urandom(6))
        self._next_seed += 1
        return self._next_seed - 1
