"""How good a position of Together is for the team: its worth in fish, and its chance."""

from functools import lru_cache
from math import exp, log
from statistics import fmean
from typing import Final

from minz_game.ai.teammate.lone_turn import LoneRules, lone_rules
from minz_game.ai.teammate.outlook import OneFishOutlook, Outlook
from minz_game.ai.teammate.patch import Patch, patch_around
from minz_game.rules.state import GameState, Phase
from minz_game.rules.variants.together import fish_to_win

STEP_PRICE: Final = 0.1
"""In fish, for each step to the bowl of a cat that has no patch in common with it."""
DOG_STAYS: Final = 0.3
"""How much Bello's square counts for a cat that moves later, after he has chased others."""
# These four are fitted to hard's games in four rooms. The first three are in log odds.
PER_TEAM_SIZE: Final = 0.18
"""What a cat's odds for a fish gain with the logarithm of the team's size."""
PER_PROMISE: Final = 0.7
WINNING_FISH: Final = 0.6
"""The fish that wins is easier to get, as the cat need not escape afterwards."""
FADING: Final = 0.66
"""How much of a position's promise is left after each fish."""


class Judge:
    """Judges the ways in which one turn can end, by adding up a lone cat's outlook for each cat."""

    def __init__(self, state: GameState, wins_with_one_fish: bool = False) -> None:
        """Prepares the outlooks. With `wins_with_one_fish`, only `worth` may be asked."""
        self.patch = patch_around(state.board, state.bowl)
        if state.phase is Phase.MOVE_BOWL or not self.patch.holds(state.cat):
            self.patch = patch_around(state.board, state.cat)
        kind = OneFishOutlook if wins_with_one_fish else Outlook
        self.outlooks = [
            _outlook(kind, self.patch, lone_rules(state.setup, player))
            for player in range(len(state.cats))
        ]

    def worth(self, state: GameState) -> float:
        """Returns the team's lead over Bello in fish, with what the position promises."""
        lead = sum(state.eaten) - self.outlooks[0].price * state.dog_eaten
        return lead if state.outcome else lead + self._promise(state)

    def chance(self, state: GameState) -> float:
        """Returns the team's chance of winning, if the fish go one by one to it or to Bello."""
        if state.outcome:
            return state.outcome.shares[0]
        cats, needed = len(state.cats), fish_to_win(state)
        if not 0 < needed <= state.food:
            return float(needed == 0)
        share = fmean(outlook.cats_share for outlook in self.outlooks)
        usual = log(share / (1 - share)) + PER_TEAM_SIZE * log(cats)
        extra = PER_PROMISE * self._promise(state) / cats
        # The chance of each number of fish eaten so far. The last entry is a win.
        eaten = [1.0] + [0.0] * needed
        for fish in range(state.food):
            for count in reversed(range(needed)):
                log_odds = usual + extra * FADING**fish + WINNING_FISH * (count == needed - 1)
                gained = eaten[count] / (1 + exp(-log_odds))
                eaten[count], eaten[count + 1] = eaten[count] - gained, eaten[count + 1] + gained
        return min(eaten[needed], 1.0)

    def _promise(self, state: GameState) -> float:
        """Returns how many fish better than an average position this one is, before the roll."""
        return sum(self._promise_for(state, player) for player in range(len(state.cats)))

    def _promise_for(self, state: GameState, player: int) -> float:
        patch, cat = self.patch, state.cats[player]
        by_dog = self.outlooks[player].with_bowl(state.bowl)[patch.cat_at(cat)]
        promise = float(by_dog[patch.dog_at(state.dog)])
        if player != state.player:
            promise = DOG_STAYS * promise + (1 - DOG_STAYS) * float(by_dog.mean())
        if patch.holds(cat) and patch.holds(state.bowl):
            return promise
        return promise - STEP_PRICE * state.board.steps_from(cat)[state.bowl]


@lru_cache(maxsize=6)
def _outlook(kind: type[Outlook], patch: Patch, rules: LoneRules) -> Outlook:
    return kind(patch, rules)
