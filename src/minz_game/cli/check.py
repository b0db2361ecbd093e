"""`minz-game check`: reads a room or a saved game, and draws it or says what is wrong."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from minz_game.play.game.history import History
from minz_game.presentation.terminal import printable
from minz_game.rules.board import Board
from minz_game.storage.files.reading import read_any
from minz_game.storage.formats.saved_game import SavedGame


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a room or a saved game")
    parser.add_argument(
        "--json",
        action="store_true",
        help='print {"rows": [...]}, and for a game "position", "phase" and "dice"',
    )


def run(args: argparse.Namespace) -> int:
    found = read_any(args.file)
    if args.json:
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


def _title(board: Board) -> str:
    return printable(board.name) or "No name"
