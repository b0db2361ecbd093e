"""Copies of games and rooms that are to be sent to friends."""

from pathlib import Path

from minz_game.rules.board import Board
from minz_game.storage.disk.folders import GAME_SUFFIX, ROOM_SUFFIX
from minz_game.storage.files.post import copy_to_share
from minz_game.storage.files.sharing import write_copy
from minz_game.storage.formats.games import game_bytes
from minz_game.storage.formats.rooms import room_bytes
from minz_game.storage.formats.saved_game import SavedGame


class Outbox:
    """Writes copies into a folder where a grown-up finds them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def share_game(self, game: SavedGame) -> Path:
        """Writes a copy that tells nothing of who plays, and returns its path. Raises OSError."""
        copy = copy_to_share(game)
        cats = ", ".join(seat.cat.title() for seat in copy.setup.seats)
        title = f"{copy.changed:%Y-%m-%d} {cats}"
        return write_copy(self.folder, title, GAME_SUFFIX, game_bytes(copy))

    def share_room(self, board: Board) -> Path:
        """Writes a copy of the room and returns its path. Raises OSError."""
        return write_copy(self.folder, board.name, ROOM_SUFFIX, room_bytes(board))
