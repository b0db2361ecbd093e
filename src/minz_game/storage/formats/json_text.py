"""JSON, with a place and a cause for whatever is wrong with it or ambiguous."""

import json
import re
from typing import Any, Final

from minz_game.storage.problems import Fault, InputError, Problem

MAX_DEPTH: Final = 32

_QUOTED: Final = 20
_SPACE: Final = " \t\n"
_TOKEN: Final = r'(?P<text>"(?:[^"\\]++|\\.)*+")(?P<colon>\s*+:)?|[][{}]|NaN|-?Infinity'


class CarefulDecoder(json.JSONDecoder):
    """The `cls` for `json.loads`. Raises InputError."""

    def decode(self, text: str) -> Any:  # type: ignore[override]
        text = re.sub(r"\r\n?", "\n", text).rstrip(_SPACE)
        try:
            value = super().decode(text)
        except json.JSONDecodeError as error:
            raise _syntax_error(error) if text else InputError(Problem(Fault.EMPTY)) from None
        except RecursionError:
            raise InputError(Problem(Fault.TOO_DEEP)) from None
        except ValueError:
            number = re.search(r"\d{640}", text)  # More digits than Python will read.
            raise _error_at(Fault.NOT_JSON, text, number.start() if number else 0) from None
        _refuse_what_python_allows(text)
        return value


def _refuse_what_python_allows(text: str) -> None:
    """Raises InputError for a repeated key, brackets past the limit, NaN and Infinity."""
    keys_by_depth: list[set[str]] = []
    for token in re.finditer(_TOKEN, text):
        if token[0] in ("{", "["):
            keys_by_depth.append(set())
            if len(keys_by_depth) > MAX_DEPTH:
                raise InputError(Problem(Fault.TOO_DEEP))
        elif token[0] in ("}", "]"):
            keys_by_depth.pop()
        elif token["colon"]:
            if (key := json.loads(token["text"])) in keys_by_depth[-1]:
                raise _error_at(Fault.REPEATED_KEY, text, token.start(), key)
            keys_by_depth[-1].add(key)
        elif not token["text"]:
            raise _error_at(Fault.NOT_JSON, text, token.start())


def _syntax_error(error: json.JSONDecodeError) -> InputError:
    text, index = error.doc, error.pos
    # Python points at a trailing comma from 3.13 on, and at the bracket after it before that.
    before = text[:index].rstrip(_SPACE)
    comma = len(before) - 1 if before.endswith(",") else index
    if re.match(r",\s*[]}]", text[comma:]):
        return _error_at(Fault.TRAILING_COMMA, text, comma)
    if index >= len(text) or error.msg.startswith("Unterminated string"):
        return _error_at(Fault.CUT_OFF, text, len(text))
    return _error_at(Fault.NOT_JSON, text, index)


def _error_at(fault: Fault, text: str, index: int, key: str = "") -> InputError:
    line = text.count("\n", 0, index) + 1
    column = index - text.rfind("\n", 0, index)
    found = text[index : index + _QUOTED].split("\n")[0]
    return InputError(Problem(fault, key, line, column, found=found))
