"""What every kind of file has in common: a JSON object with a `format` number of its own."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, cast

from pydantic import TypeAdapter

from minz_game.storage.formats import models
from minz_game.storage.formats.json_text import CarefulDecoder
from minz_game.storage.formats.models import Value
from minz_game.storage.formats.salvage import salvaged
from minz_game.storage.problems import MAX_BYTES, Fault, FileError, InputError, Problem, wrong_value

Document = dict[str, Any]


def only_new_keys(document: Document) -> Document:
    """Migrates to a format that adds nothing but keys with defaults."""
    return document


class Salvage(NamedTuple, Generic[Value]):
    """What could be read of a file."""

    value: Value
    problems: list[Problem]
    """What is wrong with each value that was left out."""
    number: int
    """The format that the file is in."""


class Format(Generic[Value]):
    """One kind of file. The first migration leads from format 1 to 2, the next to 3."""

    def __init__(self, stored: Any, *migrations: Callable[[Document], Document]) -> None:
        self._stored = stored
        self._migrations = migrations
        self.number = len(migrations) + 1

    @cached_property
    def _adapter(self) -> TypeAdapter[Value]:
        return TypeAdapter(self._stored)

    def parse(self, path: Path, data: bytes) -> Value:
        """Returns the value in bytes that were read from this path. Raises FileError."""
        return parse_file(path, data, self.value_of)

    def salvage(self, path: Path, data: bytes) -> Salvage[Value]:
        """Returns all that is sound in these bytes. Raises FileError if nothing is."""
        return parse_file(path, data, self._salvage_of)

    def value_of(self, document: Document) -> Value:
        migrated = self._migrated(document, self._number_of(document))
        return models.validated(self._adapter.validate_python, migrated)

    def to_bytes(self, value: Value) -> bytes:
        """Returns UTF-8 that a person can read. Half a surrogate pair becomes its JSON escape."""
        members = self._adapter.dump_python(value, mode="json", by_alias=True, exclude_unset=True)
        text = json.dumps({"format": self.number, **members}, indent=2, ensure_ascii=False)
        return f"{text}\n".encode(errors="backslashreplace")

    def _salvage_of(self, document: Document) -> Salvage[Value]:
        """Salvages by the file's format or, if that number is bad, by the one that fits best."""
        try:
            number = self._number_of(document)
        except InputError as error:
            if error.has(Fault.NEWER_FORMAT) or not document.keys() - {"format"}:
                raise
            tries = (self._salvage_as(document, each) for each in range(self.number, 0, -1))
            best = min(tries, key=lambda each: len(each.problems))
            return best._replace(problems=[*cast(list[Problem], error.problems), *best.problems])
        return self._salvage_as(document, number)

    def _salvage_as(self, document: Document, number: int) -> Salvage[Value]:
        value, problems = salvaged(self._adapter.validate_python, self._migrated(document, number))
        return Salvage(value, problems, number)

    def _number_of(self, document: Document) -> int:
        if "format" not in document:
            raise InputError(Problem(Fault.MISSING_KEY, "format"))
        number = document["format"]
        if type(number) is not int or number < 1:
            known = ", ".join(map(str, range(1, self.number + 1)))
            raise InputError(wrong_value("format", number, known))
        if number > self.number:  # Named at once: its other keys may be anything.
            raise InputError(Problem(Fault.NEWER_FORMAT, "format", found=str(number)))
        return number

    def _migrated(self, document: Document, number: int) -> Document:
        document = {key: value for key, value in document.items() if key != "format"}
        for migrate in self._migrations[number - 1 :]:
            document = migrate(document)
        return document


def parse_file(path: Path, data: bytes, value_of: Callable[[Document], Value]) -> Value:
    try:
        if len(data) > MAX_BYTES:
            raise InputError(Problem(Fault.TOO_LARGE))
        try:
            return value_of(_document(data))
        except UnicodeDecodeError:
            return value_of(_format_1_in_windows_1252(data))
    except InputError as error:
        raise FileError(path, *error.problems) from None


def _document(data: bytes) -> Document:
    document = json.loads(data, cls=CarefulDecoder, parse_float=_whole_if_exact)
    if not isinstance(document, dict):
        raise InputError(Problem(Fault.WRONG_VALUE))
    return document


def _whole_if_exact(number: str) -> int | float:
    """Reads 1.0 as 1, since some programs write whole numbers so."""
    whole, _, fraction = number.partition(".")
    return int(whole) if set(fraction) == {"0"} else float(number)


def _format_1_in_windows_1252(data: bytes) -> Document:
    """Reads a file in Windows-1252, which only format 1 may be in."""
    with suppress(UnicodeDecodeError):
        if json.detect_encoding(data) == "utf-8":
            document = _document(data.decode("cp1252").encode())
            if document.get("format", 1) == 1:
                return document
    raise InputError(Problem(Fault.NOT_TEXT))
