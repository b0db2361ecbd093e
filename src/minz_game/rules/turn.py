"""The only way that a game advances: `legal_actions` and `apply`."""

from typing import TypeVar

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
    dog_routes,
    feeding_squares,
)
from minz_game.rules.paths import Path
from minz_game.rules.squares import ARMCHAIR, SOFA, Place
from minz_game.rules.start_roll import roll_for_start
from minz_game.rules.state import GameState, Phase

Outcome = tuple[GameState, events.Events]
T = TypeVar("T")


def legal_actions(state: GameState) -> tuple[Action, ...]:
    """What the mover may do now, in a fixed order. Empty once the game is over."""
    match state.phase:
        case Phase.ROLL:
            return ROLLS
        case Phase.MOVE_CAT:
            return tuple(map(MoveCat, routes(state).ends()))
        case Phase.MOVE_DOG:
            return tuple(map(MoveDog, routes(state).ends()))
        case Phase.MOVE_BOWL:
            return tuple(map(MoveBowl, bowl_squares(state)))
        case Phase.SEND_CAT:
            return SendCat(SOFA), SendCat(ARMCHAIR)
        case Phase.ROLL_FOR_START:
            return START_ROLLS
        case Phase.OVER:
            return ()


def apply(state: GameState, action: Action) -> Outcome:
    """The next state, and what happened on the way. An illegal action raises."""
    state, happened = _take(state._replace(actions_taken=state.actions_taken + 1), action)
    if state.actions_taken >= MAX_ACTIONS and state.phase is not Phase.OVER:
        return count_the_food(state, happened)
    return state, happened


def routes(state: GameState) -> Routes:
    """The routes of the animal that is to move now."""
    assert state.dice is not None
    if state.phase is Phase.MOVE_DOG:
        return dog_routes(state, state.dice.dog)
    assert state.dice.cat != CIRCLE
    return cat_routes(state, state.dice.cat)


def count_the_food(state: GameState, happened: events.Events = ()) -> Outcome:
    """Ends the game here. Whoever ate most wins."""
    state = state._replace(phase=Phase.OVER, dice=None)
    return state, (*happened, events.GameEnded(state.winners))


def _take(state: GameState, action: Action) -> Outcome:
    match state.phase, action:
        case Phase.ROLL, Roll(cat, dog) as dice if cat in CAT_FACES and dog in DOG_FACES:
            return _roll(state, dice)
        case Phase.MOVE_CAT, MoveCat(str(to)) if paths := routes(state).to(to):
            return _move_cat(state, clearest(paths, state))
        case Phase.MOVE_DOG, MoveDog(str(to)) if paths := routes(state).to(to):
            return _move_dog(state, clearest(paths, state))
        case Phase.MOVE_BOWL, MoveBowl(to) if to in bowl_squares(state):
            return _move_bowl(state, to)
        case Phase.SEND_CAT, SendCat(to) if to in (SOFA, ARMCHAIR):
            return _send_cat(state, to)
        case Phase.ROLL_FOR_START, RollForStart(face) if face in DOG_FACES:
            return roll_for_start(state, face)
    raise IllegalActionError(f"{action!r} is not allowed now ({state.phase.name.lower()}).")


def _roll(state: GameState, dice: Roll) -> Outcome:
    rolled = events.Rolled(dice)
    if dice.cat == CIRCLE:
        return state._replace(dice=dice, phase=Phase.MOVE_BOWL), (rolled,)
    state = state._replace(dice=dice, phase=Phase.MOVE_CAT)
    if not routes(state).is_shut_in():
        return state, (rolled,)
    shut_in = (rolled, events.CatShutIn(state.player))
    if state.setup.house_rules.dog_always_moves:
        return _dogs_turn(state._replace(phase=Phase.MOVE_DOG), shut_in)
    return _end_turn(state), shut_in


def _move_cat(state: GameState, route: Path) -> Outcome:
    player, end = state.player, route[-1]
    walked = () if end == state.cat else (events.CatWalked(player, route),)
    state = state._replace(cats=_with(state.cats, player, end), phase=Phase.MOVE_DOG)
    if end not in feeding_squares(state):
        return _dogs_turn(state, walked)
    eaten = _with(state.eaten, player, state.eaten[player] + 1)
    state = state._replace(eaten=eaten, food=state.food - 1)
    if state.food:
        return _dogs_turn(state, (*walked, events.Ate(player)))
    return count_the_food(_end_turn(state), (*walked, events.Ate(player)))


def _move_bowl(state: GameState, square: Place) -> Outcome:
    moved = events.BowlMoved(state.bowl, square)
    return _dogs_turn(state._replace(bowl=square, phase=Phase.MOVE_DOG), (moved,))


def _dogs_turn(state: GameState, happened: events.Events) -> Outcome:
    if routes(state).is_shut_in():
        return _end_turn(state), (*happened, events.DogShutIn())
    return state, happened


def _move_dog(state: GameState, route: Path) -> Outcome:
    walked = events.DogWalked(route)
    state = state._replace(dog=route[-1])
    if state.dog in state.cats:
        return state._replace(phase=Phase.SEND_CAT), (walked, events.Caught(state.caught))
    return _end_turn(state), (walked,)


def _send_cat(state: GameState, refuge: Place) -> Outcome:
    player = state.caught[0]
    state = state._replace(cats=_with(state.cats, player, refuge))
    return state if state.caught else _end_turn(state), (events.CatSent(player, state.dog, refuge),)


def _end_turn(state: GameState) -> GameState:
    return state._replace(player=(state.player + 1) % len(state.cats), phase=Phase.ROLL, dice=None)


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
