"""The reasons for a move in Together. Each is counted once Bello has made his answer."""

from minz_game.ai.explaining.measures import Measure, has_climbed, largest_gain, stands_out
from minz_game.ai.prospects import has_eaten
from minz_game.ai.reasons import Reason, Why
from minz_game.ai.teammate.sight import is_caught
from minz_game.rules.actions import Action
from minz_game.rules.state import GameState, Phase
from minz_game.rules.whole_turns import Turn, turns


def reason_among(state: GameState, action: Action) -> Reason | None:
    """Returns what speaks for this move, against the others that are open now."""
    ends = {turn.actions[0]: turn.end for turn in turns(state)}
    end, mover = ends.pop(action), state.player
    others = list(ends.values())
    if has_eaten(state, end):
        return Reason(Why.TRADES if is_caught(state, end) else Why.EATS, mover)
    if not others:
        return Reason(Why.ONLY_MOVE, mover)
    dangers = [other for other in others if is_caught(state, other)]
    if is_caught(state, end):
        return Reason(Why.NO_ESCAPE, mover) if dangers == others else None
    meals = [other for other in others if has_eaten(state, other)]
    if meals and all(meal in dangers for meal in meals):
        return Reason(Why.AVOIDS_BAIT, mover)
    if dangers:
        return Reason(_escape(state, end), mover)
    counted = (stands_out(measure, state, end, others) for measure in _measures(state))
    if reason := next(filter(None, counted), None):
        return reason
    shelter = _shelter(state, end)
    return Reason(shelter, mover) if shelter else None


def reason_over(state: GameState, better: Turn, played: Turn) -> Reason | None:
    """Returns what one way to finish this turn has over another."""
    mover = state.player
    if is_caught(state, played.end) and not is_caught(state, better.end):
        return Reason(Why.ESCAPES, mover)
    if has_eaten(state, better.end) and not has_eaten(state, played.end):
        return Reason(Why.EATS, mover)
    if better.end.outcome or played.end.outcome or is_caught(state, better.end):
        return None
    if (shelter := _shelter(state, better.end)) and not _shelter(state, played.end):
        return Reason(shelter, mover)
    return largest_gain(_measures(state), better.end, played.end)


def _escape(state: GameState, end: GameState) -> Why:
    """Returns how the cat gets away, where another move would get it caught."""
    if state.phase is Phase.MOVE_BOWL:
        return Why.BLOCKS_DOG
    return _shelter(state, end) or Why.ESCAPES


def _shelter(state: GameState, end: GameState) -> Why | None:
    """Returns why the cat is safe where it has walked to, if it is."""
    if state.phase is Phase.MOVE_BOWL:
        return None
    if has_climbed(end, state.player):
        return Why.CLIMBS
    return Why.HUDDLES if len(end.cats_on(end.cats[state.player])) > 1 else None


def _measures(state: GameState) -> list[Measure]:
    """Returns what to count, plainest first."""
    return [Measure(Why.FEEDS, state.player), Measure(Why.NEARER, state.player)]
