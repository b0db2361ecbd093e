"""The format of the puzzles that each person has solved."""

from dataclasses import dataclass, field
from typing import Annotated, Final

from minz_game.storage.formats.documents import Format
from minz_game.storage.formats.models import SetOfTexts, by_fields


@dataclass(frozen=True)
class Progress:
    solved: dict[str, frozenset[str]] = field(default_factory=dict)
    """By a person's id, the `Puzzle.key` of each puzzle that they have solved."""


PROGRESS: Final = Format[Progress](Annotated[Progress, by_fields(solved=dict[str, SetOfTexts])])
