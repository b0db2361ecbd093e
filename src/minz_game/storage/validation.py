"""The words that schemas are written in, and pydantic's findings as problems.

This is pydantic's own validator without its model layer, which takes several times as long to
import. Even so, import this module and `schemas` only when there is something to validate.
"""

import json
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, Final

from pydantic_core import (
    CoreSchema,
    ErrorDetails,
    PydanticCustomError,
    SchemaValidator,
    ValidationError,
    core_schema,
)

from minz_game.rules.limits import MAX_NAME_LENGTH
from minz_game.storage.problems import Fault, InputError, Problem

_MOST_PROBLEMS: Final = 20
_SHAPES: Final = {"dict_type": "{…}", "list_type": "[…]"}


def validate(schema: CoreSchema, value: object) -> Any:
    try:
        return SchemaValidator(schema).validate_python(value)
    except ValidationError as error:
        found = error.errors(include_url=False)[:_MOST_PROBLEMS]
        # A misspelt key is both unknown and missing, and the unknown one shows the cause.
        found.sort(key=lambda details: details["type"] != "extra_forbidden")
        raise InputError(*map(_problem, found)) from None


def record(
    required: dict[str, CoreSchema],
    optional: dict[str, CoreSchema] | None = None,
    *,
    ignore_other_keys: bool = False,
) -> CoreSchema:
    fields = {
        key: core_schema.typed_dict_field(schema, required=key in required)
        for key, schema in (required | (optional or {})).items()
    }
    return core_schema.typed_dict_schema(
        fields, strict=True, extra_behavior="ignore" if ignore_other_keys else "forbid"
    )


def list_of(item: CoreSchema) -> CoreSchema:
    """Stops at the first bad item, or a list of a million would bring a million problems."""
    return core_schema.list_schema(item, strict=True, fail_fast=True)


def pair(first: CoreSchema, second: CoreSchema) -> CoreSchema:
    two = core_schema.list_schema(strict=True, min_length=2, max_length=2)
    return core_schema.chain_schema(
        [_expecting("[…, …]", two), core_schema.tuple_schema([first, second])]
    )


def flag() -> CoreSchema:
    return _expecting("true, false", core_schema.bool_schema(strict=True))


def whole_number(least: int | None = None, most: int | None = None) -> CoreSchema:
    schema = core_schema.int_schema(strict=True, ge=least, le=most)
    return _expecting("0, 1, 2, …" if most is None else f"{least} … {most}", schema)


def text() -> CoreSchema:
    # pydantic's own string check refuses half a surrogate pair, which a keyboard can produce.
    return _expecting('"…"', core_schema.is_instance_schema(str))


def name() -> CoreSchema:
    return _converted(_short_enough, text())


def matching(pattern: str, example: str) -> CoreSchema:
    return _expecting(example, core_schema.str_schema(strict=True, pattern=pattern))


def date() -> CoreSchema:
    return _expecting('"2025-12-24T18:30:00+01:00"', _converted(_date, text()))


def one_of(choices: Iterable[object]) -> CoreSchema:
    """Gives back the choice itself, so an enum's value becomes its member."""
    # Compared as JSON, since to Python `True` and `1.0` both equal `1`.
    by_json = {json.dumps(choice): choice for choice in choices}

    def choose(value: object) -> object:
        if json.dumps(value) not in by_json:
            raise ValueError(value)
        return by_json[json.dumps(value)]

    return _expecting(", ".join(by_json), _converted(choose, core_schema.any_schema()))


def _converted(convert: Callable[[Any], object], schema: CoreSchema) -> CoreSchema:
    return core_schema.no_info_after_validator_function(convert, schema)


def _expecting(expected: str, schema: CoreSchema) -> CoreSchema:
    return core_schema.custom_error_schema(schema, "wrong_value", custom_error_message=expected)


def _short_enough(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        raise PydanticCustomError("name_too_long", "")
    return name


def _date(written: str) -> datetime:
    moment = datetime.fromisoformat(written)
    # Near the ends of the calendar, a date overflows when it is turned into local time.
    if not 1900 < moment.year < 3000:
        raise ValueError(written)
    return moment


def _problem(details: ErrorDetails) -> Problem:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in details["loc"])
    key = "".join(steps).removeprefix(".")
    match details["type"]:
        case "missing":
            return Problem(Fault.MISSING_KEY, key)
        case "extra_forbidden":
            return Problem(Fault.UNKNOWN_KEY, key)
        case "string_unicode":
            return Problem(Fault.UNKNOWN_KEY, f"{key}.{details['input']}".removeprefix("."))
        case "name_too_long":
            return Problem(Fault.NAME_TOO_LONG, key)
        case kind:
            found = json.dumps(details["input"], ensure_ascii=False)
            expected = _SHAPES.get(kind, details["msg"])
            return Problem(Fault.WRONG_VALUE, key, found=found, expected=expected)
