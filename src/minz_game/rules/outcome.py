"""Who wins: whoever has eaten most, and those who tie for most together."""

from typing import Any


def leaders(eaten: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(player for player, pieces in enumerate(eaten) if pieces == max(eaten))


def final_shares(eaten: tuple[int, ...]) -> tuple[float, ...]:
    """Each player's share of the win, if the game ends with this score."""
    winners = leaders(eaten)
    return tuple((player in winners) / len(winners) for player in range(len(eaten)))


def can_catch_up(own: Any, rivals: Any, food: Any) -> Any:
    """Whether all the food left would be enough for a share. Takes numbers, or arrays of them."""
    return own + food >= rivals
