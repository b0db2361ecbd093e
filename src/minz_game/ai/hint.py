"""The hint: hard's choice, with a reason for each action that a picture can show."""

from collections.abc import Callable
from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

from minz_game.ai.levels import choose_turn
from minz_game.ai.prospects import catching_faces, rolls_to_food
from minz_game.ai.stepwise import options
from minz_game.rules.actions import Action
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import GameState, Phase
from minz_game.rules.turn import apply
from minz_game.rules.whole_turns import Turn


class Reason(Enum):
    FOOD = auto()
    SAFETY = auto()
    CATCH = auto()
    BLOCK = auto()
    NEARER = auto()
    """The move only gets ready for food."""


class Hint(NamedTuple):
    turn: Turn
    reasons: tuple[Reason, ...]
    """One for each action of the turn."""


def hint(state: GameState) -> Hint:
    """Hard's choice for the rest of the turn."""
    turn = choose_turn(state, PlayedBy.HARD, seed=0)
    reasons = []
    for action in turn.actions:
        reasons.append(reason_for(state, action))
        state = apply(state, action)[0]
    return Hint(turn, tuple(reasons))


def reason_for(state: GameState, action: Action) -> Reason:
    """What this action does better than the others that were open."""
    choices = options(state)
    after, player = choices[action], state.player
    if after.food < state.food:
        return Reason.FOOD
    if after.caught or state.phase is Phase.SEND_CAT:
        return Reason.CATCH

    def gain(measure: Callable[[GameState], float]) -> float:
        return measure(after) - fmean(map(measure, choices.values()))

    rivals = [other for other in range(len(state.cats)) if other != player]
    nearer = gain(lambda then: -rolls_to_food(then, player))
    delay = gain(lambda then: fmean(rolls_to_food(then, rival) for rival in rivals))
    safer = gain(lambda then: -catching_faces(then, player))
    if state.phase is Phase.MOVE_CAT:
        on_a_chair = after.cats[player] not in state.board.dog_walkways.neighbours
        return Reason.SAFETY if on_a_chair or nearer < 0 < safer else Reason.NEARER
    if state.phase is Phase.MOVE_BOWL:
        return Reason.BLOCK if nearer <= 0 < delay else Reason.NEARER
    # A dog that hinders nobody is only being kept out of harm's way.
    return Reason.BLOCK if delay > 0 else Reason.SAFETY
