"""Each player's share of the win, for many positions at once."""

from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Bools, Floats, Ints
from minz_game.ai.hard.features import LONGEST_DUEL, crowd_features, duel_features
from minz_game.ai.hard.network import Network
from minz_game.ai.hard.positions import Positions
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.rules.setup import Setup
from minz_game.rules.variants.race import can_catch_up, goes_on

# So many cats are looked at together: enough for speed, and few enough to stay in the cache.
BATCH: Final = 1000
FOOD_BONUS: Final = 0.0002
"""What a piece is worth by itself, as a share of the win."""
LOG_ODDS_PER_PIECE: Final = 1.9
"""In a duel, a lead of one piece is worth about this, over the square root of the food left."""


def shares(network: Network, setup: Setup, positions: Positions, player: int) -> Floats:
    """Returns the shares of the win by position and seat, when this player is about to roll."""
    rows = BATCH // len(setup.seats)
    batches = (positions.rows(slice(at, at + rows)) for at in range(0, positions.size, rows))
    logits = np.concatenate([_logits(network, setup, batch, player) for batch in batches])
    # The rules overrule the network: who cannot catch up has no share, and winners split it.
    return softmax(logits * goes_on(positions.food[:, None]), in_the_race(positions))


def tie_break(setup: Setup, before: Positions, ends: Positions, mover: int) -> Floats:
    """Returns a tiny bonus that makes the mover, among equals, go for food and leave others be."""
    room = knowledge_of(setup.board.rows)
    appetite = room.appetite[ends.cats[:, mover], ends.bowl]
    in_a_refuge = ((ends.cats == room.plan.sofa) | (ends.cats == room.plan.armchair)).sum(axis=1)
    bonus: Floats = FOOD_BONUS * (before.food - ends.food + appetite / 2 - in_a_refuge / 100)
    return bonus


def lead_logits(fish: Floats | Ints, food: Ints) -> Floats:
    """Returns each seat's log odds if only its fish counted. `fish` is by position and seat."""
    logits: Floats = LOG_ODDS_PER_PIECE * fish / np.sqrt(2 * food / fish.shape[1] + 1)[:, None]
    return logits


def in_the_race(positions: Positions) -> Bools:
    """Returns, by position and seat, whether that cat can still get a share of the win."""
    most = positions.eaten.max(axis=1, keepdims=True)
    racing: Bools = can_catch_up(positions.eaten, most, positions.food[:, None])
    return racing


def softmax(logits: Floats, among: Bools) -> Floats:
    logits = np.where(among, logits, -np.inf)
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    normalised: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return normalised


def _logits(network: Network, setup: Setup, positions: Positions, player: int) -> Floats:
    room = knowledge_of(setup.board.rows)
    if room.is_large:
        to_come = room.outlook.fish_to_come(setup, positions, player)
        return lead_logits(positions.eaten + to_come, positions.food)
    if len(setup.seats) > 2:
        return network(crowd_features(setup, positions, player))
    logits = np.zeros((positions.size, 2), np.float32)
    # No real game has so much food, but `analyse` takes it. An edge fades with its square root.
    fading = np.sqrt(LONGEST_DUEL / np.maximum(positions.food, LONGEST_DUEL))
    logits[:, player] = network(duel_features(setup, positions, player)) * fading
    return logits
