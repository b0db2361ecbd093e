"""`minz-game analyse`: the rules over a pipe, one JSON object a line in and one a line out."""

import argparse
import json
import sys
from collections.abc import Iterator
from gettext import NullTranslations
from pathlib import Path
from typing import BinaryIO

from minz_game.ai.levels import choose_turn
from minz_game.rules.board import Board
from minz_game.rules.setup import FIXED_LEVELS, PlayedBy, Setup
from minz_game.rules.start import seats_for, state_at
from minz_game.rules.turn import apply
from minz_game.rules.whole_turns import turns
from minz_game.storage.files.rooms import named_room
from minz_game.storage.formats.positions import read_question
from minz_game.storage.formats.rooms import living_room
from minz_game.storage.problems import MAX_BYTES, InputError
from minz_game.words.problems import describe_problems


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", type=Path, metavar="FILE", help="a room's file or name (default: living room)"
    )
    parser.add_argument(
        "--ai",
        type=_not_friend,
        choices=[level.value for level in FIXED_LEVELS],
        help="answer with this level's choice alone",
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for --ai (default: 0)")
    parser.epilog = (
        'A line: {"position": {"cats": ["sofa", "e4"], "eaten": [0, 0], "food": 11, '
        '"dog": "d6", "bowl": "e8", "player": 0}, "dice": [3, 5]}'
    )


def run(args: argparse.Namespace) -> int:
    board = named_room(args.board) if args.board else living_room()
    level = PlayedBy(args.ai) if args.ai else None
    for line in _lines(sys.stdin.buffer) if sys.stdin else ():
        print(json.dumps(_answer(line, board, level, args.seed)), flush=True)
    return 0


def _not_friend(level: str) -> str:
    if level == PlayedBy.FRIEND:
        raise argparse.ArgumentTypeError(
            "friend goes by the game so far, and analyse sees one position only"
        )
    return level


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yields each line without its end. One past the limit is cut short."""
    while line := stream.readline(MAX_BYTES + len(b"\r\n")):
        yield line.removesuffix(b"\n").removesuffix(b"\r")
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_BYTES)


def _answer(line: bytes, board: Board, level: PlayedBy | None, seed: int) -> dict[str, object]:
    try:
        position, dice = read_question(line, board)
    except InputError as error:
        return {"error": describe_problems(error, NullTranslations())}
    state, _ = apply(state_at(Setup(board, seats_for(len(position.cats))), position), dice)
    if level:
        return {"results": [choose_turn(state, level, seed).end.position._asdict()]}
    return {"results": [turn.end.position._asdict() for turn in turns(state)]}
