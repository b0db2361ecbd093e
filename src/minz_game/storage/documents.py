"""What every file has in common: it is a JSON object with a `format` number."""

from typing import Any, Final, Literal

from minz_game.storage import json_text
from minz_game.storage.problems import Fault, InputError, Problem

FORMAT: Final = 1

Document = dict[str, Any]
Kind = Literal["room", "game", "settings", "question"]


def document_bytes(members: Document) -> bytes:
    return json_text.to_bytes({"format": FORMAT, **members})


def open_document(data: bytes) -> Any:
    """The file's value. A newer format is named at once: its other keys may be anything."""
    value = json_text.from_file(data)
    number = value.get("format") if isinstance(value, dict) else None
    if isinstance(number, int) and number > FORMAT:
        raise InputError(Problem(Fault.NEWER_FORMAT, "format", found=str(number)))
    return value


def is_game(value: object) -> bool:
    """Tells a game from a room by its contents, whatever the file is called."""
    return isinstance(value, dict) and "rows" not in value and bool({"setup", "actions"} & {*value})


def validated(value: object, kind: Kind) -> Document:
    """The value's members, once they fit the schema of this kind."""
    # Imported here so that a start with no file to read does not wait for pydantic.
    from minz_game.storage import schemas, validation

    members: Document = validation.validate(schemas.BY_KIND[kind](), value)
    members.pop("format", None)
    return members
