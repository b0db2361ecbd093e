"""Whether hard's estimates come true: each tenth of them against what then happened.

python -m benchmarks.computer.calibration [--games N] [--players N ...]

A tenth needs thousands of games to be measured to a hundredth or two. So every seat here plays
the turn that hard likes best at first sight, which is thirty times as fast as its full search.
"""

import argparse
from random import Random

import numpy as np

from minz_game.ai.hard.arrays import Floats
from minz_game.ai.hard.choices import Choices
from minz_game.ai.hard.evaluator import shares, tie_break
from minz_game.ai.hard.network import shipped_network
from minz_game.ai.hard.positions import positions_of
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.hard.search import BOWLS_FOR_REPLY
from minz_game.rules.actions import ROLLS
from minz_game.rules.setup import Setup
from minz_game.rules.start import first_state, seats_for
from minz_game.rules.variants.race import goes_on
from minz_game.storage.formats.rooms import living_room

TENTHS = 10


def estimates_in_a_game(setup: Setup, chance: Random) -> Floats:
    """Returns the estimates by turn and seat until the result is certain. The last row is that."""
    players, room = len(setup.seats), knowledge_of(setup.board.rows)
    network = shipped_network(players)
    position, player = positions_of(room.plan, [first_state(setup)]), 0
    estimates = [shares(network, setup, position, player)[0]]
    while goes_on(position.food[0]) and np.count_nonzero(estimates[-1]) > 1:
        dice = chance.choice(ROLLS)
        choices = Choices(setup, position, player, BOWLS_FOR_REPLY, [dice.cat], [dice.dog])
        ends = choices.ends(*choices.legal.nonzero())
        worths = shares(network, setup, ends, (player + 1) % players)
        best = int(np.argmax(worths[:, player] + tie_break(setup, position, ends, player)))
        estimates.append(worths[best])
        position, player = ends.rows([best]), (player + 1) % players
    return np.array(estimates)


def report(players: int, games: int) -> None:
    setup, chance = Setup(living_room(), seats_for(players)), Random(f"calibration {players}")
    counts, estimated, happened = np.zeros((3, games, TENTHS))
    for game in range(games):
        *estimates, result = estimates_in_a_game(setup, chance)
        tenths = np.minimum(np.array(estimates) * TENTHS, TENTHS - 1).astype(int)
        np.add.at(counts[game], tenths, 1)
        np.add.at(estimated[game], tenths, estimates)
        np.add.at(happened[game], tenths, np.tile(result, (len(tenths), 1)))
    print(f"{players} players, {games} games: tenth, estimated, happened, gap")
    for tenth in np.flatnonzero(counts.any(axis=0)):
        count, misses = counts[:, tenth], happened[:, tenth] - estimated[:, tenth]
        gap = misses.sum() / count.sum()
        # The turns of one game share its result, so the game is the unit of sampling.
        margin = 1.96 * np.linalg.norm(misses - gap * count) / count.sum()
        mean = estimated[:, tenth].sum() / count.sum()
        print(
            f"  {tenth + 1:2}  {mean:.3f}  {mean + gap:.3f}  {gap:+.3f} ± {margin:.3f}", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 5])
    args = parser.parse_args()
    for players in args.players:
        report(players, args.games)


if __name__ == "__main__":
    main()
