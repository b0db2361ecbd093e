"""The settings format. A key that is left out has its usual value."""

from typing import Annotated, Final

from pydantic import AfterValidator, FailFast, PlainSerializer

from minz_game.rules.limits import MIN_PLAYERS
from minz_game.rules.setup import Cat, Seat
from minz_game.storage.documents import Format, only_new_keys
from minz_game.storage.games import StoredSeat
from minz_game.storage.models import by_fields, one_of, whole_number
from minz_game.storage.settings import Language, Settings


def _one_for_each_cat(written: tuple[Seat, ...]) -> tuple[Seat, ...]:
    seats = {seat.cat: seat for seat in written}
    return tuple(seats.get(usual.cat, usual) for usual in Settings().seats)


def _leaving_two_awake(written: tuple[Cat, ...]) -> frozenset[Cat]:
    asleep = frozenset(written)
    return asleep if len(Cat) - len(asleep) >= MIN_PLAYERS else Settings().asleep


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
SETTINGS: Final = Format[Settings](Annotated[Settings, _FIELDS], only_new_keys)
