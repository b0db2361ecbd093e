"""A line sent to `analyse`: a position and the dice, checked against the room."""

from collections.abc import Iterator
from typing import Annotated, Final

from pydantic import BaseModel, FailFast

from minz_game.rules.actions import CAT_FACES, DOG_FACES, CatFace, Roll
from minz_game.rules.board import Board
from minz_game.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from minz_game.rules.position import Position
from minz_game.rules.variants.race import goes_on
from minz_game.storage.formats.json_text import CarefulDecoder
from minz_game.storage.formats.models import expecting, one_of, validated, whole_number
from minz_game.storage.problems import (
    MAX_BYTES,
    Fault,
    InputError,
    Problem,
    check_length,
    wrong_value,
)

MAX_PIECES: Final = 1_000_000_000

Pieces = Annotated[int, whole_number(0, MAX_PIECES)]


class _Position(BaseModel, defer_build=True):
    cats: Annotated[tuple[str, ...], FailFast()]
    eaten: Annotated[tuple[Pieces, ...], FailFast()]
    food: Pieces
    dog: str
    bowl: str
    player: Annotated[int, whole_number(least=0)]


class _Question(BaseModel, defer_build=True):
    position: _Position
    dice: Annotated[
        tuple[Annotated[CatFace, one_of(*CAT_FACES)], Annotated[int, one_of(*DOG_FACES)]],
        expecting("[…, …]", lambda dice: isinstance(dice, list) and len(dice) == 2),
    ]


def read_question(line: bytes, board: Board) -> tuple[Position, Roll]:
    """Returns the line's position and dice. Raises InputError if it is malformed or impossible."""
    if len(line) > MAX_BYTES:
        raise InputError(Problem(Fault.TOO_LARGE))
    try:
        found = CarefulDecoder().decode(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(Problem(Fault.NOT_TEXT)) from None
    question = validated(_Question.model_validate, found)
    position = Position(**dict(question.position))
    players = len(position.cats)
    check_length("position.cats", position.cats, MIN_PLAYERS, MAX_PLAYERS)
    check_length("position.eaten", position.eaten, players, players)
    if position.player >= players:
        raise InputError(wrong_value("position.player", position.player, f"0 … {players - 1}"))
    if not goes_on(position.food):
        raise InputError(Problem(Fault.NO_FOOD, "position.food"))
    if problems := list(_place_problems(position, board)):
        raise InputError(*problems)
    return position, Roll(*question.dice)


def _place_problems(position: Position, board: Board) -> Iterator[Problem]:
    for player, cat in enumerate(position.cats):
        if cat not in board.cat_walkways.neighbours:
            yield Problem(Fault.MISPLACED, f"position.cats[{player}]", found=cat)
    if position.dog not in board.dog_region:
        yield Problem(Fault.MISPLACED, "position.dog", found=position.dog)
    elif position.dog in position.cats:
        yield Problem(Fault.SHARED_SQUARE, "position.dog", found=position.dog)
    if position.bowl not in board.bowl_squares:
        yield Problem(Fault.MISPLACED, "position.bowl", found=position.bowl)
    elif position.bowl in (*position.cats, position.dog):
        yield Problem(Fault.SHARED_SQUARE, "position.bowl", found=position.bowl)
