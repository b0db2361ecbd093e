"""How each shipped room plays between medium computers: length, catches, the starter's edge.

python -m benchmarks.computer.rooms [--games N] [--players N ...] [FILE ...]
"""

import argparse
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from minz_game.assets import assets_folder
from minz_game.cli.match import wilson_interval
from minz_game.play.game.match import computer_setup, play_out
from minz_game.rules.actions import Roll, SendCat
from minz_game.rules.board import Board
from minz_game.rules.setup import PlayedBy, Setup
from minz_game.rules.state import Phase
from minz_game.rules.whole_turns import is_mid_turn
from minz_game.storage.files.reading import read_room


class Played(NamedTuple):
    turns: int
    catches: int
    shut_in: int
    starters_share: float


def play(setup: Setup, seed: int) -> Played:
    game = list(play_out(setup, seed))
    actions, states = zip(*game, strict=True)
    starter = next(state.player for state in states if state.phase is Phase.ROLL)
    return Played(
        turns=sum(isinstance(action, Roll) for action in actions),
        catches=sum(isinstance(action, SendCat) for action in actions),
        shut_in=sum(isinstance(action, Roll) and not is_mid_turn(state) for action, state in game),
        starters_share=states[-1].outcome.shares[starter],
    )


def table_row(board: Board, players: int, games: int) -> str:
    setup = computer_setup(board, [PlayedBy.MEDIUM] * players)
    played = [play(setup, seed) for seed in range(games)]
    turns, catches, shut_in, shares = zip(*played, strict=True)
    low, high = wilson_interval(sum(shares), games)
    return (
        f"| {board.name} | {players} | {fmean(turns):.0f} | {fmean(catches):.1f} "
        f"| {fmean(shut_in):.1f} | {fmean(shares):.1%} ({low:.1%} to {high:.1%}) |"
    )


def main() -> None:
    shipped = [assets_folder() / "board.json", *sorted(assets_folder().glob("rooms/*.json"))]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", default=shipped)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 5])
    args = parser.parse_args()
    print("| Room | Players | Turns | Catches | Cats shut in | The starter wins |")
    print("|---|---|---|---|---|---|")
    for path in args.files:
        for players in args.players:
            print(table_row(read_room(path), players, args.games), flush=True)


if __name__ == "__main__":
    main()
