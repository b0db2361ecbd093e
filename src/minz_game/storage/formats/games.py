"""The saved-game format. Reading a game replays it through the rules."""

import json
import re
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Final

from pydantic import AfterValidator, BeforeValidator, FailFast, Field, PlainSerializer

from minz_game.presentation.portraits import Portrait
from minz_game.rules.actions import IllegalActionError
from minz_game.rules.board import Board
from minz_game.rules.limits import MAX_ACTIONS
from minz_game.rules.replay import replay
from minz_game.rules.setup import Cat, Seat, Setup, Temper
from minz_game.rules.start import first_state
from minz_game.rules.variants.choice import variant_for
from minz_game.storage.formats.documents import Format, only_new_keys
from minz_game.storage.formats.models import at_most, by_fields, expecting, one_of, whole_number
from minz_game.storage.formats.notation import read_action, write_action
from minz_game.storage.formats.rooms import Name, PlayableRoom, is_puzzle, living_room
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.storage.problems import Fault, InputError, Problem, check_length, wrong_value


def _date(written: str) -> datetime:
    with suppress(ValueError):
        # Near the ends of the calendar, a date overflows when it is turned into local time.
        if 1900 < (moment := datetime.fromisoformat(written)).year < 3000:
            return moment
    raise ValueError('"2025-12-24T18:30:00+01:00"')


def _is_id(written: object) -> bool:
    """Whether it is 32 hexadecimal digits. The id becomes a file's name."""
    return isinstance(written, str) and bool(re.fullmatch("[0-9a-f]{32}", written))


def _shared(board: Board) -> Board:
    """Returns the living room's own object for a copy of it, since that knows its paths."""
    return living_room() if board == living_room() else board


def _well_seated(setup: Setup) -> Setup:
    players = variant_for(setup.together).players
    check_length("setup.seats", setup.seats, players[0], players[-1])
    cats = [seat.cat for seat in setup.seats]
    for index, cat in enumerate(cats):
        if cat in cats[:index]:
            free = ", ".join(json.dumps(other) for other in Cat if other not in cats)
            raise InputError(wrong_value(f"setup.seats[{index}].cat", cat, free))
    return setup


def _of_no_other_kind(document: dict[str, object]) -> object:
    if "rows" in document and "actions" not in document:
        raise InputError(Problem(Fault.NOT_A_GAME))
    if is_puzzle(document):
        raise InputError(Problem(Fault.IS_A_PUZZLE))
    return document


def _replayed(game: SavedGame) -> SavedGame:
    """Checks every action by the rules, the undone ones too, since redo will trust them."""
    played = 0
    try:
        for _ in replay(first_state(game.setup), game.actions):
            played += 1
    except IllegalActionError:
        found = write_action(game.actions[played])
        raise InputError(Problem(Fault.ILLEGAL_MOVE, move=played + 1, found=found)) from None
    if game.cursor > len(game.actions):
        raise InputError(wrong_value("cursor", game.cursor, f"0 … {len(game.actions)}"))
    if game.inherited > game.cursor:
        raise InputError(wrong_value("inherited", game.inherited, f"0 … {game.cursor}"))
    return game


Count = Annotated[int, whole_number(least=0)]
Date = Annotated[str, AfterValidator(_date), PlainSerializer(datetime.isoformat, str)]
Words = Annotated[str, AfterValidator(read_action), PlainSerializer(write_action, str)]
StoredPortrait = Annotated[Portrait | None, Field(alias="face")]
StoredSeat = Annotated[Seat, by_fields(required=["played_by"], name=Name, portrait=StoredPortrait)]

_SETUP: Final = by_fields(
    unstored=["given"],
    board=Annotated[PlayableRoom, AfterValidator(_shared), Field(alias="room")],
    seats=Annotated[tuple[StoredSeat, ...], FailFast()],
    together=Annotated[Temper | None, one_of(*Temper, None)],
)
_GAME: Final = by_fields(
    required=["actions", "cursor"],
    id=Annotated[str, expecting('"0123456789abcdef0123456789abcdef"', _is_id)],
    started=Date,
    changed=Date,
    setup=Annotated[Setup, _SETUP, AfterValidator(_well_seated)],
    actions=Annotated[tuple[Words, ...], FailFast(), at_most(MAX_ACTIONS, Fault.TOO_MANY_ACTIONS)],
    cursor=Count,
    inherited=Count,
)
GAME: Final = Format[SavedGame](
    Annotated[SavedGame, _GAME, BeforeValidator(_of_no_other_kind), AfterValidator(_replayed)],
    only_new_keys,
    only_new_keys,
)

game_in: Final = GAME.parse
game_bytes: Final = GAME.to_bytes
