"""What a room is called."""

from gettext import NullTranslations

from minz_game.rules.board import Board
from minz_game.storage.files.rooms import is_shipped


def room_name(board: Board, words: NullTranslations) -> str:
    """Only the shipped names are ours to translate."""
    return words.gettext(board.name) if is_shipped(board) else board.name
