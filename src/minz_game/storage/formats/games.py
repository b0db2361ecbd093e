"""The saved-game format. Reading a game replays it through the rules."""

import json
import re
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Final

from pydantic import AfterValidator, BeforeValidator, FailFast, Field, PlainSerializer

from minz_game.rules.actions import IllegalActionError
from minz_game.rules.board import Board
from minz_game.rules.limits import MAX_ACTIONS, MAX_PLAYERS, MIN_PLAYERS
from minz_game.rules.setup import Cat, Seat, Setup
from minz_game.rules.state import first_state
from minz_game.rules.turn import apply
from minz_game.storage.formats.documents import Format, only_new_keys
from minz_game.storage.formats.models import at_most, by_fields, expecting, whole_number
from minz_game.storage.formats.notation import read_action, write_action
from minz_game.storage.formats.rooms import Name, PlayableRoom, living_room
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.storage.problems import Fault, InputError, Problem, check_length, wrong_value


def _date(written: str) -> datetime:
    with suppress(ValueError):
        # Near the ends of the calendar, a date overflows when it is turned into local time.
        if 1900 < (moment := datetime.fromisoformat(written)).year < 3000:
            return moment
    raise ValueError('"2025-12-24T18:30:00+01:00"')


def _is_id(written: object) -> bool:
    """The id becomes a file's name, so it may hold nothing else."""
    return isinstance(written, str) and bool(re.fullmatch("[0-9a-f]{32}", written))


def _shared(board: Board) -> Board:
    """The living room's own object already knows many of its paths."""
    return living_room() if board == living_room() else board


def _well_seated(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    check_length("setup.seats", seats, MIN_PLAYERS, MAX_PLAYERS)
    cats = [seat.cat for seat in seats]
    for index, cat in enumerate(cats):
        if cat in cats[:index]:
            free = ", ".join(json.dumps(other) for other in Cat if other not in cats)
            raise InputError(wrong_value(f"setup.seats[{index}].cat", cat, free))
    return seats


def _not_a_room(document: dict[str, object]) -> object:
    if "rows" in document and "actions" not in document:
        raise InputError(Problem(Fault.NOT_A_GAME))
    return document


def _replayed(game: SavedGame) -> SavedGame:
    """All the actions, the undone ones too, since redo will trust them."""
    state = first_state(game.setup)
    for number, action in enumerate(game.actions, start=1):
        try:
            state, _ = apply(state, action)
        except IllegalActionError:
            problem = Problem(Fault.ILLEGAL_MOVE, move=number, found=write_action(action))
            raise InputError(problem) from None
    if game.cursor > len(game.actions):
        raise InputError(wrong_value("cursor", game.cursor, f"0 … {len(game.actions)}"))
    if game.inherited > game.cursor:
        raise InputError(wrong_value("inherited", game.inherited, f"0 … {game.cursor}"))
    return game


Count = Annotated[int, whole_number(least=0)]
Date = Annotated[str, AfterValidator(_date), PlainSerializer(datetime.isoformat, str)]
Words = Annotated[str, AfterValidator(read_action), PlainSerializer(write_action, str)]
StoredSeat = Annotated[Seat, by_fields(required=["played_by"], name=Name)]

_SETUP: Final = by_fields(
    board=Annotated[PlayableRoom, AfterValidator(_shared), Field(alias="room")],
    seats=Annotated[tuple[StoredSeat, ...], FailFast(), AfterValidator(_well_seated)],
)
_GAME: Final = by_fields(
    required=["actions", "cursor"],
    id=Annotated[str, expecting('"0123456789abcdef0123456789abcdef"', _is_id)],
    started=Date,
    changed=Date,
    setup=Annotated[Setup, _SETUP],
    actions=Annotated[tuple[Words, ...], FailFast(), at_most(MAX_ACTIONS, Fault.TOO_MANY_ACTIONS)],
    cursor=Count,
    inherited=Count,
)
GAME: Final = Format[SavedGame](
    Annotated[SavedGame, _GAME, BeforeValidator(_not_a_room), AfterValidator(_replayed)],
    only_new_keys,
)

game_in: Final = GAME.parse
game_bytes: Final = GAME.to_bytes
