"""`minz-game match`: computers play each other, and their win rates are told."""

import argparse
import math
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, Final

from minz_game.ai.levels import choose_turn
from minz_game.play.dice import roll
from minz_game.rules.actions import Action
from minz_game.rules.board import Board
from minz_game.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from minz_game.rules.setup import LEVELS, PlayedBy, Setup, seats_for
from minz_game.rules.state import GameState, Phase, first_state
from minz_game.rules.turn import apply
from minz_game.rules.whole_turns import is_mid_turn

Z_95: Final = 1.96
PROGRESS_LINES: Final = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "levels",
        metavar="LEVEL",
        nargs="+",
        choices=[level.value for level in LEVELS],
        action=_Levels,
        help=f"{MIN_PLAYERS} to {MAX_PLAYERS} of {', '.join(LEVELS)}",
    )
    parser.add_argument(
        "--games", type=_positive, default=100, metavar="N", help="how many (default: 100)"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed gives the same games"
    )
    parser.add_argument(
        "--board", type=Path, metavar="FILE", help="the room (default: the living room)"
    )


def run(args: argparse.Namespace) -> int:
    # Imported here because pydantic is slow to load, and `--help` does without.
    from minz_game.storage.rooms import living_room, read_room

    board = read_room(args.board) if args.board else living_room()
    wins = [0.0] * len(args.levels)
    for game in range(args.games):
        shares = play_game(board, args.levels, args.seed, game)
        wins = [won + share for won, share in zip(wins, shares, strict=True)]
        _show_progress(game + 1, args.games)
    print(f"Games: {args.games}. Seats rotate, and a shared win is split.")
    for number, (level, won) in enumerate(zip(args.levels, wins, strict=True), start=1):
        low, high = wilson_interval(won, args.games)
        print(f"{number}. {level:<6} {won / args.games:6.1%}  95% interval {low:.1%} to {high:.1%}")
    return 0


def play_game(board: Board, levels: Sequence[PlayedBy], seed: int, game: int) -> list[float]:
    """Each level's share of the win in one game of a match. Every game moves them a seat on."""
    seat_of = [(entrant + game) % len(levels) for entrant in range(len(levels))]
    setup = computer_setup(board, [levels[seat_of.index(seat)] for seat in range(len(levels))])
    *_, (_, end) = play_out(setup, seed << 32 | game)
    return [(seat in end.winners) / len(end.winners) for seat in seat_of]


def computer_setup(board: Board, levels: Sequence[PlayedBy]) -> Setup:
    seats = zip(seats_for(len(levels)), levels, strict=True)
    return Setup(board, tuple(replace(seat, played_by=level) for seat, level in seats))


def play_out(setup: Setup, seed: int) -> Iterator[tuple[Action, GameState]]:
    """Every action of a game between computers, with the state after it."""
    state, roll_numbers = first_state(setup), count()
    while state.phase is not Phase.OVER:
        if is_mid_turn(state):
            actions = choose_turn(state, state.seat.played_by, seed).actions
        else:
            actions = (roll(state, seed, next(roll_numbers)),)
        for action in actions:
            state = apply(state, action)[0]
            yield action, state


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Wilson's stays sound near 0 and 1, and for few games."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(max(wins * (games - wins), 0) / games + Z_95**2 / 4)
    total = games + Z_95**2
    return max((centre - spread) / total, 0.0), min((centre + spread) / total, 1.0)


def _show_progress(played: int, games: int) -> None:
    line = f"Played {played} of {games}"
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" if played == games else "", file=sys.stderr, flush=True)
    elif played == games or played % math.ceil(games / PROGRESS_LINES) == 0:
        print(line, file=sys.stderr, flush=True)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"needs a whole number of 1 or more, not {text!r}")
    return int(text)


class _Levels(argparse.Action):
    """Takes as many levels as a game has seats."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: Any,
        option_string: str | None = None,
    ) -> None:
        if not MIN_PLAYERS <= len(values) <= MAX_PLAYERS:
            parser.error(f"a match needs {MIN_PLAYERS} to {MAX_PLAYERS} levels, not {len(values)}")
        setattr(namespace, self.dest, [PlayedBy(value) for value in values])
