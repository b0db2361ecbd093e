"""The room format: a name, and rows of letters."""

from minz_game.rules.board import Board
from minz_game.rules.room_checks import room_problems
from minz_game.storage.documents import Document, document_bytes, is_game, validated
from minz_game.storage.problems import Fault, InputError, Problem


def plan_of(board: Board) -> Document:
    return {"name": board.name, "rows": board.rows}


def room_bytes(board: Board) -> bytes:
    return document_bytes(plan_of(board))


def room_from(value: object) -> Board:
    if is_game(value):
        raise InputError(Problem(Fault.NOT_A_ROOM))
    return playable_board(validated(value, "room"))


def playable_board(plan: Document) -> Board:
    if problems := room_problems(plan["rows"]):
        raise InputError(*problems)
    return Board(plan["name"], tuple(plan["rows"]))
