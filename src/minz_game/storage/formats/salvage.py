"""Reads what is sound in a file, so that a bad value costs only itself."""

from collections.abc import Callable, Mapping
from typing import Any, Final

import pydantic

from minz_game.storage.formats.models import Value, problems_in
from minz_game.storage.problems import Fault, InputError, Problem

MOST_PROBLEMS: Final = 1000
"""A file with more is not of this kind at all."""


def salvaged(
    validate: Callable[[object], Value], document: dict[str, Any]
) -> tuple[Value, list[Problem]]:
    """Takes bad values out of the document until the rest is sound, and names them.

    Raises InputError if nothing sound is left.
    """
    problems: list[Problem] = []
    while True:
        try:
            return validate(document), problems
        except pydantic.ValidationError as error:
            # A key that is missing only because it was taken out has been named already.
            problems += [
                problem
                for problem in problems_in(error)
                if not (problems and problem.fault is Fault.MISSING_KEY)
            ]
            ways = {_way_to(finding, document) for finding in error.errors()}
        if () in ways or len(problems) > MOST_PROBLEMS:
            raise InputError(*problems)
        document = _without(document, ways)


def _way_to(finding: Mapping[str, Any], document: object) -> tuple[str | int, ...]:
    """Returns the keys and indices of the value at fault. Of a missing key, that is its holder."""
    way: list[str | int] = []
    for key in finding["loc"]:
        members = _members(document)
        if key not in members:
            break
        way.append(key)
        document = members[key]
    return tuple(way)


def _without(value: Any, ways: set[tuple[str | int, ...]]) -> Any:
    if not ways:
        return value
    kept = {
        key: _without(member, {way[1:] for way in ways if way[0] == key})
        for key, member in _members(value).items()
        if (key,) not in ways
    }
    return list(kept.values()) if isinstance(value, list) else kept


def _members(value: object) -> Mapping[str | int, object]:
    if isinstance(value, list):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {}
