"""`minz-game match`: computers play each other, and their win rates are told."""

import argparse
import math
import sys
from pathlib import Path
from typing import Final

from minz_game.cli.seeds import seed
from minz_game.play.game.match import match_shares
from minz_game.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from minz_game.rules.setup import LEVELS, PlayedBy
from minz_game.storage.files.reading import read_room
from minz_game.storage.formats.rooms import living_room

Z_95: Final = 1.96
PROGRESS_LINES: Final = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "levels",
        metavar="LEVEL",
        nargs="+",
        choices=[level.value for level in LEVELS],
        help=f"{MIN_PLAYERS} to {MAX_PLAYERS} of {', '.join(LEVELS)}",
    )
    parser.add_argument(
        "--games", type=_positive, default=100, metavar="N", help="how many (default: 100)"
    )
    parser.add_argument(
        "--seed", type=seed, default=0, metavar="N", help="the same seed gives the same games"
    )
    parser.add_argument(
        "--board", type=Path, metavar="FILE", help="the room (default: the living room)"
    )
    parser.set_defaults(refuse=parser.error)


def run(args: argparse.Namespace) -> int:
    levels = [PlayedBy(name) for name in args.levels]
    if not MIN_PLAYERS <= len(levels) <= MAX_PLAYERS:
        args.refuse(f"a match needs {MIN_PLAYERS} to {MAX_PLAYERS} levels, not {len(levels)}")
    board = read_room(args.board) if args.board else living_room()
    wins = [0.0] * len(levels)
    for game in range(args.games):
        shares = match_shares(board, levels, args.seed, game)
        wins = [won + share for won, share in zip(wins, shares, strict=True)]
        _show_progress(game + 1, args.games)
    print(f"Games: {args.games}. Seats rotate, and a shared win is split.")
    for number, (level, won) in enumerate(zip(levels, wins, strict=True), start=1):
        low, high = wilson_interval(won, args.games)
        print(f"{number}. {level:<6} {won / args.games:6.1%}  95% interval {low:.1%} to {high:.1%}")
    return 0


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
