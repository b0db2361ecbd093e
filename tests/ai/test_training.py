"""The training scripts, at a size that takes a moment."""

from random import Random

import numpy as np

from minz_game.ai.hard.network import Network, shipped_network
from tools.training.learner import Learner
from tools.training.random_rooms import random_room, random_setup
from tools.training.self_play import self_play


def test_a_learner_fits_a_curve_and_its_saved_network_gives_the_same_answers(tmp_path):
    features = np.random.default_rng(0).normal(5, 2, size=(200, 3)).astype(np.float32)
    truth = np.abs(features[:, 0] - features[:, 1])
    learner = Learner(features, widths=(16, 8), decay=0, seed=0)
    for _ in range(500):
        learner.learn(learner.forward(features) - truth, rate=0.01)
    learner.network().save(tmp_path / "weights.npz")
    answers = Network.load(tmp_path / "weights.npz")(features)
    assert np.abs(answers - truth).mean() < 0.1
    assert np.allclose(answers, learner.forward(features), atol=1e-4)


def test_self_play_gives_targets_that_share_out_one_win():
    chance = Random(1)
    setup = random_setup(chance, random_room(chance, 5, 5), players=3, rule_chance=1)
    examples = self_play(shipped_network(3), setup, chance).examples
    assert len(examples) > 3
    assert np.allclose([example.targets.sum(axis=1) for example in examples], 1, atol=1e-4)
