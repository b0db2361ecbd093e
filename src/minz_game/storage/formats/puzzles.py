"""A puzzle's format. Reading one checks that every piece may stand where it is."""

import json
from collections.abc import Container, Iterator
from typing import Annotated, Final

from pydantic import AfterValidator, FailFast, PlainSerializer

from minz_game.rules.actions import ROLLS, Roll
from minz_game.rules.board import Board
from minz_game.rules.puzzle import MAX_CATS, MAX_FISH, MAX_ROLLS, Puzzle, write_roll
from minz_game.rules.squares import ARMCHAIR, SOFA, Place, Tile, letters, square_at
from minz_game.storage.formats.documents import Document, Format
from minz_game.storage.formats.models import by_fields, whole_number
from minz_game.storage.formats.rooms import PlayableRoom, is_game
from minz_game.storage.problems import Fault, InputError, Problem, check_length, wrong_value


def puzzle_from(document: Document) -> Puzzle:
    if "rows" in document or is_game(document):
        raise InputError(Problem(Fault.NOT_A_PUZZLE))
    return PUZZLE.value_of(document)


def _read_roll(written: str) -> Roll:
    for roll in ROLLS:
        if written.lower().split() == write_roll(roll).split():
            return roll
    raise ValueError('"1 1" … "5 6", "circle 1" … "circle 6"')


def _playable(puzzle: Puzzle) -> Puzzle:
    check_length("cats", puzzle.cats, 1, MAX_CATS)
    check_length("rolls", puzzle.rolls, 1, MAX_ROLLS)
    if problems := list(_place_problems(puzzle)):
        raise InputError(*problems)
    return puzzle


def _place_problems(puzzle: Puzzle) -> Iterator[Problem]:
    room = puzzle.room
    for index, cat in enumerate(puzzle.cats):
        if cat not in room.cat_walkways.neighbours:
            yield _misplaced(room, f"cats[{index}]", cat, may_be_named=(SOFA, ARMCHAIR))
    if puzzle.dog not in room.dog_walkways.neighbours:
        yield _misplaced(room, "dog", puzzle.dog)
    elif puzzle.dog in puzzle.cats:
        yield Problem(Fault.SHARED_SQUARE, "dog", found=puzzle.dog)
    if puzzle.bowl not in room.bowl_squares:
        yield _misplaced(room, "bowl", puzzle.bowl)
    elif puzzle.bowl in (*puzzle.cats, puzzle.dog):
        yield Problem(Fault.SHARED_SQUARE, "bowl", found=puzzle.bowl)


def _misplaced(room: Board, key: str, place: Place, may_be_named: Container[Place] = ()) -> Problem:
    """Returns why a piece cannot stand there. A cat's refuge goes by its name, not its square."""
    refuges: dict[str, Place] = {Tile.SOFA: SOFA, Tile.ARMCHAIR: ARMCHAIR}
    tiles = {square_at(cell): letter for cell, letter in letters(room.rows)}
    tiles |= {name: letter for letter, name in refuges.items()}
    if place not in tiles:
        return Problem(Fault.NO_SUCH_SQUARE, key, found=place)
    if (refuge := refuges.get(tiles[place], "")) in may_be_named:
        return wrong_value(key, place, json.dumps(refuge))
    return Problem(Fault.ON_FURNITURE, key, found=place, letter=tiles[place])


_Place = Annotated[str, AfterValidator(lambda written: written.strip().lower())]
_Roll = Annotated[str, AfterValidator(_read_roll), PlainSerializer(write_roll, str)]
_PUZZLE: Final = by_fields(
    room=PlayableRoom,
    cats=Annotated[tuple[_Place, ...], FailFast()],
    dog=_Place,
    bowl=_Place,
    fish=Annotated[int, whole_number(1, MAX_FISH)],
    rolls=Annotated[tuple[_Roll, ...], FailFast()],
)
PUZZLE: Final = Format[Puzzle](Annotated[Puzzle, _PUZZLE, AfterValidator(_playable)])
