"""The shape of each file, and of a line sent to `analyse`."""

from typing import Final

from pydantic_core import CoreSchema

from minz_game.rules.actions import CAT_FACES, DOG_FACES
from minz_game.rules.limits import MAX_HEAD_START
from minz_game.rules.setup import Cat, PlayedBy
from minz_game.storage.documents import FORMAT
from minz_game.storage.settings import Language, Speed
from minz_game.storage.validation import (
    date,
    flag,
    list_of,
    matching,
    name,
    one_of,
    pair,
    record,
    text,
    whole_number,
)

MAX_PIECES: Final = 1_000_000_000


def room() -> CoreSchema:
    return record({"format": one_of([FORMAT]), **_plan()})


def game() -> CoreSchema:
    setup = record(
        {"room": record(_plan()), "seats": list_of(_seat())},
        optional={"house_rules": _house_rules(), "real_dice": flag()},
    )
    return record(
        {
            "format": one_of([FORMAT]),
            # The id becomes a file's name, so it may hold nothing else.
            "id": matching("^[0-9a-f]{32}$", example='"0123456789abcdef0123456789abcdef"'),
            "started": date(),
            "changed": date(),
            "setup": setup,
            "seed": whole_number(),
            "cursor": whole_number(least=0),
            "actions": list_of(text()),
        },
        optional={"inherited": whole_number(least=0), "finished_early": flag()},
    )


def settings() -> CoreSchema:
    return record(
        {"format": one_of([FORMAT])},
        optional={
            "language": one_of([*Language, None]),
            "speed": one_of(Speed),
            "reduced_motion": flag(),
            "volume": whole_number(0, 100),
            "muted": flag(),
            "show_dog_reach": flag(),
            "full_screen": flag(),
            "seats": list_of(_seat()),
            "asleep": list_of(one_of(Cat)),
            "house_rules": _house_rules(),
            "real_dice": flag(),
            "room": text(),
        },
    )


def question() -> CoreSchema:
    position = record(
        {
            "cats": list_of(text()),
            "eaten": list_of(whole_number(0, MAX_PIECES)),
            "food": whole_number(0, MAX_PIECES),
            "dog": text(),
            "bowl": text(),
            "player": whole_number(least=0),
        },
        ignore_other_keys=True,
    )
    dice = pair(one_of(CAT_FACES), one_of(DOG_FACES))
    return record({"position": position, "dice": dice}, ignore_other_keys=True)


def _plan() -> dict[str, CoreSchema]:
    return {"name": name(), "rows": list_of(text())}


def _seat() -> CoreSchema:
    return record(
        {"cat": one_of(Cat), "played_by": one_of(PlayedBy)},
        optional={
            "name": name(),
            "stops_early": flag(),
            "head_start": whole_number(0, MAX_HEAD_START),
            "helper": flag(),
        },
    )


def _house_rules() -> CoreSchema:
    return record({}, optional={"short_game": flag(), "dog_always_moves": flag()})


BY_KIND: Final = {"room": room, "game": game, "settings": settings, "question": question}
