"""A line sent to `analyse`: a position and the dice, checked against the room."""

from collections.abc import Iterator

from minz_game.rules.actions import Roll
from minz_game.rules.board import Board
from minz_game.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from minz_game.rules.state import Position
from minz_game.storage import json_text
from minz_game.storage.documents import validated
from minz_game.storage.problems import Fault, InputError, Problem


def read_question(line: bytes, board: Board) -> tuple[Position, Roll]:
    """Raises InputError for a line that is malformed or impossible."""
    members = validated(json_text.from_line(line), "question")
    written = members["position"]
    position = Position(**written | {key: tuple(written[key]) for key in ("cats", "eaten")})
    if problems := list(_number_problems(position)) or list(_place_problems(position, board)):
        raise InputError(*problems)
    return position, Roll(*members["dice"])


def _number_problems(position: Position) -> Iterator[Problem]:
    players = len(position.cats)
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        expected = f"{MIN_PLAYERS} … {MAX_PLAYERS}"
        yield Problem(Fault.WRONG_COUNT, "position.cats", found=str(players), expected=expected)
    elif len(position.eaten) != players:
        found = str(len(position.eaten))
        yield Problem(Fault.WRONG_COUNT, "position.eaten", found=found, expected=str(players))
    elif position.player >= players:
        found, expected = str(position.player), f"0 … {players - 1}"
        yield Problem(Fault.WRONG_VALUE, "position.player", found=found, expected=expected)
    elif not position.food:
        yield Problem(Fault.NO_FOOD, "position.food")


def _place_problems(position: Position, board: Board) -> Iterator[Problem]:
    for player, cat in enumerate(position.cats):
        if cat not in board.cat_walkways.neighbours:
            yield Problem(Fault.MISPLACED, f"position.cats[{player}]", found=cat)
    if position.dog not in board.dog_walkways.neighbours:
        yield Problem(Fault.MISPLACED, "position.dog", found=position.dog)
    elif position.dog in position.cats:
        yield Problem(Fault.SHARED_SQUARE, "position.dog", found=position.dog)
    if position.bowl not in board.bowl_squares:
        yield Problem(Fault.MISPLACED, "position.bowl", found=position.bowl)
    elif position.bowl in (*position.cats, position.dog):
        yield Problem(Fault.SHARED_SQUARE, "position.bowl", found=position.bowl)
