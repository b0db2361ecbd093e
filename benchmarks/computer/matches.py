"""Each level against the one below it, in the games that `minz-game match` plays.

python -m benchmarks.computer.matches [--games N] [--level hard|medium] [--players N ...]
"""

import argparse
from pathlib import Path

from minz_game.cli.match import wilson_interval
from minz_game.play.game.match import computer_setup, entrants_shares, play_rotated
from minz_game.rules.setup import PlayedBy
from minz_game.storage.files.reading import read_room
from minz_game.storage.formats.rooms import living_room

CASES = Path(__file__).parent.parent.parent / "tests" / "cases"
LEVEL_BELOW = {PlayedBy.MEDIUM: PlayedBy.EASY, PlayedBy.HARD: PlayedBy.MEDIUM}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--level", type=PlayedBy, choices=LEVEL_BELOW)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 5])
    args = parser.parse_args()
    games_in = [(living_room(), players) for players in args.players]
    if 2 in args.players:
        games_in += [
            (read_room(CASES / f"{name}.json"), 2) for name in ("den", "corridors", "island")
        ]
    for level in [args.level] if args.level else LEVEL_BELOW:
        for board, players in games_in:
            levels = [level] + [LEVEL_BELOW[level]] * (players - 1)
            setup = computer_setup(board, levels)
            wins = sum(
                entrants_shares(play_rotated(setup, levels, 0, game), game)[0]
                for game in range(args.games)
            )
            low, high = wilson_interval(wins, args.games)
            print(
                f"{level} against {players - 1} {levels[1]}, {board.name}: {wins / args.games:.1%} "
                f"({low:.1%} to {high:.1%}), {'above' if low > 1 / players else 'NOT above'} "
                "an equal share",
                flush=True,
            )


if __name__ == "__main__":
    main()
