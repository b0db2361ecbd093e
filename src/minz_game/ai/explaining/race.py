"""The reasons for a move in the race."""

from collections.abc import Iterator, Sequence

from minz_game.ai.explaining.measures import Measure, has_climbed, largest_gain, stands_out
from minz_game.ai.prospects import catching_faces, has_eaten
from minz_game.ai.reasons import Reason, Why
from minz_game.ai.stepwise import options
from minz_game.rules.actions import Action, MoveDog
from minz_game.rules.state import GameState, Phase
from minz_game.rules.whole_turns import Turn


def reason_among(state: GameState, action: Action) -> Reason | None:
    """Returns what speaks for this move, against the others that are open now."""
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
        # Nothing can be counted for a rival who is yet to be sent to a refuge.
        measures = [measure for measure in measures if measure.player == mover]
    counted = (stands_out(measure, state, after, others) for measure in measures)
    reason = next(filter(None, counted), None)
    if state.phase is Phase.MOVE_CAT and not (reason and reason.why is Why.FEEDS):
        is_in_danger = any(catching_faces(other, mover) for other in others)
        if is_in_danger and has_climbed(after, mover):
            return Reason(Why.CLIMBS, mover)
    return reason


def reason_over(state: GameState, better: Turn, played: Turn) -> Reason | None:
    """Returns what one way to finish this turn has over another."""
    if has_eaten(state, better.end) and not has_eaten(state, played.end):
        return Reason(Why.EATS, state.player)
    if better.end.outcome or played.end.outcome:
        return None
    if missed := sorted(_caught(state, better) - _caught(state, played)):
        return Reason(Why.CATCHES, _best_fed(state, missed))
    return largest_gain(_measures_of_turn(state), better.end, played.end)


def _measures_of_move(state: GameState) -> list[Measure]:
    """Returns what to count, plainest first. Bello's reach counts only once he has moved."""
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
    """Returns the other players, those with the most fish first."""
    rivals = (player for player in range(len(state.cats)) if player != state.player)
    return sorted(rivals, key=lambda rival: -state.eaten[rival])


def _best_fed(state: GameState, players: Sequence[int]) -> int:
    return max(players, key=state.eaten.__getitem__)


def _caught(state: GameState, turn: Turn) -> set[int]:
    ends = {action.to for action in turn.actions if isinstance(action, MoveDog)}
    return {rival for rival in _rivals(state) if state.cats[rival] in ends}
