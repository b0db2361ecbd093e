"""What happens to a file that is dropped on the window, and what is said of a bad one."""

from contextlib import suppress
from pathlib import Path

from minz_game.rules.board import Board
from minz_game.storage.problems import FileError
from minz_game.storage.rooms import Room, save_room
from minz_game.ui.context import Context
from minz_game.ui.destinations import Destination, To, ToMessage, ToPlay


def open_dropped(path: Path, context: Context) -> Destination:
    """A game is played on. A room is added, and chosen on the start screen."""
    from minz_game.storage.games import read_any

    found = read_any(path)
    if not isinstance(found, Board):
        return ToPlay(context.open(path))
    keep_room(found, context)
    return To.START


def keep_room(board: Board, context: Context) -> Room | None:
    """Saves the room and chooses it. If the disk refuses, it can still be played."""
    context.board = board
    with suppress(OSError):
        room = save_room(context.home, board)
        context.choose_room(room)
        return room
    return None


def trouble(error: FileError, context: Context) -> ToMessage:
    from minz_game.ui.problem_words import describe

    return ToMessage("icon-warning", describe(error, context.words))
