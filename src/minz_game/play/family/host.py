"""Sets games going: new ones, saved ones, and branches of old ones."""

import os
from pathlib import Path

from minz_game.play.family.aids import setup_from
from minz_game.play.family.dressing_room import DressingRoom
from minz_game.play.family.preferences import Preferences
from minz_game.play.family.rooms import Rooms
from minz_game.play.family.saved_games import SavedGames
from minz_game.play.game.history import new_saved_game
from minz_game.play.game.session import Session
from minz_game.play.game.thinker import Thinker
from minz_game.rules.actions import Action
from minz_game.rules.board import Board
from minz_game.rules.setup import Setup
from minz_game.storage.files.reading import read_any
from minz_game.storage.files.snapshot import Snapshot
from minz_game.storage.formats.saved_game import SavedGame


class Host:
    """Makes each Session, joined to the shelf, the computer and the parcels."""

    def __init__(
        self,
        games: SavedGames,
        rooms: Rooms,
        preferences: Preferences,
        dressing_room: DressingRoom,
        thinker: Thinker,
        first_seed: int | None,
    ) -> None:
        self._games, self._rooms, self._preferences = games, rooms, preferences
        self._dressing_room, self._thinker = dressing_room, thinker
        self._next_seed = first_seed

    def begin(self, setup: Setup | None = None) -> Session:
        """Starts a new game; with no set-up, a race of the cats that are awake."""
        setup = setup or setup_from(self._preferences.settings, self._rooms.board)
        return self.resume(new_saved_game(setup, self._new_seed()))

    def play_on(self, game: SavedGame, inherited: tuple[Action, ...]) -> Session:
        """Starts a new game with these actions of an old one, and with other dice."""
        seed = self._new_seed()
        seed = self._new_seed() if seed == game.seed else seed
        session = self.resume(new_saved_game(game.setup, seed, inherited))
        if inherited:
            self._games.save(session.game)
        return session

    def resume(self, game: SavedGame) -> Session:
        """Carries on a game from where it stands."""
        claimed = self._games.shelf.claim(game)
        session = Session(claimed, self._thinker, self._games, self._dressing_room.reward)
        # One game walks few of a room's paths. An evening of games would gather them all.
        game.setup.board.forget_paths()
        return session

    def open(self, path: Path) -> Session:
        """Carries on the game in this file. Raises FileError."""
        return self.open_as_shown(self._games.read(path))

    def open_as_shown(self, file: Snapshot) -> Session:
        """Carries on the game that was read from a file earlier. Raises FileError."""
        return self.resume(self._games.take_up(file))

    def open_any(self, path: Path) -> Session | Board:
        """Carries on the file's game, or returns its room. Raises FileError."""
        found = read_any(path)
        return found if isinstance(found, Board) else self.open(path)

    def _new_seed(self) -> int:
        if self._next_seed is None:
            return int.from_bytes(os.urandom(6))
        self._next_seed += 1
        return self._next_seed - 1
