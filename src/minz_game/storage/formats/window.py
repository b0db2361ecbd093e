"""The format of `window.json`: how the window was left."""

from dataclasses import dataclass
from typing import Annotated, Final

from minz_game.storage.formats.documents import Format
from minz_game.storage.formats.models import by_fields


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
