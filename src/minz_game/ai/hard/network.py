"""A small network: layers of rectified units that turn a row of features into one number."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from minz_game.ai.hard.arrays import Floats
from minz_game.assets import assets_folder


class Network(NamedTuple):
    """Learnt weights. Calling it with features applies them."""

    lowest: Floats
    highest: Floats
    """The range of each feature in training. A stranger room is read as the nearest known one."""
    weights: tuple[Floats, ...]
    biases: tuple[Floats, ...]

    def __call__(self, features: Floats) -> Floats:
        """Returns the log of the odds for each row along the last axis."""
        units = np.maximum(features.reshape(-1, features.shape[-1]), self.lowest)
        np.minimum(units, self.highest, out=units)
        for layer, (weights, biases) in enumerate(zip(self.weights, self.biases, strict=True)):
            if layer:
                np.maximum(units, np.zeros_like(units[0]), out=units)
            units = units @ weights
            units += biases
        return units.reshape(features.shape[:-1])

    def save(self, path: Path) -> None:
        np.savez(path, self.lowest, self.highest, *self.weights, *self.biases)

    @classmethod
    def load(cls, path: Path) -> "Network":
        with np.load(path) as file:
            lowest, highest, *rest = file.values()
        layers = len(rest) // 2
        return cls(lowest, highest, tuple(rest[:layers]), tuple(rest[layers:]))


@cache
def shipped_network(players: int) -> Network:
    name = "duel" if players == 2 else "crowd"
    return Network.load(assets_folder() / "computer" / f"{name}.npz")
