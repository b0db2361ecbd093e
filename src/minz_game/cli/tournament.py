"""The games of `minz-game match`, played on every core."""

import multiprocessing
import os
import random
import signal
import threading
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, replace
from functools import cache
from io import StringIO
from itertools import combinations, islice
from math import comb
from typing import Any, Final, NamedTuple

from minz_game.cli.bots import load_entrant
from minz_game.play.game.child_processes import quiet_children
from minz_game.play.game.match import entrants_shares, play_rotated
from minz_game.rules.actions import Roll, SendCat
from minz_game.rules.board import Board
from minz_game.rules.setup import Setup
from minz_game.rules.state import Phase
from minz_game.storage.formats.saved_game import SavedGame

GAMES_IN_FLIGHT: Final = 2000


class Fixture(NamedTuple):
    """One game to be played."""

    group: tuple[int, ...]
    """Which of the entries play."""
    game: int
    """Its number among the games of this group, from 0."""


class Result(NamedTuple):
    group: tuple[int, ...]
    shares: list[float]
    """The share of the win of each entry in the group."""
    starters_share: float
    turns: int
    catches: int
    is_tie: bool
    fault: str
    """The report on a bot that failed, if one did."""
    printed: str
    """What the bots printed."""
    saved: SavedGame | None


@dataclass(frozen=True)
class Tournament:
    """Every group of entries that fills the seats plays the same games."""

    entries: tuple[str, ...]
    aids: list[dict[str, Any]]
    """The aids of each entry."""
    setup: Setup
    games_each: int
    seed: int
    keeps_games: bool

    @property
    def games(self) -> int:
        return comb(len(self.entries), len(self.setup.seats)) * self.games_each

    def results(self) -> Generator[Result, None, None]:
        """Yields the results in a fixed order. Raises BrokenProcessPool if a bot ends a process."""
        groups = combinations(range(len(self.entries)), len(self.setup.seats))
        fixtures = (Fixture(group, game) for group in groups for game in range(self.games_each))
        context = multiprocessing.get_context("spawn")
        with ProcessPoolExecutor(mp_context=context, initializer=_become_worker) as workers:
            try:
                while batch := list(islice(fixtures, GAMES_IN_FLIGHT)):
                    with quiet_children():  # The processes start as they are given work.
                        results = workers.map(self.play, batch)
                    yield from results
            except BaseException:
                # Leaving would otherwise wait for every game, and for a bot that never answers.
                for worker in context.active_children():
                    worker.kill()
                raise

    def play(self, fixture: Fixture) -> Result:
        group, game = fixture
        seats = zip(self.setup.seats, group, strict=True)
        aided = tuple(replace(seat, **self.aids[entry]) for seat, entry in seats)
        setup = replace(self.setup, board=_first_seen(self.setup.board), seats=aided)
        # What a bot prints must not mix with the result.
        with redirect_stdout(printed := StringIO()), redirect_stderr(printed):
            entrants = [load_entrant(self.entries[entry]) for entry in group]
            random.seed(f"{self.seed} {game}")  # Then a bot that uses `random` repeats itself too.
            played = play_rotated(setup, entrants, self.seed, game)
        end = played.states[-1]
        starter = next(state.player for state in played.states if state.phase is Phase.ROLL)
        names = ", ".join(self.entries[entry] for entry in group)
        return Result(
            group,
            entrants_shares(played, game),
            starters_share=end.outcome.shares[starter] if end.outcome else 0,
            turns=sum(isinstance(action, Roll) for action in played.actions),
            catches=sum(isinstance(action, SendCat) for action in played.actions) + end.dog_eaten,
            is_tie=len(end.winners) > 1,
            fault=played.fault_report(f"Game {game + 1} of {names}") if played.fault else "",
            printed=printed.getvalue(),
            saved=played.saved if self.keeps_games else None,
        )


@cache
def _first_seen(board: Board) -> Board:
    """Returns the first copy of this room that came here, which has searched its paths."""
    return board


def _become_worker() -> None:
    """Leaves Ctrl+C to the command, and ends this process when the command ends."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
