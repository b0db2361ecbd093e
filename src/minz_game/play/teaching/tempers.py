"""Which of Bello's tempers a team should try next."""

from collections.abc import Sequence
from typing import NamedTuple

from minz_game.rules.setup import Temper
from minz_game.storage.formats.learning import TeamResult

RUN = 2
"""So many wins or losses in a row against one temper suggest another."""


class Suggestion(NamedTuple):
    """A temper to play against."""

    temper: Temper
    change: int = 0
    """1 if it is livelier than the team's last, and -1 if it is gentler."""


def suggest(results: Sequence[TeamResult], has_small_child: bool) -> Suggestion:
    """Returns the temper for a team with these results, of which the latest is the last."""
    if not results:
        return Suggestion(Temper.SLEEPY if has_small_child else Temper.PLAYFUL)
    last, tempers = results[-1], list(Temper)
    run = [each for each in results[-RUN:] if (each.temper, each.won) == (last.temper, last.won)]
    change = 1 if last.won else -1
    following = tempers.index(last.temper) + change
    if len(run) == RUN and following in range(len(tempers)):
        return Suggestion(tempers[following], change)
    return Suggestion(last.temper)
