"""Counting the fish at the end: one pile after another, and each of its fish, one by one."""

from typing import NamedTuple

from minz_game.rules.state import GameState


class Pile(NamedTuple):
    """Fish that are counted together: one cat's, the team's or Bello's."""

    players: tuple[int, ...]
    """Whose cats ate them. It is empty for Bello's."""
    fish: int


class Count(NamedTuple):
    """One moment of the counting."""

    pile: int
    """Which of the piles is being counted."""
    number: int
    """The number that is called. It is 0 while the pile's owner is being named."""


def piles_of(end: GameState) -> list[Pile]:
    """Returns a pile for each cat of a race, or the team's and then Bello's."""
    if end.setup.together:
        return [Pile(tuple(range(len(end.eaten))), sum(end.eaten)), Pile((), end.dog_eaten)]
    return [Pile((player,), fish) for player, fish in enumerate(end.eaten)]


def counts(piles: list[Pile]) -> list[Count]:
    return [
        Count(index, number) for index, pile in enumerate(piles) for number in range(pile.fish + 1)
    ]
