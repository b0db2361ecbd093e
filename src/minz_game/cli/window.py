"""`minz-game`: opens the window. Nothing that needs pydantic is imported until it is open."""

import argparse
import gc
import os
import sys
from pathlib import Path

from minz_game.cli.seeds import seed
from minz_game.presentation.languages import Language
from minz_game.presentation.speeds import Speed
from minz_game.rules.board import Board
from minz_game.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from minz_game.rules.setup import PlayedBy, Temper


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a game or a puzzle to play, or a room to add",
    )
    parser.add_argument(
        "--players",
        type=_players,
        default=(),
        metavar="person,hard,easy",
        help=f"skip the home screen, and seat guests: 2 to 5 of {', '.join(PlayedBy)}",
    )
    parser.add_argument(
        "--together",
        choices=[each.value for each in Temper],
        help="skip the home screen, and play as a team: those awake, or 1 to 5 --players",
    )
    parser.add_argument("--seed", type=seed, metavar="N", help="the same seed gives the same dice")
    parser.add_argument(
        "--board",
        type=Path,
        metavar="FILE",
        help="play in this room: a file, or a shipped room's name",
    )
    parser.add_argument("--language", choices=[each.value for each in Language])
    parser.add_argument("--speed", choices=[each.value for each in Speed])
    parser.set_defaults(refuse=parser.error)


def run(args: argparse.Namespace) -> int:
    if args.file and (args.players or args.together or args.board or args.seed is not None):
        message = "a saved game has its own players, room and seed; to play in a room, use --board"
        print(f"minz-game: error: {message}", file=sys.stderr)
        return 2
    if args.players and len(args.players) < MIN_PLAYERS and not args.together:
        args.refuse(f"argument --players: {_wrong_count(len(args.players))}")
    board = _room(args.board) if args.board else None
    language, speed = args.language and Language(args.language), args.speed and Speed(args.speed)

    # Imported here because the other commands must run where pygame cannot.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from minz_game.ui.shell.first_picture import NoScreenError, open_as_left

    try:
        opened = open_as_left()
    except NoScreenError as error:
        print(f"minz-game: the window cannot open: {error}", file=sys.stderr)
        return 1

    # Until the first frame is up: collecting would add a twentieth to the launch.
    gc.disable()
    try:
        from minz_game.play.family.preferences import Flags
        from minz_game.ui.shell.launch import launch

        together = args.together and Temper(args.together)
        flags = Flags(args.seed, board, language, speed, args.players, together)
        return launch(opened, flags, args.file)
    finally:
        gc.enable()


def _room(path: Path) -> Board:
    from minz_game.storage.files.rooms import named_room

    return named_room(path)


def _players(text: str) -> tuple[PlayedBy, ...]:
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in set(PlayedBy):
            raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(PlayedBy)}")
    if len(names) > MAX_PLAYERS:
        raise argparse.ArgumentTypeError(_wrong_count(len(names)))
    return tuple(map(PlayedBy, names))


def _wrong_count(players: int) -> str:
    return f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}"
