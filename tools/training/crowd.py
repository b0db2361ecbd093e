"""Trains the network for three to five players by self-play. Those games are too big to solve.

python -m tools.training.crowd assets/computer/crowd.npz

A position's target is what one turn of looking ahead makes of it, plus most of the corrections
that looking ahead made later in the same game. That is TD(lambda) with the luck of the dice
taken out, so a few hundred games teach what would otherwise take tens of thousands.
"""

import argparse
from collections import deque
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

import numpy as np

from minz_game.ai.hard.arrays import Floats
from minz_game.ai.hard.choices import Choices
from minz_game.ai.hard.evaluator import shares
from minz_game.ai.hard.features import crowd_features
from minz_game.ai.hard.network import Network
from minz_game.ai.hard.positions import Positions, positions_of
from minz_game.ai.hard.replies import Replies
from minz_game.ai.hard.room import room_of
from minz_game.rules.actions import ROLLS
from minz_game.rules.setup import Setup
from minz_game.rules.state import first_state
from minz_game.storage.rooms import living_room
from tools.training.learner import Learner
from tools.training.random_rooms import random_room, random_setup

WIDTHS: Final = (64, 32)
CROWDS: Final = (3, 4, 5)
LAMBDA: Final = 0.9
BOWLS: Final = 3
# How far each of a turn's kept ends is blurred before the best is taken: the last are poor ones.
BLURS: Final = (0.0, 0.003, 0.02)
FOOD_BONUS: Final = 0.001
LONGEST_GAME: Final = 250
RULE_CHANCE: Final = 0.1
STEPS_PER_ROUND: Final = 250
TURNS_PER_STEP: Final = 32
TURNS_REMEMBERED: Final = 15_000
FIRST_RATE: Final = 0.002
DECAY: Final = 0.02
SHARED_ERROR_WEIGHT: Final = 0.25


class Example(NamedTuple):
    features: Floats
    """By end of one turn, and seat."""
    targets: Floats


def self_play(network: Network, setup: Setup, chance: Random) -> list[Example]:
    """One game. Half of them start late, since the endgame has the most to teach."""
    noise = np.random.default_rng(chance.getrandbits(32))
    players = len(setup.seats)
    state = first_state(setup)
    if chance.random() < 0.5:
        eaten = tuple(chance.randint(0, 2) for _ in setup.seats)
        state = state._replace(eaten=eaten, food=chance.randint(2, setup.food // 2))
    position, player = positions_of(room_of(setup.board.rows).plan, [state]), 0
    examples, corrections = [], []
    while position.food[0] and len(examples) < LONGEST_GAME:
        dice, following = chance.choice(ROLLS), (player + 1) % players
        choices = Choices(setup, position, player, 2 * BOWLS, [dice.cat], [dice.dog])
        ends = choices.ends(*choices.legal.nonzero())
        guesses = shares(network, setup, ends, following)
        bonus = FOOD_BONUS * ends.eaten[:, player]
        kept = _blurred_bests(guesses[:, player] + bonus, noise)
        replies = Replies(network, setup, BOWLS)
        targets = np.array([replies.expected(ends.row(end), following) for end in kept])
        best = np.argmax(targets[:, player] + bonus[kept])
        if ends.food[kept].all():
            examples.append(Example(crowd_features(setup, ends.rows(kept), following), targets))
            corrections.append(targets[best] - guesses[kept[best]])
        position, player = ends.row(kept[best]), following
        if _is_settled(position):
            break
    later = np.zeros(players, np.float32)
    for example, correction in zip(reversed(examples), reversed(corrections), strict=True):
        np.add(example.targets, later, out=example.targets)
        later = LAMBDA * (later + correction)
    return examples


def train(rounds: int, path: Path) -> None:
    """Each round plays a game of each size in one room, and then learns from the latest games."""
    chance = Random("crowd")
    learner = _first_guess(chance)
    memories: dict[int, deque[Example]] = {size: deque(maxlen=TURNS_REMEMBERED) for size in CROWDS}
    for number in range(rounds):
        board = living_room()
        if number % 4 >= 2:
            board = random_room(chance, chance.randint(5, 10), chance.randint(5, 9))
        for players, memory in memories.items():
            setup = random_setup(chance, board, players, RULE_CHANCE)
            memory.extend(self_play(learner.network(), setup, chance))
        rate = FIRST_RATE * (1 - number / rounds)
        # Early games were judged by a poor network, so the older half is soon forgotten.
        for _ in range(STEPS_PER_ROUND):
            memory = memories[chance.choice(CROWDS)]
            recent = range(len(memory) // 2 if number < rounds / 2 else 0, len(memory))
            _step(learner, [memory[at] for at in chance.choices(recent, k=TURNS_PER_STEP)], rate)
        learner.network().save(path)
        print(f"Round {number + 1} of {rounds}", flush=True)


def _step(learner: Learner, batch: list[Example], rate: float) -> None:
    features, targets = map(np.array, zip(*batch, strict=True))
    guesses = _softmax(learner.forward(features))
    errors = guesses - targets
    # As for two players, the differences between the ends of a turn matter most.
    shared = errors.mean(axis=1, keepdims=True)
    apart = errors - shared
    through_softmax = guesses * (apart - (guesses * apart).sum(axis=-1, keepdims=True))
    learner.learn(4 * through_softmax + SHARED_ERROR_WEIGHT * shared, rate)


def _first_guess(chance: Random) -> Learner:
    """A network that knows only that food eaten is good, and that food nearby is too."""
    noise = np.random.default_rng(0)
    features, guesses = [], []
    for _ in range(60):
        board = random_room(chance, chance.randint(5, 11), chance.randint(5, 9))
        setup = random_setup(chance, board, chance.choice(CROWDS), rule_chance=0.3)
        room = room_of(board.rows)
        positions = _scattered(setup, noise)
        features.append(np.vstack(list(crowd_features(setup, positions, player=0))))
        pieces = positions.eaten + room.tables.appetite[positions.cats, positions.bowl[:, None]] / 2
        lead = pieces - pieces.mean(axis=1, keepdims=True)
        guesses.append((2.5 * lead / np.sqrt(positions.food[:, None] + 1)).ravel())
    all_features, all_guesses = np.concatenate(features), np.concatenate(guesses)
    learner = Learner(all_features, WIDTHS, DECAY, seed=0)
    for _ in range(3000):
        rows = noise.integers(len(all_guesses), size=256)
        learner.learn((learner.forward(all_features[rows]) - all_guesses[rows]) / 100, FIRST_RATE)
    return learner


def _scattered(setup: Setup, noise: np.random.Generator, count: int = 500) -> Positions:
    """Pieces strewn at random, to show the range of every feature."""
    plan, players = room_of(setup.board.rows).plan, len(setup.seats)
    food = noise.integers(1, setup.food + 1, count)
    scattered = Positions(
        cats=noise.integers(len(plan.places), size=(count, players)),
        eaten=noise.poisson((setup.food - food[:, None]) / players + 0.3, (count, players)),
        food=food,
        dog=noise.integers(plan.dog_squares, size=count),
        bowl=np.sort(noise.integers(plan.bowl_squares, size=count)),
    )
    pieces = np.column_stack([scattered.cats, scattered.dog])
    apart = (pieces != scattered.bowl[:, None]).all(axis=1)
    return scattered.rows(apart & (scattered.cats != scattered.dog[:, None]).all(axis=1))


def _blurred_bests(worths: Floats, noise: np.random.Generator) -> np.ndarray:
    kept: list[int] = []
    for blur in BLURS:
        seen = worths + blur * noise.normal(size=len(worths))
        if len(kept) < len(worths):
            seen[kept] = -np.inf
        kept.append(int(seen.argmax()))
    return np.array(kept)


def _is_settled(position: Positions) -> bool:
    *_, second, first = np.sort(position.eaten[0])
    return bool(first - second > position.food[0])


def _softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--rounds", type=int, default=280)
    args = parser.parse_args()
    train(args.rounds, args.weights)


if __name__ == "__main__":
    main()
