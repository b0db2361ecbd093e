"""pydantic's models for the game's own dataclasses, and its findings as problems."""

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import EnumType
from typing import Annotated, Any, Final, TypeVar, get_type_hints

import pydantic
from pydantic import AfterValidator, BeforeValidator, PlainSerializer

from minz_game.rules.house_rules import HouseRule, rules_in_force, rules_of
from minz_game.storage.problems import Fault, InputError, Problem, wrong_value

Value = TypeVar("Value")

_SHAPES: Final = {
    "dict_type": "{…}",
    "model_type": "{…}",
    "string_type": '"…"',
    "tuple_type": "[…]",
}

SetOfTexts = Annotated[tuple[str, ...], AfterValidator(frozenset), PlainSerializer(sorted)]
"""The stored type of a frozenset of strings, which is written in order."""


def by_fields(
    required: Collection[str] = (), unstored: Collection[str] = (), **special: Any
) -> pydantic.GetPydanticSchema:
    """Marks a dataclass as stored field by field. One with a default may be left out of a file.

    A house rule that is off is not written, so a new one leaves every file as it was.
    `special` has the stored type of any field whose own type does not say enough.
    """

    def stored(kind: Any) -> Any:
        types = {name: _exact(hint) for name, hint in get_type_hints(kind).items()} | special
        for rule in rules_of(kind):
            types[rule.key] = Annotated[types[rule.key], one_of(*rule.values)]
        members: dict[str, Any] = {}
        for field in (field for field in fields(kind) if field.name not in unstored):
            is_needed = field.name in required or field.default is field.default_factory is MISSING
            members[field.name] = (types[field.name], ... if is_needed else None)
        model = pydantic.create_model(kind.__name__, __config__={"extra": "forbid"}, **members)

        def read(found: pydantic.BaseModel) -> object:
            return kind(**{name: getattr(found, name) for name in found.model_fields_set})

        def write(value: object) -> object:
            off = {rule.key for rule in rules_of(kind) if rule not in rules_in_force(value)}
            written = (name for name in members if name not in off)
            return model.model_construct(**{name: getattr(value, name) for name in written})

        return Annotated[model, AfterValidator(read), PlainSerializer(write, return_type=model)]

    return pydantic.GetPydanticSchema(lambda kind, handler: handler.generate_schema(stored(kind)))


def by_rules(rules: Collection[HouseRule]) -> Any:
    """Returns the stored type of a dict that has the value of each of these rules that is on."""
    members: dict[str, Any] = {
        rule.key: (Annotated[Any, one_of(*rule.values)], None) for rule in rules
    }
    model = pydantic.create_model("Rules", __config__={"extra": "forbid"}, **members)

    def read(found: pydantic.BaseModel) -> dict[str, Any]:
        return {key: value for key, value in found if value}

    return Annotated[model, AfterValidator(read), PlainSerializer(dict)]


def _exact(hint: Any) -> Any:
    """Returns a stricter type, since pydantic would take `"3"` for 3, and 1 for `true`."""
    if hint is bool:
        return Annotated[bool, one_of(True, False)]
    if hint is int:
        return Annotated[int, whole_number()]
    if isinstance(hint, EnumType):
        return Annotated[hint, one_of(*hint)]
    return Annotated[hint, by_fields()] if is_dataclass(hint) else hint


def expecting(expected: str | Fault, fits: Callable[[Any], object]) -> BeforeValidator:
    """Refuses a value that does not fit, with what would do, or with a fault of its own."""

    def check(value: object) -> object:
        if not fits(value):
            raise ValueError(expected)
        return value

    return BeforeValidator(check)


def whole_number(least: int | None = None, most: int | None = None) -> BeforeValidator:
    return expecting(
        "0, 1, 2, …" if most is None else f"{least} … {most}",
        lambda n: type(n) is int and (least is None or least <= n) and (most is None or n <= most),
    )


def one_of(*choices: object) -> BeforeValidator:
    """Allows these values, compared as JSON, since to Python `True` and `1.0` both equal `1`."""
    written = [json.dumps(choice) for choice in choices]
    return expecting(", ".join(written), lambda value: json.dumps(value) in written)


def at_most(limit: int, fault: Fault) -> BeforeValidator:
    return expecting(fault, lambda value: not isinstance(value, str | list) or len(value) <= limit)


def validated(validate: Callable[[object], Value], found: object) -> Value:
    try:
        return validate(found)
    except pydantic.ValidationError as error:
        raise InputError(*problems_in(error)) from None


def problems_in(error: pydantic.ValidationError) -> list[Problem]:
    # A misspelt key is both unknown and missing, and the unknown one shows the cause.
    findings = sorted(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    return [_problem(finding) for finding in findings]


def _problem(finding: Mapping[str, Any]) -> Problem:
    parts = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in finding["loc"])
    key = "".join(parts).removeprefix(".")
    match finding:
        case {"loc": [*_, "[key]"]}:
            return Problem(Fault.UNKNOWN_KEY, key.removesuffix(".[key]"))
        case {"type": "missing"}:
            return Problem(Fault.MISSING_KEY, key)
        case {"type": "extra_forbidden"}:
            return Problem(Fault.UNKNOWN_KEY, key)
        case {"type": "string_unicode"}:  # A key with half a surrogate pair.
            return Problem(Fault.UNKNOWN_KEY, f"{key}.{finding['input']}".removeprefix("."))
        case {"ctx": {"error": ValueError(args=[Fault() as fault])}}:
            return Problem(fault, key)
        case {"ctx": {"error": expected}}:
            return wrong_value(key, finding["input"], str(expected))
    return wrong_value(key, finding["input"], _SHAPES.get(finding["type"], "…"))
