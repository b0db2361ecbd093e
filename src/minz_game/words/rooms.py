"""What a room is called."""

from gettext import NullTranslations

from minz_game.rules.board import Board
from minz_game.storage.files.rooms import is_shipped


def room_name(board: Board, words: NullTranslations) -> str:
    """Returns the room's name, translated if it is a shipped room."""
    return words.gettext(board.name) if is_shipped(board) else board.name
