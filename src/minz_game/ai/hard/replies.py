"""One turn of looking ahead: the best reply to each of the 36 rolls."""

from collections.abc import Callable

import numpy as np

from minz_game.ai.hard.arrays import Floats, Ints
from minz_game.ai.hard.choices import Choices
from minz_game.ai.hard.evaluator import shares, tie_break
from minz_game.ai.hard.network import Network
from minz_game.ai.hard.positions import Positions
from minz_game.rules.setup import Setup
from minz_game.rules.variants.race import goes_on


class Replies:
    """Finds the next player's best turns.

    Positions that differ only in the dog have most replies in common, so they share the work.
    """

    def __init__(self, network: Network, setup: Setup, bowls: int) -> None:
        self.cats_seen = 0
        self.bowls_seen: set[int] = set()
        self._network, self._setup, self._bowls = network, setup, bowls
        self._known: dict[bytes, tuple[Ints, Floats]] = {}

    def after_each_roll(self, position: Positions, player: int) -> Floats:
        """Returns the shares after this player's best turn, by cat face, dog face and seat."""
        choices = Choices(self._setup, position, player, self._bowls)
        rows, columns = choices.legal.nonzero()
        keys, first, cells = np.unique(
            choices.keys()[rows, columns], return_index=True, return_inverse=True
        )
        found = self._rate(
            position, player, keys, lambda new: choices.ends(rows[first[new]], columns[first[new]])
        )
        grid = np.zeros((*choices.legal.shape, found.shape[1]), np.float32)
        grid[rows, columns] = found[cells]
        return grid[choices.best_for_each_roll(grid[..., -1])][..., :-1]

    def expected(self, position: Positions, player: int) -> Floats:
        """Returns everyone's share when this player is about to roll, seen one turn ahead."""
        if not goes_on(position.food[0]):
            finished: Floats = shares(self._network, self._setup, position, player)[0]
            return finished
        mean: Floats = self.after_each_roll(position, player).mean(axis=(0, 1))
        return mean

    def _rate(
        self, position: Positions, player: int, keys: Ints, ends_at: Callable[[Ints], Positions]
    ) -> Floats:
        """Returns a row for each end: every seat's share, and then its worth to the mover."""
        players = len(self._setup.seats)
        rated = np.empty((len(keys), players + 1), np.float32)
        family = np.hstack([position.cats[0], position.eaten[0], position.bowl]).tobytes()
        known_keys, known = self._known.get(family, (keys[:0], rated[:0]))
        _, old, known_at = np.intersect1d(keys, known_keys, assume_unique=True, return_indices=True)
        rated[old] = known[known_at]
        if len(new := np.delete(np.arange(len(keys)), old)):
            ends = ends_at(new)
            rated[new, :-1] = shares(self._network, self._setup, ends, (player + 1) % players)
            rated[new, -1] = rated[new, player] + tie_break(self._setup, position, ends, player)
            self._known[family] = np.append(known_keys, keys[new]), np.vstack([known, rated[new]])
            self.cats_seen += ends.cats.size
            self.bowls_seen.update(ends.bowl.tolist())
        return rated
