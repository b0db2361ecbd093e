"""The format of `window.json`: how the window was left.

It is read before the first picture, so it does without pydantic, and names no cause of damage.
"""

import json
from dataclasses import asdict, dataclass
from typing import Any, Final, TypeVar

FORMAT: Final = 2

T = TypeVar("T")


@dataclass(frozen=True)
class Size:
    width: int
    height: int


@dataclass(frozen=True)
class Corner:
    """The top left of the window's picture, measured from that of the desktop."""

    x: int
    y: int


@dataclass(frozen=True)
class Placement:
    """The window's state, and its size and place while it is neither maximised nor full screen."""

    screens: tuple[Size, ...]
    """The main one comes first."""
    size: Size
    corner: Corner | None = None
    """None leaves the place to the system."""
    maximised: bool = False
    full_screen: bool = False


def placement_bytes(placement: Placement) -> bytes:
    return f"{json.dumps({'format': FORMAT, **asdict(placement)}, indent=2)}\n".encode()


def placement_from(data: bytes) -> Placement | None:
    """Returns None for a file that is damaged, or of a newer format."""
    try:
        document = json.loads(data)
        if document["format"] == 1:
            document |= {"format": 2, "screens": [document["screen"]]}
        if document["format"] != FORMAT:
            return None
        corner = document.get("corner")
        return Placement(
            tuple(_pair(Size, screen) for screen in document["screens"]),
            _pair(Size, document["size"]),
            None if corner is None else _pair(Corner, corner),
            document.get("maximised") is True,
            document.get("full_screen") is True,
        )
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        return None


def _pair(kind: type[T], numbers: dict[str, Any]) -> T:
    return kind(**{name: round(number) for name, number in numbers.items()})
