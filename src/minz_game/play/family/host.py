"""Sets games going: new ones, saved ones, and branches of old ones."""

import os
from dataclasses import replace
from pathlib import Path

from minz_game.play.family.dressing_room import DressingRoom
from minz_game.play.family.preferences import Preferences
from minz_game.play.family.presents import racers
from minz_game.play.family.rooms import Rooms
from minz_game.play.family.saved_games import SavedGames
from minz_game.play.family.seating import as_they_are_now, setup_for
from minz_game.play.family.teacher import Teacher
from minz_game.play.family.unfinished import UnfinishedGames
from minz_game.play.game.first_race import with_bello_for_beginners
from minz_game.play.game.history import new_saved_game
from minz_game.play.game.session import Session
from minz_game.play.game.thinker import Thinker
from minz_game.rules.actions import Action
from minz_game.rules.board import Board
from minz_game.rules.puzzle import Puzzle
from minz_game.rules.setup import Setup, Temper
from minz_game.rules.state import GameState
from minz_game.storage.files.reading import read_any
from minz_game.storage.files.snapshot import Snapshot
from minz_game.storage.formats.saved_game import SavedGame


class Host:
    """Makes each Session, joined to the shelf, the computer and the parcels."""

    def __init__(
        self,
        games: SavedGames,
        unfinished: UnfinishedGames,
        rooms: Rooms,
        preferences: Preferences,
        dressing_room: DressingRoom,
        teacher: Teacher,
        thinker: Thinker,
        first_seed: int | None,
    ) -> None:
        self._games, self._rooms, self._preferences = games, rooms, preferences
        self._dressing_room, self._thinker = dressing_room, thinker
        self._unfinished, self._people = unfinished, preferences.people
        self._teacher, self._next_seed = teacher, first_seed

    def setup(self, together: Temper | None = None) -> Setup:
        """Returns the next race of those awake, or their next game of Together."""
        settings, board = self._preferences.settings, self._rooms.board
        return setup_for(self._people.value, settings, board, together)

    def unfinished(self, together: bool = False) -> SavedGame | None:
        """Returns the game that those awake can carry on. It is quick enough for every frame."""
        found = self._unfinished.of(self._people.value, together)
        return found.game if found else None

    def carry_on(self, together: bool = False) -> Session | None:
        """Carries on the unfinished race, or game of Together, of those awake, if there is one."""
        found = self._unfinished.of(self._people.value, together)
        if found is None:
            return None
        game = self._games.take_up(found.file) if found.file else found.game
        return self.resume(replace(game, setup=found.game.setup))

    def begin(self, setup: Setup | None = None) -> Session:
        """Starts a new game; with no set-up, a race of the cats that are awake."""
        setup = setup or self.setup()
        if setup.has_small_child:
            self._rooms.move_on()
        return self.resume(new_saved_game(setup, self._new_seed()))

    def again(self, setup: Setup) -> Session:
        """Starts another game like this one. A small child's is in the room that is next."""
        board = self._rooms.board if setup.has_small_child else setup.board
        return self.begin(replace(setup, board=board))

    def play_on(self, game: SavedGame, inherited: tuple[Action, ...]) -> Session:
        """Starts a new game with these actions of an old one, and with other dice."""
        seed = self._new_seed()
        seed = self._new_seed() if seed == game.seed else seed
        session = self.resume(new_saved_game(game.setup, seed, inherited))
        if inherited:
            self._games.save(session.game)
        return session

    def resume(self, game: SavedGame) -> Session:
        """Carries on a game, with its people on the cats that they have now."""
        setup = as_they_are_now(self._people.value, game.setup)
        setup = with_bello_for_beginners(setup, racers(self._dressing_room.wardrobe))
        claimed = self._games.shelf.claim(replace(game, setup=setup))
        session = Session(claimed, self._thinker, self._games, self._game_has_ended)
        # One game walks few of a room's paths. An evening of games would gather them all.
        game.setup.board.forget_paths()
        return session

    def open(self, path: Path) -> Session:
        """Carries on the game in this file. Raises FileError."""
        return self.open_as_shown(self._games.read(path))

    def open_as_shown(self, file: Snapshot) -> Session:
        """Carries on the game that was read from a file earlier. Raises FileError."""
        return self.resume(self._games.take_up(file))

    def open_any(self, path: Path) -> Session | Board | Puzzle:
        """Carries on the file's game, or returns its room or puzzle. Raises FileError."""
        found = read_any(path)
        return found if isinstance(found, Board | Puzzle) else self.open(path)

    def _game_has_ended(self, game: SavedGame, end: GameState) -> None:
        self._dressing_room.reward(game, end)
        self._teacher.note_result(game, end)

    def _new_seed(self) -> int:
        if self._next_seed is None:
            return int.from_bytes(os.urandom(6))
        self._next_seed += 1
        return self._next_seed - 1
