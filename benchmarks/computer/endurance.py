"""Games between computers in random rooms, with random seats and house rules: all must end.

python -m benchmarks.computer.endurance [--games N]

Every action goes through `apply`, which raises on an illegal one. One game in 20 has hard in it.
"""

import argparse
from dataclasses import replace
from random import Random
from statistics import median

from minz_game.play.match import play_out
from minz_game.rules.actions import Roll
from minz_game.rules.setup import PlayedBy, Setup
from tests.rules.random_games import random_setup

HARD_EVERY = 20


def numbered_setup(game: int) -> Setup:
    """The rooms are those of the tests: wilder than the ones that hard was trained in."""
    chance = Random(f"endurance {game}")
    setup = random_setup(chance, columns=12, rows=10)
    players = len(setup.seats)
    levels = chance.choices([PlayedBy.EASY, PlayedBy.MEDIUM], k=players)
    if game % HARD_EVERY == 0:
        for seat in chance.sample(range(players), chance.randint(1, players)):
            levels[seat] = PlayedBy.HARD
    seats = zip(setup.seats, levels, strict=True)
    return replace(setup, seats=tuple(replace(seat, played_by=level) for seat, level in seats))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    lengths = []
    for game in range(games):
        actions, states = zip(*play_out(numbered_setup(game), game), strict=True)
        if states[-1].food:
            raise SystemExit(f"Game {game} was stopped at the limit of actions.")
        lengths.append(sum(isinstance(action, Roll) for action in actions))
    for name, some in (("All games", lengths), ("With hard", lengths[::HARD_EVERY])):
        print(f"{name}: {len(some)} ended, median {median(some):.0f} turns, longest {max(some)}")


if __name__ == "__main__":
    main()
