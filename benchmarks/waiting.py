"""How long a person watches: `python -m benchmarks.waiting`.

The real play scene runs at normal speed in game time, so other work on the machine adds nothing.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean, stdev
from typing import Any, TypeVar

from minz_game.play.game.history import new_saved_game
from minz_game.play.game.thinker import Question, Thinker
from minz_game.rules.setup import LEVELS, Cat, PlayedBy, Seat, Setup
from minz_game.rules.state import Phase
from minz_game.storage.formats.rooms import living_room
from minz_game.ui.kit.destinations import ToPlay
from tools.puppet import Puppet

T = TypeVar("T")
FRAME = 1 / 60
SECONDS_A_CLICK = 1.5
"""What the person is taken to need for each choice."""


class TimedThinker(Thinker):
    """Holds each answer back for as much game time as it took of the processor's."""

    def __init__(self) -> None:
        self.now = 0.0
        self._due: list[tuple[float, Question[Any], Any]] = []

    def ask(self, work: Callable[[], T]) -> Question[T]:
        question, began = Question(work), time.thread_time()
        answer = work()
        self._due.append((self.now + time.thread_time() - began, question, answer))
        return question

    def collect(self) -> None:
        while self._due and self._due[0][0] <= self.now:
            _, question, question.answer = self._due.pop(0)


@dataclass
class Tally:
    turns: list[float] = field(default_factory=list)
    """The seconds of each computer's turn, from its card lighting up to the next card's."""
    watching: float = 0
    clicks: int = 0

    @property
    def share_watched(self) -> float:
        return self.watching / (self.watching + self.clicks * SECONDS_A_CLICK)


def watch_game(folder: Path, level: PlayedBy, players: int, seed: int, tally: Tally) -> None:
    """One person, who clicks where the paw would point, against computers."""
    person, *others = list(Cat)[:players]
    setup = Setup(living_room(), (Seat(person), *(Seat(cat, level) for cat in others)))
    thinker, mover = TimedThinker(), 0
    with Puppet(folder, thinker=thinker) as puppet:
        puppet.app.go(ToPlay(puppet.household.host.resume(new_saved_game(setup, seed))))
        while puppet.scene_name == "play":
            table = puppet.scene.table
            if table.prompt:
                puppet.click(puppet.first_focus)
                tally.clicks, mover = tally.clicks + 1, 0
                continue
            shown = table.still.state
            if shown.player and shown.phase is not Phase.ROLL_FOR_START:
                if shown.player != mover:
                    tally.turns.append(0)
                tally.turns[-1] += FRAME
                mover = shown.player
            tally.watching += FRAME
            thinker.now += FRAME
            puppet.tick(FRAME)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8, help="for each level, with two players")
    args = parser.parse_args()
    for players, games in ((2, args.games), (5, max(1, args.games // 4))):
        for level in LEVELS:
            tally = Tally()
            for seed in range(games):
                with tempfile.TemporaryDirectory() as folder:
                    watch_game(Path(folder), level, players, seed, tally)
            turns = tally.turns
            print(
                f"{players} players, {level}: a turn takes {fmean(turns):.2f} s"
                f" ± {stdev(turns) / len(turns) ** 0.5:.2f} ({len(turns)} turns);"
                f" {tally.share_watched:.0%} of a game is watched,"
                f" {tally.watching / games:.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
