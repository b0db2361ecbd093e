"""What the family has learnt, and its format: the lessons, and how Together has gone lately."""

from dataclasses import dataclass, field
from typing import Annotated, Final

from minz_game.rules.setup import Temper
from minz_game.storage.formats.documents import Format
from minz_game.storage.formats.models import SetOfTexts, by_fields, whole_number


@dataclass(frozen=True)
class TeamResult:
    """How one game of Together ended."""

    game: str
    """Its id, so that an end which is undone and played again counts once."""
    temper: Temper
    won: bool


@dataclass(frozen=True)
class Learning:
    """Where the lessons were left, as the number of a beat, and each team's latest results."""

    race_beat: int = 0
    race_lessons_due: bool = False
    """Whether the first start's lessons have been neither finished nor skipped."""
    together_beats: dict[str, int] = field(default_factory=dict)
    """By the person's id."""
    know_together: frozenset[str] = frozenset()
    """The ids of the people who have finished or skipped its lesson."""
    last_results: dict[str, tuple[TeamResult, ...]] = field(default_factory=dict)
    """The latest two of each team, whose key is its people's ids."""


_Beat = Annotated[int, whole_number(0)]
LEARNING: Final = Format[Learning](
    Annotated[
        Learning,
        by_fields(
            race_beat=_Beat,
            together_beats=dict[str, _Beat],
            know_together=SetOfTexts,
            last_results=dict[str, tuple[Annotated[TeamResult, by_fields()], ...]],
        ),
    ]
)
