"""How the window was left. It belongs to this screen, so it is not among the family's settings."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Final

from minz_game.storage.disk import write_atomically
from minz_game.storage.documents import Format
from minz_game.storage.models import by_fields
from minz_game.storage.problems import FileError


@dataclass(frozen=True)
class Size:
    width: int
    height: int


@dataclass(frozen=True)
class Placement:
    screen: Size
    size: Size
    """What the window has while it is not maximised."""
    maximised: bool = False


WINDOW: Final = Format[Placement](Annotated[Placement, by_fields()])


def load_placement(path: Path) -> Placement | None:
    """Nothing is lost with this file, so a damaged one is worth no message."""
    with suppress(FileError):
        return WINDOW.read(path)
    return None


def save_placement(path: Path, placement: Placement) -> None:
    with suppress(OSError):
        write_atomically(path, WINDOW.to_bytes(placement))
