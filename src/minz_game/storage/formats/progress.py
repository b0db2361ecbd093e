"""The format of the puzzles that each person has solved."""

from dataclasses import dataclass, field
from typing import Annotated, Final

from pydantic import AfterValidator, PlainSerializer

from minz_game.storage.formats.documents import Format
from minz_game.storage.formats.models import by_fields


@dataclass(frozen=True)
class Progress:
    solved: dict[str, frozenset[str]] = field(default_factory=dict)
    """By a person's id, the `Puzzle.key` of each puzzle that they have solved."""


_Keys = Annotated[tuple[str, ...], AfterValidator(frozenset), PlainSerializer(sorted)]
PROGRESS: Final = Format[Progress](Annotated[Progress, by_fields(solved=dict[str, _Keys])])
