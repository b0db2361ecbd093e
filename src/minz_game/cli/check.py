"""`minz-game check`: draws a room, a saved game or a puzzle, or says what is wrong with it."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from minz_game.ai.puzzle_solver import MAX_TRIES, Solution, TooManyWaysError, solutions
from minz_game.play.game.history import History
from minz_game.presentation.terminal import printable
from minz_game.rules.board import Board
from minz_game.rules.puzzle import Puzzle, write_roll
from minz_game.storage.files.reading import read_any
from minz_game.storage.formats.notation import write_action
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.storage.problems import Fault, FileError, Problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a room, a game or a puzzle")
    parser.add_argument(
        "--json",
        action="store_true",
        help='print {"rows": [...]}; for a game also "position", "phase" and "dice"; '
        'for a puzzle "position", "rolls" and "solutions"',
    )


def run(args: argparse.Namespace) -> int:
    found = read_any(args.file)
    if isinstance(found, Puzzle):
        ways = _solutions(found, args.file)
        lines = _puzzle_lines(found, ways)
        print(json.dumps(_puzzle_as_json(found, ways)) if args.json else "\n".join(lines))
    elif args.json:
        print(json.dumps(_as_json(found)))
    else:
        lines = _room_lines(found) if isinstance(found, Board) else _game_lines(found)
        print("\n".join(lines))
    return 0


def _as_json(found: Board | SavedGame) -> dict[str, object]:
    if isinstance(found, Board):
        return {"rows": found.rows}
    state = History(found).state
    together = {"together": state.setup.together, "dog_eaten": state.dog_eaten}
    return {
        "rows": found.setup.board.rows,
        "position": state.position._asdict(),
        "phase": state.phase.name.lower(),
        "dice": state.dice and [state.dice.cat, state.dice.dog],
        **(together if state.setup.together else {}),
    }


def _room_lines(board: Board) -> Iterator[str]:
    yield f"{_title(board)}: a room of {len(board.rows[0])} by {len(board.rows)} squares"
    yield board.drawing(pieces={})


def _game_lines(game: SavedGame) -> Iterator[str]:
    state = History(game).state
    yield f"{_title(state.board)}: a game at action {game.cursor} of {len(game.actions)}"
    yield str(state)


def _solutions(puzzle: Puzzle, path: Path) -> list[Solution]:
    try:
        return solutions(puzzle.start())
    except TooManyWaysError:
        problem = Problem(Fault.TOO_MANY_WAYS, "rolls", expected=str(MAX_TRIES))
        raise FileError(path, problem) from None


def _puzzle_as_json(puzzle: Puzzle, ways: list[Solution]) -> dict[str, object]:
    return {
        "rows": puzzle.room.rows,
        "position": puzzle.start().position._asdict(),
        "together": puzzle.temper,
        "rolls": [[roll.cat, roll.dog] for roll in puzzle.rolls],
        "solutions": ("none", "one", "several")[len(ways)],
        "ways": [[write_action(move) for move in way] for way in ways],
    }


def _puzzle_lines(puzzle: Puzzle, ways: list[Solution]) -> Iterator[str]:
    yield f"{_title(puzzle.room)}: a puzzle with the rolls " + ", ".join(
        map(write_roll, puzzle.rolls)
    )
    yield str(puzzle.start())
    yield ("It has no solution.", "It has one solution:", "It has several solutions, such as:")[
        len(ways)
    ]
    for way in ways:
        yield "  " + ", ".join([*map(write_action, way[:-1]), "the last fish"])


def _title(board: Board) -> str:
    return printable(board.name) or "No name"
