"""Trains the network for three to five players by self-play. Those games are too big to solve.

python -m tools.training.crowd assets/computer/crowd.npz

This is TD(lambda) with the luck of the dice taken out: a position's target is what one turn of
looking ahead makes of it, plus the corrections that looking ahead made later in the same game.
Those of the next few turns are added as they are. The far ones are mostly noise, which the
network would learn by heart, so only their trend over many games is added.
"""

import argparse
from collections import deque
from pathlib import Path
from random import Random
from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Floats
from minz_game.ai.hard.evaluator import softmax
from minz_game.rules.setup import Setup
from minz_game.rules.start import food_at_start
from minz_game.storage.formats.rooms import living_room
from tools.training.first_guess import first_guess
from tools.training.learner import Learner
from tools.training.random_rooms import random_room, random_setup
from tools.training.self_play import Example, Game, self_play

CROWDS: Final = (3, 4, 5)
LAMBDA: Final = 0.5
RULE_CHANCE: Final = 0.1
STEPS_PER_ROUND: Final = 120
TURNS_PER_STEP: Final = 32
TURNS_REMEMBERED: Final = 6000
GAMES_IN_TREND: Final = 40
# The trend is that of older networks, which have partly learnt it since. So it is damped.
TREND_WEIGHT: Final = 0.5
TREND_RIDGE: Final = 10.0
FIRST_RATE: Final = 0.0006
SHARED_ERROR_WEIGHT: Final = 0.25
LARGE_ERROR: Final = 0.01


class Memory:
    """The latest examples for one number of players."""

    def __init__(self) -> None:
        self.examples: deque[Example] = deque(maxlen=TURNS_REMEMBERED)
        self._far: deque[tuple[Floats, Floats]] = deque(maxlen=GAMES_IN_TREND)

    def add(self, setup: Setup, game: Game) -> None:
        if not game.examples:
            return
        near = _later_sums(game.corrections, LAMBDA)
        leanings = _leanings(setup, game)
        far = _later_sums(game.corrections, 1) - near
        self._far.append((np.concatenate(leanings[:, 0]), far.ravel()))
        later = near[:, None] + TREND_WEIGHT * leanings @ self.trend()
        for example, correction in zip(game.examples, later, strict=True):
            self.examples.append(example._replace(targets=example.targets + correction))

    def trend(self) -> Floats:
        """Returns how far each leaning explains the far corrections, by ridge regression."""
        leanings, far = map(np.concatenate, zip(*self._far, strict=True))
        ridge = TREND_RIDGE * np.eye(leanings.shape[1])
        return np.linalg.solve(leanings.T @ leanings + ridge, leanings.T @ far)


def train(rounds: int, path: Path) -> None:
    """Each round plays a game of each size in one room, and then learns from the latest games."""
    chance = Random("crowd")
    learner = first_guess(chance)
    memories = {players: Memory() for players in CROWDS}
    for number in range(rounds):
        board = living_room()
        if number % 4 >= 2:
            board = random_room(chance, chance.randint(5, 10), chance.randint(5, 9))
        for players, memory in memories.items():
            setup = random_setup(chance, board, players, RULE_CHANCE)
            game = self_play(learner.network(), setup, chance)
            memory.add(setup, game)
            print(number, players, f"{game.corrections.std():.4f}", memory.trend().round(2))
        # The first rounds have few examples, and learn gently.
        rate = FIRST_RATE * min((number + 1) / 30, 1 - number / rounds)
        for _ in range(STEPS_PER_ROUND):
            examples = memories[chance.choice(CROWDS)].examples
            _step(learner, chance.choices(examples, k=TURNS_PER_STEP), rate)
        learner.network().save(path)


def _later_sums(corrections: Floats, fading: float) -> Floats:
    sums = np.zeros_like(corrections)
    for turn in reversed(range(len(sums) - 1)):
        sums[turn] = fading * (sums[turn + 1] + corrections[turn + 1])
    return sums


def _leanings(setup: Setup, game: Game) -> Floats:
    """Returns the ways in which shares may be wrong for a whole game, by turn, end, seat and way.

    They may be too timid early, too timid late, or too mean to a cat that stops early.
    """
    shares = np.array([example.targets for example in game.examples])
    early = np.sqrt(game.food / food_at_start(setup))[:, None, None]
    log_shares = np.log(shares + 1e-4)
    stops_early = np.array([seat.stops_early for seat in setup.seats])
    ways = log_shares * early, log_shares * (1 - early), stops_early * early
    nudges = np.stack(np.broadcast_arrays(*ways), axis=-1)
    shares = shares[..., None]
    return shares * (nudges - (shares * nudges).sum(axis=2, keepdims=True))


def _step(learner: Learner, batch: list[Example], rate: float) -> None:
    features, in_the_race, targets = map(np.array, zip(*batch, strict=True))
    guesses = softmax(learner.forward(features), in_the_race)
    errors = guesses - targets
    # As for two players, the differences between the ends of a turn matter most.
    shared = errors.mean(axis=1, keepdims=True)
    apart = (errors - shared).clip(-LARGE_ERROR, LARGE_ERROR)
    apart -= apart.mean(axis=1, keepdims=True)
    through_softmax = guesses * (apart - (guesses * apart).sum(axis=-1, keepdims=True))
    learner.learn((4 * through_softmax + SHARED_ERROR_WEIGHT * shared) * in_the_race, rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--rounds", type=int, default=250)
    args = parser.parse_args()
    train(args.rounds, args.weights)


if __name__ == "__main__":
    main()
