"""Together for one cat, solved exactly by value iteration over every position and score."""

import numpy as np

from minz_game.ai.hard.arrays import Floats
from minz_game.ai.teammate.lone_turn import LoneTurn, lone_rules
from minz_game.ai.teammate.patch import Patch
from minz_game.rules.setup import Setup
from minz_game.rules.start import food_at_start
from minz_game.rules.state import GameState

SETTLED = 2e-5


class SolvedGame:
    """The chance of a perfect cat in every position, from the set-up's first state on."""

    def __init__(self, setup: Setup) -> None:
        board = setup.board
        self._patch = patch = Patch(board, frozenset(board.cat_walkways.neighbours))
        self._turns = [LoneTurn(patch, lone_rules(setup, 0), bowl) for bowl in patch.bowl_squares]
        # The food is odd, so the first side with this many fish has won.
        self._enough = enough = food_at_start(setup) // 2 + 1
        won = np.ones((len(self._turns), patch.size, patch.size), np.float32)
        # By the cat's fish and Bello's, then by the places of the bowl, the cat and Bello.
        self._chances = {(enough, fish): won for fish in range(enough)}
        self._chances |= {(fish, enough): 0 * won for fish in range(enough)}
        for eaten in reversed(range(enough)):
            for dog_eaten in reversed(range(enough)):
                self._chances[eaten, dog_eaten] = self._solve(eaten, dog_eaten)

    def chance(self, state: GameState) -> float:
        """Returns the chance before the roll, or at the end."""
        (eaten,), patch = state.eaten, self._patch
        if max(eaten, state.dog_eaten) >= self._enough:
            return float(eaten >= self._enough)
        at = patch.bowl_squares.index(state.bowl), patch.number[state.cat], patch.number[state.dog]
        return float(self._chances[eaten, state.dog_eaten][at])

    def _solve(self, eaten: int, dog_eaten: int) -> Floats:
        after_fish = self._chances[eaten + 1, dog_eaten]
        has_won = eaten + 1 == self._enough
        fed = self._answered(after_fish, (eaten + 1, dog_eaten + (not has_won)))
        chances = (after_fish + self._chances[eaten, dog_eaten + 1]) / 2
        while True:
            unfed = self._answered(chances, (eaten, dog_eaten + 1))
            circles = np.array(list(map(LoneTurn.as_circle, self._turns, unfed)))
            second, best = np.partition(circles, -2, axis=0)[-2:]
            others = np.where(circles == best, second, best)
            new = np.array(list(map(LoneTurn.before_the_roll, self._turns, unfed, fed, others)))
            change, chances = np.abs(new - chances).max(), new
            if change < SETTLED:
                return chances

    def _answered(self, chances: Floats, score_if_caught: tuple[int, int]) -> list[Floats]:
        if_caught = self._chances[score_if_caught][:, self._patch.sofa, self._patch.rug]
        return list(map(LoneTurn.answered, self._turns, chances, if_caught))
