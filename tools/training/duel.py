"""Fits the two-player network to the true chances in solved rooms.

python -m tools.training.duel FOLDER assets/computer/duel.npz
"""

import argparse
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from minz_game.ai.hard.arrays import Floats
from minz_game.ai.hard.evaluator import in_the_race
from minz_game.ai.hard.features import duel_features
from minz_game.ai.hard.network import Network
from tools.training.duel_lessons import SIBLINGS, Lessons
from tools.training.learner import Learner

WIDTHS: Final = (128, 64, 32)
TURNS_PER_STEP: Final = 64
FIRST_RATE: Final = 0.002
DECAY: Final = 0.02
# A move is chosen by the differences between the ends of one turn. An error that they all share
# only moves the review's graph, so it counts this much less.
SHARED_ERROR_WEIGHT: Final = 0.1
# Errors beyond this pull no harder, so that freak positions do not use up the network.
LARGE_ERROR: Final = 0.01
HELD_OUT_EVERY: Final = 13
REPORTS: Final = 5


class Examples(NamedTuple):
    """What the network sees and what it should answer, both by turn and end."""

    features: Floats
    chances: Floats


def examples(paths: list[Path]) -> Examples:
    """Returns every turn of these rooms in which no end settles the result."""
    features, chances = [], []
    for path in paths:
        lessons = Lessons.load(path)
        is_open = in_the_race(lessons.ends).all(axis=1)
        usable = np.repeat(is_open.reshape(-1, SIBLINGS).all(axis=1), SIBLINGS)
        for player in range(2):
            chosen = usable & (lessons.player == player)
            ends = lessons.ends.rows(chosen)
            by_bowl = np.argsort(ends.bowl)
            rows = duel_features(lessons.setup, ends.rows(by_bowl), player).astype(np.float16)
            features.append(rows[np.argsort(by_bowl)].reshape(-1, SIBLINGS, rows.shape[1]))
            chances.append(lessons.chances[chosen].reshape(-1, SIBLINGS))
    return Examples(np.concatenate(features), np.concatenate(chances))


def fit(taught: Examples, held_out: Examples, steps: int) -> Network:
    noise = np.random.default_rng(0)
    sample = taught.features[noise.integers(len(taught.chances), size=50_000)]
    learner = Learner(sample, WIDTHS, DECAY, seed=0)
    for step in range(steps):
        turns = noise.integers(len(taught.chances), size=TURNS_PER_STEP)
        chances = _sigmoid(learner.forward(taught.features[turns].astype(np.float32)))
        errors = chances - taught.chances[turns]
        shared = errors.mean(axis=1, keepdims=True)
        pull = (errors - shared).clip(-LARGE_ERROR, LARGE_ERROR)
        pull += SHARED_ERROR_WEIGHT * shared - pull.mean(axis=1, keepdims=True)
        rate = FIRST_RATE * min(step / 500, 1 - step / steps)
        learner.learn(pull * (chances * (1 - chances) + 0.02), rate)
        if (step + 1) % (steps // REPORTS) == 0:
            network = learner.network()
            print(f"taught {_report(network, taught)}; held out {_report(network, held_out)}")
    return learner.network()


def _report(network: Network, some: Examples) -> str:
    """Returns a line with the network's mean loss and error on these examples."""
    every = slice(None, None, len(some.chances) // 30_000 + 1)
    truth, guess = some.chances[every], _sigmoid(network(some.features[every]))
    # The chances are the opponent's, so the best end is that with the least.
    chosen = np.take_along_axis(truth, guess.argmin(axis=1)[:, None], axis=1)[:, 0]
    return (
        f"loss {np.mean(chosen - truth.min(axis=1)):.5f}, error {np.abs(guess - truth).mean():.4f}"
    )


def _sigmoid(logits: Floats) -> Floats:
    return 1 / (1 + np.exp(-logits))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of lessons")
    parser.add_argument("weights", type=Path)
    parser.add_argument("--steps", type=int, default=150_000)
    args = parser.parse_args()
    paths = sorted(args.folder.glob("*.npz"))
    held_out = [path for path in paths if int(path.stem) % HELD_OUT_EVERY == HELD_OUT_EVERY - 1]
    taught = [path for path in paths if path not in held_out]
    fit(examples(taught), examples(held_out), args.steps).save(args.weights)


if __name__ == "__main__":
    main()
