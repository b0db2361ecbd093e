"""What can be counted for a cat on the board, and when a count speaks for a move."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from minz_game.ai.prospects import CAT_STEPS, catching_faces, feeding_faces, steps_to_bowl
from minz_game.ai.reasons import Reason, Why
from minz_game.rules.movement import cat_routes
from minz_game.rules.state import GameState

# One step more or less is no reason to prefer a whole turn.
TELLING_STEPS: Final = 2


class Measure(NamedTuple):
    """One thing to count for one player's cat."""

    why: Why
    player: int

    def count_in(self, state: GameState) -> int:
        if self.why is Why.SAFER:
            return catching_faces(state, self.player)
        if self.why is Why.SHUTS_IN:
            theirs = state._replace(player=self.player)
            return sum(cat_routes(theirs, steps).is_shut_in() for steps in CAT_STEPS)
        return (steps_to_bowl if self.is_in_steps else feeding_faces)(state, self.player)

    def gain(self, count: int, over: int) -> int:
        """Returns how much better `count` is for the mover than `over`."""
        return count - over if self.why in (Why.FEEDS, Why.SHUTS_IN, Why.FARTHER) else over - count

    @property
    def is_in_steps(self) -> bool:
        return self.why in (Why.NEARER, Why.FARTHER)


def stands_out(
    measure: Measure, before: GameState, after: GameState, others: Sequence[GameState]
) -> Reason | None:
    """Returns the count if no other move beats it, half do worse, and it is no worse than now."""
    count = measure.count_in(after)
    progress = measure.gain(count, measure.count_in(before))
    # A rival is hindered only by what this move changes.
    if progress < (0 if measure.player == before.player else 1):
        return None
    counts = [measure.count_in(other) for other in others]
    gains = [measure.gain(count, other) for other in counts]
    if min(gains) < 0 or 2 * gains.count(0) > len(gains):
        return None
    return Reason(*measure, count, (min(counts), max(counts)))


def largest_gain(
    measures: Iterable[Measure], better: GameState, played: GameState
) -> Reason | None:
    """Returns the count that `better` improves most. A gain in faces comes before one in steps."""
    gains = {}
    for measure in measures:
        count, instead = measure.count_in(better), measure.count_in(played)
        if (gain := measure.gain(count, instead)) >= (TELLING_STEPS if measure.is_in_steps else 1):
            gains[Reason(*measure, count, (instead, instead))] = not measure.is_in_steps, gain
    return max(gains, key=gains.__getitem__, default=None)


def has_climbed(state: GameState, player: int) -> bool:
    """Returns whether the player's cat is up on a chair, the armchair or the sofa."""
    return state.cats[player] not in state.board.dog_walkways.neighbours
