"""A game is a first state and a list of actions. This is the one function that replays one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from minz_game.rules.actions import Action
from minz_game.rules.events import Events
from minz_game.rules.state import GameState
from minz_game.rules.turn import apply


class Transition(NamedTuple):
    """One action, and what it did."""

    before: GameState
    action: Action
    after: GameState
    events: Events


def take_action(state: GameState, action: Action) -> Transition:
    return Transition(state, action, *apply(state, action))


def replay(state: GameState, actions: Iterable[Action]) -> Iterator[Transition]:
    """Takes the actions in order from this state. An illegal one raises."""
    for action in actions:
        transition = take_action(state, action)
        yield transition
        state = transition.after
