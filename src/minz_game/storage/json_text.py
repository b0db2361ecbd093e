"""Between bytes and JSON values: generous about encodings, strict about anything ambiguous."""

import json
import re
from collections.abc import Callable
from typing import Any, Final, NoReturn

from minz_game.storage.problems import Fault, InputError, Problem

MAX_MEGABYTES: Final = 5
MAX_BYTES: Final = MAX_MEGABYTES * 1_000_000
MAX_DEPTH: Final = 32

_QUOTED: Final = 20
_SPACE: Final = " \t\r\n"
_KEY_OR_BRACE: Final = r'("(?:[^"\\]++|\\.)*+")(\s*+:)?|[{}]'


def to_bytes(value: object) -> bytes:
    """UTF-8 that a person can read. Half a surrogate pair survives as its JSON escape."""
    text = json.dumps(value, indent=2, ensure_ascii=False)
    return f"{text}\n".encode(errors="backslashreplace")


def from_file(data: bytes) -> Any:
    """The value in a file, in whichever encoding an editor has saved it."""
    encoding = json.detect_encoding(data)
    # Windows-1252 carries no mark, but its accents are next to never valid UTF-8.
    text = _decode(data, (encoding, "cp1252") if encoding == "utf-8" else (encoding,))
    return _parse(text, read_decimal=_whole_if_exact)


def from_line(data: bytes) -> Any:
    """The value on a line that another program has sent, which must be UTF-8."""
    return _parse(_decode(data, ("utf-8-sig",)), read_decimal=float)


def _decode(data: bytes, encodings: tuple[str, ...]) -> str:
    if len(data) > MAX_BYTES:
        raise InputError(Problem(Fault.TOO_LARGE))
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError(Problem(Fault.NOT_TEXT))


def _parse(text: str, read_decimal: Callable[[str], object]) -> Any:
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip(_SPACE)
    if not text:
        raise InputError(Problem(Fault.EMPTY))
    try:
        value = json.loads(
            text,
            object_pairs_hook=_without_repeats,
            parse_float=read_decimal,
            parse_constant=_no_constant,
        )
    except json.JSONDecodeError as error:
        raise InputError(_syntax_problem(error)) from None
    except KeyError:
        raise InputError(_first_repeat(text)) from None
    except RecursionError:
        raise InputError(Problem(Fault.TOO_DEEP)) from None
    except ValueError:
        # NaN, Infinity, or a number with more digits than Python will read.
        number = re.search(r"(?<=[:,\[])\s*+(-?(?:NaN|Infinity|\d{640}))", text)
        raise InputError(_at(Fault.NOT_JSON, text, number.start(1) if number else 0)) from None
    if _is_too_deep(value):
        raise InputError(Problem(Fault.TOO_DEEP))
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise KeyError
    return members


def _whole_if_exact(number: str) -> int | float:
    """Some programs write 1 as 1.0."""
    whole, _, fraction = number.partition(".")
    return int(whole) if set(fraction) == {"0"} else float(number)


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    return any(isinstance(inner, dict | list) for inner in level)


def _syntax_problem(error: json.JSONDecodeError) -> Problem:
    text, index = error.doc, error.pos
    # Python points at a trailing comma from 3.13 on, and at the bracket after it before that.
    before = text[:index].rstrip(_SPACE)
    comma = len(before) - 1 if before.endswith(",") else index
    if re.match(r",\s*[]}]", text[comma:]):
        return _at(Fault.TRAILING_COMMA, text, comma)
    if index >= len(text) or error.msg.startswith("Unterminated string"):
        return _at(Fault.CUT_OFF, text, len(text))
    return _at(Fault.NOT_JSON, text, index)


def _first_repeat(text: str) -> Problem:
    """Finds the repeated key again, since the parser does not say where it was."""
    open_objects: list[set[str]] = []
    for token in re.finditer(_KEY_OR_BRACE, text):
        if token[0] == "{":
            open_objects.append(set())
        elif token[0] == "}":
            open_objects.pop()
        elif token[2]:
            key = json.loads(token[1])
            if key in open_objects[-1]:
                return _at(Fault.REPEATED_KEY, text, token.start(), key)
            open_objects[-1].add(key)
    raise AssertionError("The parser met a repeated key.")


def _at(fault: Fault, text: str, index: int, key: str = "") -> Problem:
    line = text.count("\n", 0, index) + 1
    column = index - text.rfind("\n", 0, index)
    return Problem(fault, key, line, column, found=text[index : index + _QUOTED].split("\n")[0])
