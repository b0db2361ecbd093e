"""Why a move is good, in terms that anyone can count out on the board.

Every number is counted as the pieces stand once the move is made. No reason is given that is not
plainly true: the computer's taste is often finer than any of these.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Final, NamedTuple

from minz_game.ai.prospects import (
    CAT_STEPS,
    catching_faces,
    feeding_faces,
    has_eaten,
    steps_to_bowl,
)
from minz_game.ai.stepwise import options
from minz_game.rules.actions import Action, MoveDog
from minz_game.rules.movement import cat_routes
from minz_game.rules.state import GameState, Phase
from minz_game.rules.whole_turns import Turn

EQUAL_WITHIN: Final = 0.005
"""Moves whose shares of the win differ by no more than this are about equal."""
# One step more or less is no reason to prefer a whole turn.
TELLING_STEPS: Final = 2


class Why(Enum):
    EATS = auto()
    CATCHES = auto()
    CLIMBS = auto()
    """The cat ends on a chair or the armchair."""
    SAFER = auto()
    """Fewer faces of the dog die reach the mover's cat."""
    FEEDS = auto()
    """More faces of the cat die let it eat."""
    HINDERS = auto()
    """Fewer faces let a rival's cat eat."""
    SHUTS_IN = auto()
    """More faces leave a rival's cat with no move."""
    NEARER = auto()
    """The mover's cat is fewer steps from the bowl."""
    FARTHER = auto()
    """A rival's cat is more steps from it."""
    ONLY_MOVE = auto()
    ALL_EQUAL = auto()
    SOME_EQUAL = auto()
    """So many other moves are about as good."""


class Reason(NamedTuple):
    why: Why
    player: int
    """Whose cat it is about."""
    number: int = 0
    instead: tuple[int, int] | None = None
    """The least and the most that the number would be after the moves that it is compared with."""


class Measure(NamedTuple):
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
        """By how much the mover would rather have the one count than the other."""
        return count - over if self.why in (Why.FEEDS, Why.SHUTS_IN, Why.FARTHER) else over - count

    @property
    def is_in_steps(self) -> bool:
        return self.why in (Why.NEARER, Why.FARTHER)


def reason_among(state: GameState, action: Action) -> Reason | None:
    """What speaks for this move, against the others that are open now."""
    choices = options(state)
    after, mover = choices.pop(action), state.player
    if has_eaten(state, after):
        return Reason(Why.EATS, mover)
    if state.phase is Phase.MOVE_DOG and after.caught:
        return Reason(Why.CATCHES, _best_fed(state, after.caught))
    if not choices:
        return Reason(Why.ONLY_MOVE, mover)
    others = list(choices.values())
    measures = _measures_of_move(state)
    if state.phase is Phase.MOVE_DOG and any(other.caught for other in others):
        # Nothing can be counted for a rival who is yet to be sent home.
        measures = [measure for measure in measures if measure.player == mover]
    counted = (_stands_out(measure, state, after, others) for measure in measures)
    reason = next(filter(None, counted), None)
    if state.phase is Phase.MOVE_CAT and not (reason and reason.why is Why.FEEDS):
        is_in_danger = any(catching_faces(other, mover) for other in others)
        if is_in_danger and after.cats[mover] not in state.board.dog_walkways.neighbours:
            return Reason(Why.CLIMBS, mover)
    return reason


def reason_over(state: GameState, better: Turn, played: Turn) -> Reason | None:
    """What one way to finish this turn has over another."""
    if has_eaten(state, better.end) and not has_eaten(state, played.end):
        return Reason(Why.EATS, state.player)
    if better.end.outcome or played.end.outcome:
        return None
    if missed := sorted(_caught(state, better) - _caught(state, played)):
        return Reason(Why.CATCHES, _best_fed(state, missed))
    gains = {}
    for measure in _measures_of_turn(state):
        count, instead = measure.count_in(better.end), measure.count_in(played.end)
        if (gain := measure.gain(count, instead)) >= (TELLING_STEPS if measure.is_in_steps else 1):
            gains[Reason(*measure, count, (instead, instead))] = not measure.is_in_steps, gain
    return max(gains, key=gains.__getitem__, default=None)


def _stands_out(
    measure: Measure, before: GameState, after: GameState, others: Sequence[GameState]
) -> Reason | None:
    """No other move does better, half of them do worse, and it is no step backwards."""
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


def _measures_of_move(state: GameState) -> list[Measure]:
    """The plainest first. Bello's reach counts only once he has made his move."""
    mover = state.player
    hinders = [
        Measure(why, rival) for why in (Why.SHUTS_IN, Why.HINDERS) for rival in _rivals(state)
    ]
    match state.phase:
        case Phase.MOVE_CAT:
            return [Measure(Why.FEEDS, mover), Measure(Why.NEARER, mover)]
        case Phase.MOVE_BOWL:
            return [Measure(Why.FEEDS, mover), *hinders]
        case Phase.MOVE_DOG:
            return [Measure(Why.SAFER, mover), *hinders, Measure(Why.FEEDS, mover)]
    return [Measure(Why.FARTHER, state.caught[0])]


def _measures_of_turn(state: GameState) -> Iterator[Measure]:
    yield from (Measure(why, state.player) for why in (Why.SAFER, Why.FEEDS, Why.NEARER))
    for rival in _rivals(state):
        yield from (Measure(why, rival) for why in (Why.SHUTS_IN, Why.HINDERS, Why.FARTHER))


def _rivals(state: GameState) -> list[int]:
    """The best fed first."""
    rivals = (player for player in range(len(state.cats)) if player != state.player)
    return sorted(rivals, key=lambda rival: -state.eaten[rival])


def _best_fed(state: GameState, players: Sequence[int]) -> int:
    return max(players, key=state.eaten.__getitem__)


def _caught(state: GameState, turn: Turn) -> set[int]:
    ends = {action.to for action in turn.actions if isinstance(action, MoveDog)}
    return {rival for rival in _rivals(state) if state.cats[rival] in ends}
