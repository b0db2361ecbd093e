"""The family's saved games: the shelf, the bin, and saving off the window's thread."""

from pathlib import Path

from minz_game.play.family.saving.autosaver import Autosaver
from minz_game.storage.disk.folders import Folders
from minz_game.storage.files.bin import binned_games, delete_for_good
from minz_game.storage.files.post import continues
from minz_game.storage.files.shelf import Shelf
from minz_game.storage.files.snapshot import Snapshot, snapshot_of
from minz_game.storage.formats.saved_game import SavedGame


class SavedGames:
    """Lists, reads, saves, deletes and brings back games."""

    def __init__(self, folders: Folders, autosaver: Autosaver) -> None:
        self._folders, self._autosaver = folders, autosaver
        self.shelf = Shelf(folders)
        self.running, self.error = self.shelf.resume()
        """The game that was played last. Merely opening another does not change it."""
        self.played: dict[str, SavedGame] = {}
        """The games of this run, by id. While the disk refuses, they are ahead of their files."""

    @property
    def busy(self) -> bool:
        """Whether a write is still on its way to the disk."""
        return self._autosaver.busy

    def paths(self) -> list[Path]:
        """Returns every game's file, the one that was played last first."""
        return self.shelf.paths()

    def read(self, path: Path) -> Snapshot:
        """Returns what the file holds once every waiting write has landed."""
        self._autosaver.flush()
        return snapshot_of(path)

    def take_up(self, file: Snapshot) -> SavedGame:
        """Returns the file's game at its latest, to be played on. Raises FileError."""
        game = self.shelf.open(file)
        latest = self.played.get(game.id)
        if latest and (self.shelf.is_ours(file.path) or continues(latest, game)):
            return latest
        # What has come by post is ahead of what was played here.
        self.played.pop(game.id, None)
        if self.running and self.running.id == game.id:
            self.running = game
        return game

    def save(self, game: SavedGame) -> None:
        """Makes this the running game, and asks for it to be written."""
        self.running = self.played[game.id] = game
        self._autosaver.write(game.id, lambda: self.shelf.save(game, game is self.running))

    def delete(self, file: Snapshot) -> bool:
        """Puts the game in the bin. Returns False if it has to stay."""
        is_deleted = self.shelf.delete(file)
        if is_deleted and file.game:
            self.played.pop(file.game.id, None)
        if is_deleted and file.error:
            self.running, _ = self.shelf.resume()
        elif is_deleted and file.game and self.running and file.game.id == self.running.id:
            self.running = None
        return is_deleted

    def binned(self) -> list[Path]:
        return binned_games(self._folders)

    def empty_bin(self) -> bool:
        """Deletes the games in the bin for good. Returns False if any has to stay."""
        return delete_for_good(self.binned())

    def bring_back(self, binned: Snapshot) -> Path:
        """Moves a game from the bin to the shelf, and returns its place. Raises OSError."""
        path = self.shelf.bring_back(binned)
        self.running = self.running or self.shelf.resume()[0]
        return path

    def close(self) -> None:
        self.shelf.close()
