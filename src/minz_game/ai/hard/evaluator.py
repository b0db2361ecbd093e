"""Each player's share of the win, for many positions at once."""

from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Floats
from minz_game.ai.hard.features import LONGEST_DUEL, crowd_features, duel_features
from minz_game.ai.hard.network import Network
from minz_game.ai.hard.positions import Positions
from minz_game.rules.setup import Setup

# So many cats are looked at together: enough for speed, and few enough to stay in the cache.
BATCH: Final = 1000


def shares(network: Network, setup: Setup, positions: Positions, player: int) -> Floats:
    """By position and seat, when this player is about to roll."""
    rows = BATCH // len(setup.seats)
    batches = (positions.rows(slice(at, at + rows)) for at in range(0, positions.size, rows))
    logits = np.concatenate([_logits(network, setup, batch, player) for batch in batches])
    return shares_from(logits, positions)


def shares_from(logits: Floats, positions: Positions) -> Floats:
    """Arithmetic overrules the network: who cannot catch up has no share, and winners split it."""
    food = positions.food[:, None]
    in_the_race = positions.eaten + food >= positions.eaten.max(axis=1, keepdims=True)
    logits = np.where(in_the_race, logits * (food > 0), -np.inf)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    normalised: Floats = odds / odds.sum(axis=1, keepdims=True)
    return normalised


def _logits(network: Network, setup: Setup, positions: Positions, player: int) -> Floats:
    if len(setup.seats) > 2:
        return network(crowd_features(setup, positions, player))
    logits = np.zeros((positions.size, 2), np.float32)
    # No real game has so much food, but `analyse` takes it. An edge fades with its square root.
    fading = np.sqrt(LONGEST_DUEL / np.maximum(positions.food, LONGEST_DUEL))
    logits[:, player] = network(duel_features(setup, positions, player)) * fading
    return logits
