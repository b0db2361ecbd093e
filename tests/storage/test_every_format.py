"""What holds for each kind of file, and for each field that anyone adds to one."""

import json
from dataclasses import dataclass, fields, is_dataclass, replace
from datetime import datetime, timedelta
from enum import Enum
from gettext import NullTranslations
from pathlib import Path
from typing import Annotated, get_args, get_type_hints

import pytest

from minz_game.rules.house_rules import house_rule, rules_of
from minz_game.rules.room_checks import RoomFault, RoomProblem
from minz_game.rules.setup import Cat
from minz_game.storage.formats.documents import Format, only_new_keys
from minz_game.storage.formats.games import GAME
from minz_game.storage.formats.models import by_fields
from minz_game.storage.formats.rooms import DRAFT, ROOM, living_room
from minz_game.storage.formats.settings import Settings
from minz_game.storage.formats.settings_format import SETTINGS
from minz_game.storage.formats.wardrobe import WARDROBE, Parcel, Wardrobe
from minz_game.storage.problems import Fault, FileError, InputError, Problem
from minz_game.words.problems import describe_problems
from tests.storage.sample_games import sample_game

PATH = Path("file.json")
KINDS = {
    "room": (ROOM, living_room()),
    "draft": (DRAFT, living_room()),
    "settings": (SETTINGS, Settings()),
    "wardrobe": (WARDROBE, Wardrobe()),
    "game": (GAME, replace(sample_game(length=2), cursor=1)),
}
# The fields that cannot take just any value of their type.
OTHER_VALUES = {
    "id": lambda _: "f" * 32,
    "rows": lambda rows: rows[::-1],
    "actions": lambda actions: actions[:-1],
    "cat": lambda _: Cat.HUGO,
    "wrapped": lambda _: frozenset({Parcel("then", "her", "thus", from_branch=True)}),
    "unwrapped": lambda _: frozenset(Parcel("then", who) for who in ("her", "him")),
}


def others(value, hint):
    """Values that each differ from this one in a single field, however deep it lies."""
    if is_dataclass(value):
        rules = {rule.key: rule.values[1:] for rule in rules_of(value)}
        for name, hint in get_type_hints(type(value)).items():
            # A given start is never saved, and a race's actions are not legal in Together.
            if name in ("given", "together"):
                continue
            now = getattr(value, name)
            special = [OTHER_VALUES[name](now)] if name in OTHER_VALUES else None
            for other in rules.get(name) or special or others(now, hint):
                yield replace(value, **{name: other})
    elif isinstance(value, tuple) and value:
        yield from ((first, *value[1:]) for first in others(value[0], get_args(hint)[0]))
    elif value is None:
        yield some(get_args(hint)[0])
    elif isinstance(value, Enum):
        yield from (other for other in type(value) if other is not value)
    elif isinstance(value, bool):
        yield not value
    else:
        yield value + {int: 1, float: 0.5, str: "é", datetime: timedelta(days=1)}[type(value)]


def some(hint):
    if get_args(hint):
        return tuple(some(part) for part in get_args(hint) if part is not ...)
    if is_dataclass(hint):
        return hint(*(some(field.type) for field in fields(hint)))
    return next(iter(hint)) if issubclass(hint, Enum) else hint(900)


@pytest.mark.parametrize("kind", KINDS)
def test_a_change_to_any_field_is_stored_and_read(kind):
    stored, usual = KINDS[kind]
    changed = list(others(usual, type(usual)))
    assert usual not in changed and len(changed) >= len(fields(usual))
    for value in changed:
        assert stored.parse(PATH, stored.to_bytes(value)) == value


@dataclass(frozen=True)
class Basket:
    owner: Cat
    label: str = ""
    toys: int = house_rule(0, 2, 4)
    size: tuple[int, int] | None = None


def cat_becomes_owner(document):
    return {"owner": document.pop("cat"), **document}


BASKET = Format(Annotated[Basket, by_fields()], cat_becomes_owner, only_new_keys)


def refusal(data):
    with pytest.raises(FileError) as caught:
        BASKET.parse(PATH, data)
    return describe_problems(caught.value, NullTranslations())


@pytest.mark.parametrize(("number", "key"), [(1, "cat"), (2, "owner"), (3, "owner")])
def test_a_file_goes_through_just_the_migrations_that_came_after_it(number, key):
    data = json.dumps({"format": number, key: "luna"}).encode()
    assert BASKET.parse(PATH, data) == Basket(Cat.LUNA)


def test_a_new_kind_is_written_whole_under_its_own_number():
    basket = Basket(Cat.COCO, "Zoé", 4, (3, 2))
    data = BASKET.to_bytes(basket)
    assert json.loads(data) == {"format": 3, **vars(basket), "size": [3, 2]}
    assert BASKET.parse(PATH, data) == basket


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        ('"format": 4, "lid": []', "It needs a newer release of the game (format 4)."),
        ('"format": 0', '"format" cannot be 0 (expected: 1, 2, 3).'),
        ('"owner": "luna"', 'The key "format" is missing.'),
        ('"format": 3', 'The key "owner" is missing.'),
        ('"format": 3, "owner": "luna", "toys": 1', '"toys" cannot be 1 (expected: 0, 2, 4).'),
    ],
)
def test_a_new_kind_has_its_messages(members, expected):
    assert refusal(f"{{{members}}}".encode()) == expected


def test_only_format_1_may_be_in_windows_1252():
    first = '{"format": 1, "cat": "luna", "label": "Zoé"}'.encode("cp1252")
    assert BASKET.parse(PATH, first).label == "Zoé"
    second = first.replace(b'1, "cat"', b'2, "owner"')
    assert refusal(second) == "It is not readable text (UTF-8)."


def test_every_fault_has_a_sentence_of_its_own():
    problems = [*(Problem(fault, "key") for fault in Fault), *map(RoomProblem, RoomFault)]
    sentences = {describe_problems(InputError(each), NullTranslations()) for each in problems}
    assert len(sentences) == len(problems)
