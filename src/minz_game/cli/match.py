"""`minz-game match`: computers and bots play each other, and their win rates are told."""

import argparse
import json
import math
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, redirect_stdout
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Final

from minz_game.cli.bots import load_entrant
from minz_game.cli.seeds import seed
from minz_game.cli.tournament import Result, Tournament
from minz_game.play.game.asked_setup import asked_rules, asked_setup
from minz_game.presentation.terminal import printable
from minz_game.rules.house_rules import HouseRules, rules_of
from minz_game.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from minz_game.rules.setup import LEVELS, PlayedBy, Seat, Temper
from minz_game.storage.disk.folders import GAME_SUFFIX
from minz_game.storage.disk.whole_files import free_path, write_atomically
from minz_game.storage.files.rooms import named_room
from minz_game.storage.formats.games import game_bytes
from minz_game.storage.formats.rooms import living_room

Z_95: Final = 1.96
PROGRESS_LINES: Final = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    keys = ", ".join(rule.key for rule in (*rules_of(HouseRules), *rules_of(Seat)))
    add = parser.add_argument
    add("entries", metavar="ENTRY", nargs="+", help=f"{', '.join(LEVELS)} or FILE.py:function")
    add("--games", type=_positive, default=100, metavar="N", help="for each group (default: 100)")
    add("--seats", type=_positive, metavar="N", help="with fewer than entries, a round robin")
    add("--seed", type=seed, default=0, metavar="N", help="the same seed gives the same games")
    add("--board", type=Path, metavar="FILE", help="a room's file or name (default: living room)")
    add("--rule", type=_rule, action="append", metavar="KEY[=VALUE,…]", help=f"one of {keys}")
    add("--together", choices=[each.value for each in Temper], help="a team against Bello")
    add("--save", type=Path, metavar="FOLDER", help="keep every game there")
    parser.set_defaults(refuse=parser.error)


def run(args: argparse.Namespace) -> int:
    try:
        tournament = _tournament(args)
    except ValueError as error:
        args.refuse(str(error))
    try:
        results = list(_played(tournament, args.save))
    except BrokenExecutor:
        print("minz-game: a bot ended the process that played its game.", file=sys.stderr)
        return 1
    print("\n".join(_report(tournament, results)))
    return 0


def _tournament(args: argparse.Namespace) -> Tournament:
    entries = tuple(args.entries)
    with redirect_stdout(sys.stderr):
        for entry in entries:
            load_entrant(entry)
    seats = args.seats or (len(entries) if len(entries) <= MAX_PLAYERS else MIN_PLAYERS)
    if seats > len(entries):
        raise ValueError(f"{seats} seats need as many entries, not {len(entries)}")
    board = named_room(args.board) if args.board else living_room()
    setup = asked_setup(board, seats, None, args.together)
    rules, aids = asked_rules(dict(args.rule or ()), len(entries), setup.together)
    setup = replace(setup, house_rules=rules)
    return Tournament(entries, aids, setup, args.games, args.seed, keeps_games=bool(args.save))


def _played(tournament: Tournament, folder: Path | None) -> Iterator[Result]:
    """Yields the results. Meanwhile it keeps the games, and tells of progress and of faults."""
    with closing(tournament.results()) as results:
        for number, result in enumerate(results, start=1):
            print(result.printed, end="", file=sys.stderr)
            if result.fault:
                print("\n".join(map(printable, result.fault.splitlines())), file=sys.stderr)
            if folder and result.saved:
                name = f"game-{number:0{len(str(tournament.games))}}{GAME_SUFFIX}"
                write_atomically(free_path(folder / name), game_bytes(result.saved))
            _show_progress(number, tournament.games)
            yield result._replace(printed="", saved=None)


def _report(tournament: Tournament, results: list[Result]) -> Iterator[str]:
    is_race = tournament.setup.together is None
    how = "a shared win is split" if is_race else "a team wins or loses as one"
    yield f"Games: {len(results)}. Seats rotate, and {how}."
    shares: list[list[float]] = [[] for _ in tournament.entries]
    for result in results:
        for entry, share in zip(result.group, result.shares, strict=True):
            shares[entry].append(share)
    names = list(map(printable, tournament.entries))
    width = max(len(PlayedBy.MEDIUM), *map(len, names))
    for number, (name, own) in enumerate(zip(names, shares, strict=True), start=1):
        yield f"{number}. {name:<{width}} {_rate(own)}"
    whole = [result for result in results if not result.fault]
    if len(whole) < len(results):
        yield f"Lost by a bot's fault: {len(results) - len(whole)}. The rest leaves those out."
    if not whole:
        return
    if is_race:
        yield f"The starter: {_rate([result.starters_share for result in whole]).strip()}"
        yield f"Ties: {fmean(result.is_tie for result in whole):.1%} of the games"
    yield f"Turns: {fmean(result.turns for result in whole):.1f} a game"
    yield f"Catches: {fmean(result.catches for result in whole):.1f} a game"


def _rate(shares: list[float]) -> str:
    low, high = wilson_interval(sum(shares), len(shares))
    return f"{fmean(shares):6.1%}  95% interval {low:.1%} to {high:.1%}"


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """Returns a win rate's 95% interval. Wilson's stays sound near 0 and 1, and for few games."""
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


def _rule(text: str) -> tuple[str, object]:
    """Reads `short_game`, `head_start=2` or `stops_early=true,false` as a key and its value."""
    key, _, written = text.partition("=")
    try:
        values = json.loads(f"[{written.lower() or 'true'}]")
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} needs true, false or numbers") from None
    return key.strip().replace("-", "_"), values[0] if len(values) == 1 else values
