"""Where the pieces stand, and who has eaten how much."""

from typing import NamedTuple

from minz_game.rules.squares import Place


class Position(NamedTuple):
    """The pieces, the fish and whose turn it is, between two turns."""

    cats: tuple[Place, ...]
    eaten: tuple[int, ...]
    food: int
    dog: Place
    bowl: Place
    player: int
