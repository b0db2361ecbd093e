"""Gradient descent for a Network: backpropagation and Adam, in plain numpy."""

from itertools import pairwise
from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Floats
from minz_game.ai.hard.network import Network

MOMENTUM: Final = 0.9
SPREAD_MEMORY: Final = 0.999
# Directions in which the features hardly vary are stretched less than fully.
WHITENING_FLOOR: Final = 0.01


class Learner:
    """Learns on whitened features, as many of ours nearly repeat each other.

    Whitening is linear, so it is folded into the first layer and costs nothing in play.
    """

    def __init__(self, sample: Floats, widths: tuple[int, ...], decay: float, seed: int) -> None:
        sample = sample.reshape(-1, sample.shape[-1]).astype(np.float32)
        self._lowest, self._highest = sample.min(axis=0), sample.max(axis=0)
        self._mean, self._whiten = sample.mean(axis=0), _whitening(sample)
        self._decay = decay
        noise = np.random.default_rng(seed)
        sizes = list(pairwise([sample.shape[1], *widths, 1]))
        self._weights = [noise.standard_normal(size, np.float32) / size[0] ** 0.5 for size in sizes]
        self._weights[-1] *= 0.1
        self._biases = [np.zeros(size[1], np.float32) for size in sizes]
        self._momenta = [np.zeros_like(each) for each in self._weights + self._biases]
        self._spreads = [np.zeros_like(each) for each in self._weights + self._biases]
        self._steps = 0
        self._inputs: list[Floats] = []

    def network(self) -> Network:
        first = self._whiten @ self._weights[0]
        weights = (first, *map(np.copy, self._weights[1:]))
        biases = (self._biases[0] - self._mean @ first, *map(np.copy, self._biases[1:]))
        return Network(self._lowest, self._highest, weights, biases)

    def forward(self, features: Floats) -> Floats:
        """Returns the network's answers, and keeps what each layer saw for `learn`."""
        rows = features.reshape(-1, features.shape[-1])
        rows = np.minimum(np.maximum(rows, self._lowest), self._highest)
        self._inputs = [rows - self._mean]
        units = self._inputs[0] @ (self._whiten @ self._weights[0]) + self._biases[0]
        for weights, biases in zip(self._weights[1:], self._biases[1:], strict=True):
            self._inputs.append(np.maximum(units, 0, out=units))
            units = units @ weights + biases
        return units.reshape(features.shape[:-1])

    def learn(self, slopes: Floats, rate: float) -> None:
        """Takes one step downhill, given the error's slope at each answer of the last `forward`."""
        slopes = slopes.reshape(-1, 1).astype(np.float32)
        for_weights, for_biases = [], []
        for layer, inputs in reversed(list(enumerate(self._inputs))):
            for_weights.insert(0, inputs.T @ slopes)
            for_biases.insert(0, slopes.sum(axis=0))
            if layer:
                slopes = np.dot(slopes, self._weights[layer].T)
                slopes *= inputs > 0
        for_weights[0] = self._whiten.T @ for_weights[0]
        self._adam(for_weights + for_biases, rate)

    def _adam(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        warmed_up = (1 - SPREAD_MEMORY**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        for values, gradient, momentum, spread in zip(
            self._weights + self._biases, gradients, self._momenta, self._spreads, strict=True
        ):
            # The tiny addend keeps a dead unit's numbers out of the slow, denormal range.
            gradient[:] += 1e-15
            momentum[:] += (1 - MOMENTUM) * (gradient - momentum)
            spread[:] += (1 - SPREAD_MEMORY) * (gradient * gradient - spread)
            values[:] -= rate * warmed_up * momentum / (np.sqrt(spread) + 1e-9)
        for weights in self._weights:
            weights[:] *= 1 - rate * self._decay


def _whitening(sample: Floats) -> Floats:
    scale = 1 / (sample.std(axis=0, dtype=np.float64) + 0.01)
    variances, directions = np.linalg.eigh(np.cov(sample * scale, rowvar=False))
    stretch = directions / np.sqrt(variances + WHITENING_FLOOR) @ directions.T
    return (scale[:, None] * stretch).astype(np.float32)
