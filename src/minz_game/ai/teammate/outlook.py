"""What each position is worth to a lone cat, in fish, over the turns to come.

Solving the game for every square of the bowl and every score would take a minute. So the score is
left out: a fish counts 1, and a catch has a price. And later circles are taken to choose among a
few favourite squares. Any other square is worked out when the bowl comes to it.
"""

from functools import cached_property
from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Floats
from minz_game.ai.teammate.favourites import favourite_squares
from minz_game.ai.teammate.lone_turn import LoneRules, LoneTurn, best_of
from minz_game.ai.teammate.patch import Patch
from minz_game.rules.setup import Temper
from minz_game.rules.squares import Place

CATCH_PRICE: Final = {Temper.SLEEPY: 3.0, Temper.PLAYFUL: 2.0, Temper.HUNGRY: 1.15}
"""In fish. Against hungry Bello, one fish for each side is often as good as a cat can do."""
TURNS_AHEAD: Final = 10
FURTHER_TURNS: Final = 6
"""For a square that is no favourite. A circle has usually come by then."""


class Outlook:
    """The worth of every position in a patch, against that of an average one."""

    def __init__(self, patch: Patch, rules: LoneRules, surcharge: float = 0) -> None:
        self._patch, self._rules = patch, rules
        self.price = CATCH_PRICE[rules.temper] + surcharge
        self.favourites = favourite_squares(patch)
        turns = [LoneTurn(patch, rules, bowl) for bowl in self.favourites]
        values = [self._at_the_horizon() for _ in turns]
        for _ in range(TURNS_AHEAD):
            unfed = list(map(self._answered, turns, values))
            circles = list(map(LoneTurn.as_circle, turns, unfed))
            values = [
                turn.before_the_roll(
                    ends, self._fed(ends), best_of(circles[:at] + circles[at + 1 :])
                )
                for at, (turn, ends) in enumerate(zip(turns, unfed, strict=True))
            ]
            self._gain = self._gain_of(values)
            values = [each - self._gain for each in values]
        self._circle = best_of(circles)
        self._first_guess = np.mean(values, axis=0)
        self._values = dict(zip(self.favourites, values, strict=True))

    def with_bowl(self, bowl: Place) -> Floats:
        """Returns the worths before the roll, by the cat's place and Bello's."""
        if bowl not in self._values:
            turn, values = LoneTurn(self._patch, self._rules, bowl), self._first_guess
            for _ in range(FURTHER_TURNS):
                unfed = self._answered(turn, values)
                values = turn.before_the_roll(unfed, self._fed(unfed), self._circle) - self._gain
            self._values[bowl] = values
        return self._values[bowl]

    @cached_property
    def cats_share(self) -> float:
        """The share of the fish that the cat gets in the long run. Bello gets the rest."""
        # What a dearer catch takes from the gain of a turn tells how often one happens.
        surcharge = 0.1
        catches = (self._gain - Outlook(self._patch, self._rules, surcharge)._gain) / surcharge
        fish = self._gain + self.price * catches
        return float(np.clip(fish / max(fish + catches, 1e-6), 0.01, 0.999))

    def _answered(self, turn: LoneTurn, values: Floats) -> Floats:
        afresh = values[self._patch.sofa, self._patch.rug]
        return turn.answered(values, if_caught=afresh - self.price)

    def _at_the_horizon(self) -> Floats:
        return np.zeros((self._patch.size,) * 2, np.float32)

    def _fed(self, unfed: Floats) -> Floats:
        return unfed + 1

    def _gain_of(self, values: list[Floats]) -> float:
        """Returns what one more turn adds to every position alike."""
        return float(np.mean(values))


class OneFishOutlook(Outlook):
    """For a team that wins with its next fish. A worth is the price of the catches before it."""

    def _at_the_horizon(self) -> Floats:
        # A cat that has not eaten by then must not count as safe, or it would only ever wait.
        return super()._at_the_horizon() - self.price / 2

    def _fed(self, unfed: Floats) -> Floats:
        return np.zeros_like(unfed)

    def _gain_of(self, values: list[Floats]) -> float:
        return 0.0
