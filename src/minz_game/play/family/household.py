"""Everything that a family keeps, put together. A scene is handed only the parts that it needs."""

from minz_game.play.family.dressing_room import DressingRoom
from minz_game.play.family.host import Host
from minz_game.play.family.outbox import Outbox
from minz_game.play.family.preferences import Flags, Preferences
from minz_game.play.family.puzzle_progress import PuzzleProgress
from minz_game.play.family.rooms import Rooms
from minz_game.play.family.saved_games import SavedGames
from minz_game.play.family.saving.autosaver import Autosaver
from minz_game.play.family.saving.kept import Kept
from minz_game.play.family.teacher import Teacher
from minz_game.play.family.unfinished import UnfinishedGames
from minz_game.play.game.thinker import Thinker
from minz_game.storage.disk.folders import Folders
from minz_game.storage.disk.whole_files import exists, sweep
from minz_game.storage.files.earlier_people import earlier_people
from minz_game.storage.files.error_log import log_error
from minz_game.storage.files.game_labels import GameLabels
from minz_game.storage.files.moving_in import bring_along
from minz_game.storage.formats.learning import LEARNING, Learning
from minz_game.storage.formats.people import People
from minz_game.storage.formats.people_format import PEOPLE
from minz_game.storage.formats.progress import PROGRESS, Progress
from minz_game.storage.formats.settings import Settings
from minz_game.storage.formats.settings_format import SETTINGS
from minz_game.storage.formats.wardrobe import WARDROBE, Wardrobe


class Household:
    """Opens the parts when the game starts, and closes them when it ends."""

    def __init__(self, folders: Folders, thinker: Thinker, flags: Flags) -> None:
        bring_along(folders)
        self.folders = folders
        self.thinker = thinker
        thinker.on_failure = self._log
        self.autosaver = Autosaver(folders.log)
        self.autosaver.write(sweep, self._sweep)
        settings = Kept(folders.settings, SETTINGS, Settings(), self.autosaver)
        wardrobe = Kept(folders.wardrobe, WARDROBE, Wardrobe(), self.autosaver)
        usual, self.troubles = (People(), []) if exists(folders.people) else earlier_people(folders)
        self.people = Kept(folders.people, PEOPLE, usual, self.autosaver)
        learning = Kept(folders.learning, LEARNING, Learning(), self.autosaver)
        solved = Kept(folders.puzzles, PROGRESS, Progress(), self.autosaver)
        self.troubles += [
            kept.trouble
            for kept in (settings, wardrobe, self.people, learning, solved)
            if kept.trouble
        ]
        """What was wrong with the kept files at the start."""
        if usual != People() and not self.troubles:
            self.people.change(usual)  # From now on they no longer depend on the earlier files.
        self.preferences = Preferences(settings, self.people, flags)
        self.dressing_room = DressingRoom(wardrobe, self.people)
        self.teacher = Teacher(learning)
        self.puzzle_progress = PuzzleProgress(solved, self.dressing_room)
        self.games = SavedGames(folders, self.autosaver)
        self.rooms = Rooms(folders, self.autosaver, self.preferences, flags.board)
        self.outbox = Outbox(folders.documents_folder)
        self.host = Host(
            self.games,
            UnfinishedGames(self.games, GameLabels(folders)),
            self.rooms,
            self.preferences,
            self.dressing_room,
            self.teacher,
            thinker,
            flags.seed,
        )

    def close(self) -> None:
        """Waits for the disk, then lets go of every file and of the computer's process."""
        self.autosaver.close()
        self.games.close()
        self.rooms.workshop.close()
        self.thinker.close()

    def _sweep(self) -> None:
        kept = self.folders
        for folder in {kept.data_folder, kept.settings_folder, kept.games, kept.rooms, kept.bin}:
            sweep(folder)

    def _log(self, failure: str) -> None:
        """Keeps the cause of a fault that the game could play on from."""

        def write() -> None:
            log_error(RuntimeError(failure), self.folders.log)

        self.autosaver.write(self.folders.log, write)
