"""The settings format. A key that is left out has its usual value."""

from typing import Annotated, Final

from pydantic import AfterValidator, FailFast, PlainSerializer

from minz_game.presentation.languages import Language
from minz_game.rules.limits import MIN_PLAYERS
from minz_game.rules.setup import Cat, Seat
from minz_game.storage.formats.documents import Document, Format
from minz_game.storage.formats.games import StoredSeat
from minz_game.storage.formats.models import by_fields, one_of, whole_number
from minz_game.storage.formats.settings import Settings


def _one_for_each_cat(written: tuple[Seat, ...]) -> tuple[Seat, ...]:
    seats = {seat.cat: seat for seat in written}
    return tuple(seats.get(usual.cat, usual) for usual in Settings().seats)


def _leaving_two_awake(written: tuple[Cat, ...]) -> frozenset[Cat]:
    asleep = frozenset(written)
    return asleep if len(Cat) - len(asleep) >= MIN_PLAYERS else Settings().asleep


def _easy_where_left_out(document: Document) -> Document:
    """In format 1, a computer's seat that was left out meant easy."""
    seats = document.get("seats", [])
    if not isinstance(seats, list):
        return document
    written = [seat.get("cat") for seat in seats if isinstance(seat, dict)]
    left_out = [cat.value for cat in Cat if cat is not Cat.MINZ and cat not in written]
    return document | {"seats": seats + [{"cat": cat, "played_by": "easy"} for cat in left_out]}


_FIELDS: Final = by_fields(
    language=Annotated[Language | None, one_of(*Language, None)],
    volume=Annotated[int, whole_number(0, 100)],
    seats=Annotated[tuple[StoredSeat, ...], FailFast(), AfterValidator(_one_for_each_cat)],
    asleep=Annotated[
        tuple[Annotated[Cat, one_of(*Cat)], ...],
        FailFast(),
        AfterValidator(_leaving_two_awake),
        PlainSerializer(lambda asleep: [cat for cat in Cat if cat in asleep]),
    ],
)
SETTINGS: Final = Format[Settings](Annotated[Settings, _FIELDS], _easy_where_left_out)
