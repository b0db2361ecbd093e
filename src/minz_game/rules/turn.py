"""The only way that a game advances: `who_acts`, `legal_actions` and `apply`."""

from collections.abc import Callable
from functools import cache
from typing import Final

from minz_game.rules import events
from minz_game.rules.actions import (
    CAT_FACES,
    CIRCLE,
    DOG_FACES,
    ROLLS,
    START_ROLLS,
    Action,
    IllegalActionError,
    MoveBowl,
    MoveCat,
    MoveDog,
    Roll,
    RollForStart,
    SendCat,
)
from minz_game.rules.limits import MAX_ACTIONS
from minz_game.rules.movement import (
    Routes,
    bowl_squares,
    cat_routes,
    clearest,
    feeding_squares,
    refuges,
)
from minz_game.rules.outcome import Ending
from minz_game.rules.paths import Path
from minz_game.rules.squares import Place
from minz_game.rules.start_roll import roll_for_start
from minz_game.rules.state import Actor, GameState, Phase
from minz_game.rules.variants.choice import variant_for
from minz_game.rules.variants.variant import Applied

# A move is listed far more often than it is made, so each is built only once.
_cat_move: Final[Callable[[Place], Action]] = cache(MoveCat)
_dog_move: Final[Callable[[Place], Action]] = cache(MoveDog)
_bowl_move: Final[Callable[[Place], Action]] = cache(MoveBowl)


def who_acts(state: GameState) -> Actor:
    match state.phase:
        case Phase.OVER:
            return Actor.NOBODY
        case Phase.ROLL | Phase.ROLL_FOR_START:
            return Actor.DICE
        case Phase.MOVE_DOG:
            return variant_for(state.setup.together).dog_mover
    return Actor.SEAT


def legal_actions(state: GameState) -> tuple[Action, ...]:
    """Returns what may be done now, in a fixed order. It is empty once the game is over."""
    match state.phase:
        case Phase.ROLL:
            return _rolls(state)
        case Phase.MOVE_DOG:
            return tuple(map(_dog_move, routes(state).ends()))
        case Phase.MOVE_CAT:
            return tuple(map(_cat_move, routes(state).ends()))
        case Phase.MOVE_BOWL:
            return tuple(map(_bowl_move, bowl_squares(state)))
        case Phase.SEND_CAT:
            return tuple(map(SendCat, refuges(state)))
        case Phase.ROLL_FOR_START:
            return START_ROLLS
        case Phase.OVER:
            return ()


def apply(state: GameState, action: Action) -> Applied:
    """Returns the next state, and what happened on the way. An illegal action raises."""
    state, happened = _take(state._replace(actions_taken=state.actions_taken + 1), action)
    if state.actions_taken >= MAX_ACTIONS and not state.outcome:
        return _end_game(state, Ending.TOO_LONG, happened)
    return state, happened


def finish_early(state: GameState) -> GameState:
    """Returns the game ended where it stands, with the fish counted as they are."""
    return state if state.outcome else _end_game(state, Ending.FINISHED_EARLY, ())[0]


def routes(state: GameState) -> Routes:
    """Returns the routes of the animal that is to move now."""
    assert state.dice is not None
    if state.phase is Phase.MOVE_DOG:
        return variant_for(state.setup.together).dog_routes(state, state.dice.dog)
    assert state.dice.cat != CIRCLE
    return cat_routes(state, state.dice.cat)


def _rolls(state: GameState) -> tuple[Roll, ...]:
    given = state.setup.given
    return (given.rolls[state.rolls_made],) if given else ROLLS


def _take(state: GameState, action: Action) -> Applied:
    match state.phase, action:
        case Phase.ROLL, Roll() as dice if _is_legal_roll(state, dice):
            return _roll(state, dice)
        case Phase.MOVE_CAT, MoveCat(to=str(to)) if paths := routes(state).to(to):
            return _move_cat(state, clearest(paths, state))
        case Phase.MOVE_DOG, MoveDog(to=str(to)) if paths := routes(state).to(to):
            return _move_dog(state, clearest(paths, state))
        case Phase.MOVE_BOWL, MoveBowl(to) if to in bowl_squares(state):
            return _move_bowl(state, to)
        case Phase.SEND_CAT, SendCat(to) if to in refuges(state):
            return _send_cat(state, to)
        case Phase.ROLL_FOR_START, RollForStart(face) if action in START_ROLLS:
            return roll_for_start(state._replace(rolls_made=state.rolls_made + 1), face)
    raise IllegalActionError(f"{action!r} is not allowed now ({state.phase.name.lower()}).")


def _is_legal_roll(state: GameState, dice: Roll) -> bool:
    if state.setup.given:
        return dice in _rolls(state)
    return dice.cat in CAT_FACES and dice.dog in DOG_FACES


def _roll(state: GameState, dice: Roll) -> Applied:
    rolled = events.Rolled(dice)
    phase = Phase.MOVE_BOWL if dice.cat == CIRCLE else Phase.MOVE_CAT
    state = state._replace(dice=dice, phase=phase, rolls_made=state.rolls_made + 1)
    if phase is Phase.MOVE_BOWL or not routes(state).is_shut_in():
        return state, (rolled,)
    shut_in = (rolled, events.CatShutIn(state.player))
    if variant_for(state.setup.together).dog_follows_shut_in_cat(state.setup):
        return _dogs_turn(state._replace(phase=Phase.MOVE_DOG), shut_in)
    return _end_turn(state, shut_in)


def _move_cat(state: GameState, route: Path) -> Applied:
    player, end = state.player, route[-1]
    walked = () if end == state.cat else (events.CatWalked(player, route),)
    cats = (*state.cats[:player], end, *state.cats[player + 1 :])
    state = state._replace(cats=cats, phase=Phase.MOVE_DOG)
    if end not in feeding_squares(state):
        return _dogs_turn(state, walked)
    eaten = tuple(fish + (eater == player) for eater, fish in enumerate(state.eaten))
    state = state._replace(eaten=eaten, food=state.food - 1)
    happened = (*walked, events.Ate(player))
    if state.food:
        return _dogs_turn(state, happened)
    return _end_turn(state, happened, Ending.BOWL_EMPTY)


def _move_bowl(state: GameState, square: Place) -> Applied:
    moved = events.BowlMoved(state.bowl, square)
    return _dogs_turn(state._replace(bowl=square, phase=Phase.MOVE_DOG), (moved,))


def _dogs_turn(state: GameState, happened: events.Events) -> Applied:
    if routes(state).is_shut_in():
        return _end_turn(state, (*happened, variant_for(state.setup.together).why_dog_stays(state)))
    return state, happened


def _move_dog(state: GameState, route: Path) -> Applied:
    walked = events.DogWalked(route)
    state = state._replace(dog=route[-1])
    if state.dog not in state.cats:
        return _end_turn(state, (walked,))
    variant, caught = variant_for(state.setup.together), events.Caught(state.caught)
    state, followed = variant.catch(state)
    if state.caught:
        return state._replace(phase=Phase.SEND_CAT), (walked, caught, *followed)
    return _end_turn(state, (walked, caught, *followed), variant.ending_after_catch(state))


def _send_cat(state: GameState, refuge: Place) -> Applied:
    sent = events.CatSent(state.caught[0], state.dog, refuge)
    state = state.with_cat_on(sent.player, refuge)
    return (state, (sent,)) if state.caught else _end_turn(state, (sent,))


def _end_turn(state: GameState, happened: events.Events, ending: Ending | None = None) -> Applied:
    state = state._replace(player=(state.player + 1) % len(state.cats), phase=Phase.ROLL, dice=None)
    given = state.setup.given
    if not ending and given and state.rolls_made == len(given.rolls):
        ending = Ending.OUT_OF_ROLLS
    return _end_game(state, ending, happened) if ending else (state, happened)


def _end_game(state: GameState, ending: Ending, happened: events.Events) -> Applied:
    outcome = variant_for(state.setup.together).outcome(state, ending)
    state = state._replace(phase=Phase.OVER, dice=None, outcome=outcome)
    return state, (*happened, events.GameEnded(outcome.winners))
