"""Each player's expected share of the win."""

import math

from minz_game.ai.prospects import rolls_to_food
from minz_game.rules.state import GameState


def win_shares(state: GameState) -> tuple[float, ...]:
    """For a state before a roll, or a finished game. The shares sum to 1."""
    players = range(len(state.cats))
    if state.winners:
        return tuple((player in state.winners) / len(state.winners) for player in players)
    odds = [
        math.exp((state.eaten[p] - rolls_to_food(state, p) / 4) * 1.5 / state.food**0.5)
        for p in players
    ]
    return tuple(each / sum(odds) for each in odds)
