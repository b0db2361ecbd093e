"""Counting the fish at the end: each cat in turn, and each of its fish, one by one."""

from typing import NamedTuple


class Count(NamedTuple):
    """One moment of the counting."""

    player: int
    counted: tuple[int, ...]
    """For every player, the fish that have been counted so far."""

    @property
    def number(self) -> int:
        """The number that is called. It is 0 while the cat is being named."""
        return self.counted[self.player]


def counts(eaten: tuple[int, ...]) -> list[Count]:
    return [
        Count(player, (*eaten[:player], number, *[0] * (len(eaten) - player - 1)))
        for player, fish in enumerate(eaten)
        for number in range(fish + 1)
    ]
