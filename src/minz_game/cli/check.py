"""`minz-game check`: reads a room or a saved game, and draws it or says what is wrong."""

import argparse
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from minz_game.play.game.history import History
from minz_game.rules.board import Board
from minz_game.rules.squares import Place, square_at
from minz_game.storage.files.reading import read_any
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.words.problems import printable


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
    return {
        "rows": found.setup.board.rows,
        "position": state.position._asdict(),
        "phase": state.phase.name.lower(),
        "dice": state.dice and [state.dice.cat, state.dice.dog],
    }


def _room_lines(board: Board) -> Iterator[str]:
    yield f"{_title(board)}: a room of {len(board.rows[0])} by {len(board.rows)} squares"
    yield from _drawing(board, pieces={})


def _game_lines(game: SavedGame) -> Iterator[str]:
    state = History(game).state
    names = [printable(seat.name) or seat.cat.title() for seat in game.setup.seats]
    yield f"{_title(state.board)}: a game at action {game.cursor} of {len(game.actions)}"
    cats = {place: str(player) for player, place in enumerate(state.cats, start=1)}
    yield from _drawing(state.board, pieces=cats | {state.dog: "D", state.bowl: "F"})
    for player, seat in enumerate(game.setup.seats):
        where, eaten = state.cats[player], state.eaten[player]
        yield f"{player + 1}  {names[player]} ({seat.played_by}) on {where}, has eaten {eaten}"
    yield f"D  Bello on {state.dog}"
    yield f"F  the bowl on {state.bowl}, with {state.food} left"
    if state.outcome:
        yield f"Won by {' and '.join(names[player] for player in state.winners)}."
    else:
        dice = f" with the dice {state.dice.cat} and {state.dice.dog}" if state.dice else ""
        yield f"Next: {names[state.player]}, {state.phase.name.lower().replace('_', ' ')}{dice}."


def _title(board: Board) -> str:
    return printable(board.name) or "No name"


def _drawing(board: Board, pieces: Mapping[Place, str]) -> Iterator[str]:
    columns = range(len(board.rows[0]))
    yield "   " + " ".join(square_at((column, 0))[0] for column in columns)
    for row, line in enumerate(board.rows):
        marks = (pieces.get(square_at((column, row)), line[column]) for column in columns)
        yield f"{row + 1:2} {' '.join(marks)}"
