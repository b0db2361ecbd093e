"""The formats of a room and of a draft: a name, and rows of letters."""

from functools import cache
from typing import Annotated, Final

from pydantic import AfterValidator, FailFast

from minz_game.assets import assets_folder
from minz_game.rules.board import Board
from minz_game.rules.limits import MAX_NAME_LENGTH
from minz_game.rules.room_checks import room_problems, shape_problems
from minz_game.storage.formats.documents import Document, Format, only_new_keys
from minz_game.storage.formats.models import at_most, by_fields
from minz_game.storage.problems import Fault, InputError, Problem


def _showable(board: Board) -> Board:
    if problems := list(shape_problems(board.rows)):
        raise InputError(*problems)
    return board


def _playable(board: Board) -> Board:
    if problems := room_problems(board.rows):
        raise InputError(*problems)
    return board


Name = Annotated[str, at_most(MAX_NAME_LENGTH, Fault.NAME_TOO_LONG)]
Plan = Annotated[Board, by_fields(name=Name, rows=Annotated[tuple[str, ...], FailFast()])]
PlayableRoom = Annotated[Plan, AfterValidator(_playable)]

ROOM: Final = Format[Board](PlayableRoom, only_new_keys)
DRAFT: Final = Format[Board](Annotated[Plan, AfterValidator(_showable)], only_new_keys)


def is_game(document: Document) -> bool:
    """Tells a game from a room by its contents, whatever the file is called."""
    return "rows" not in document and ("setup" in document or "actions" in document)


def is_puzzle(document: Document) -> bool:
    """Tells a puzzle from a room or a game, even if some of its keys are missing."""
    has_its_keys = any(key in document for key in ("room", "cats", "fish", "rolls"))
    return has_its_keys and "rows" not in document and not is_game(document)


def room_from(document: Document) -> Board:
    if is_puzzle(document):
        raise InputError(Problem(Fault.IS_A_PUZZLE))
    if is_game(document):
        raise InputError(Problem(Fault.NOT_A_ROOM))
    return ROOM.value_of(document)


@cache
def living_room() -> Board:
    """Returns the living room, always as the same object, so its paths are searched once."""
    path = assets_folder() / "board.json"
    return ROOM.parse(path, path.read_bytes())


room_bytes: Final = ROOM.to_bytes
