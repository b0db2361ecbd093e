"""A first network for three to five players: it takes a game as a duel between each two cats."""

from dataclasses import replace
from itertools import combinations
from random import Random
from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Floats
from minz_game.ai.hard.evaluator import lead_logits
from minz_game.ai.hard.features import crowd_features, duel_features
from minz_game.ai.hard.network import shipped_network
from minz_game.ai.hard.positions import Positions
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.rules.setup import Setup
from minz_game.rules.start import food_at_start
from minz_game.storage.formats.rooms import living_room
from tools.training.learner import Learner
from tools.training.random_rooms import random_room, random_setup

WIDTHS: Final = (64, 32)
DECAY: Final = 0.02
ROOMS: Final = 90
POSITIONS_PER_ROOM: Final = 2000
STEPS: Final = 25_000
FIRST_RATE: Final = 0.003


def first_guess(chance: Random) -> Learner:
    noise = np.random.default_rng(0)
    seen: dict[int, list[tuple[Floats, Floats]]] = {3: [], 4: [], 5: []}
    for number in range(ROOMS):
        board = random_room(chance, chance.randint(5, 11), chance.randint(5, 9))
        players = 3 + number % 3
        setup = random_setup(chance, living_room() if number < 21 else board, players, 0.2)
        positions = _scattered(setup, noise)
        seen[players].append((crowd_features(setup, positions, 0), _as_duels(setup, positions)))
    sizes = [tuple(map(np.concatenate, zip(*rooms, strict=True))) for rooms in seen.values()]
    sample = np.concatenate([np.concatenate(features[::3]) for features, _ in sizes])
    learner = Learner(sample, WIDTHS, DECAY, seed=0)
    for step in range(STEPS):
        features, logits = sizes[step % len(sizes)]
        rows = noise.integers(len(logits), size=64)
        errors = learner.forward(features[rows]) - logits[rows]
        errors -= errors.mean(axis=1, keepdims=True)
        learner.learn(errors.clip(-0.2, 0.2) / 20, FIRST_RATE * (1 - step / STEPS))
    return learner


def _as_duels(setup: Setup, positions: Positions) -> Floats:
    """Returns each seat's mean log odds in duels for a part of the food. Seat 0 is to roll."""
    players = len(setup.seats)
    food = 2 * (positions.food // players) + 1
    logits = lead_logits(positions.eaten, positions.food)
    for first, second in combinations(range(players), 2):
        duel = replace(setup, seats=(setup.seats[first], setup.seats[second]))
        cats = positions.cats[:, [first, second]]
        level = positions._replace(cats=cats, eaten=np.zeros_like(cats), food=food)
        edge = shipped_network(2)(duel_features(duel, level, player=0)) / players
        logits[:, first] += edge
        logits[:, second] -= edge
    return logits.astype(np.float32)


def _scattered(setup: Setup, noise: np.random.Generator) -> Positions:
    """Returns random positions, with the cats drawn towards the food as in play."""
    room, shape = knowledge_of(setup.board.rows), (POSITIONS_PER_ROOM, len(setup.seats))
    food = noise.integers(1, food_at_start(setup) + 1, POSITIONS_PER_ROOM)
    bowl = np.sort(noise.integers(room.plan.bowl_squares, size=POSITIONS_PER_ROOM))
    pull = 2 * room.lookups.first_piece.T[bowl, None] + room.plan.feeds.T[bowl, None]
    pull[..., [room.plan.sofa, room.plan.armchair]] += 1.5
    scattered = Positions(
        cats=(pull + noise.gumbel(size=(*shape, pull.shape[-1]))).argmax(axis=-1),
        eaten=noise.poisson((food_at_start(setup) - food[:, None]) / shape[1] / 2 + 0.3, shape),
        food=food,
        dog=noise.integers(room.plan.dog_squares, size=POSITIONS_PER_ROOM),
        bowl=bowl,
    )
    pieces = np.column_stack([scattered.cats, scattered.dog])
    apart = (pieces != bowl[:, None]).all(axis=1)
    return scattered.rows(apart & (scattered.cats != scattered.dog[:, None]).all(axis=1))
