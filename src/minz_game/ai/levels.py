"""The computer's levels, behind one function."""

from collections.abc import Sequence
from typing import Final

from minz_game.ai import easy, hungry, medium
from minz_game.ai.friend.memory import ACTIONS_RECALLED, memory_of
from minz_game.ai.stepwise import play_stepwise
from minz_game.ai.teammate.levels import team_turn
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import GameState
from minz_game.rules.variants.race import is_settled_for
from minz_game.rules.whole_turns import Turn, is_mid_turn

REMEMBERED: Final = ACTIONS_RECALLED + 10
"""No level looks at more of the earlier states than so many. No turn has ten actions."""


def choose_turn(
    state: GameState, level: PlayedBy, seed: int, earlier: Sequence[GameState] = ()
) -> Turn:
    """Returns how this level finishes the turn under way. The same arguments give the same turn.

    Only friend looks at the earlier states of the game, which come in order.
    """
    if level is PlayedBy.PERSON:
        raise ValueError("The computer does not choose for a person.")
    if not is_mid_turn(state):
        return Turn((), state)
    if state.setup.together:
        return team_turn(state, level, seed)
    if level is not PlayedBy.FRIEND and is_settled_for(state, state.player):
        return play_stepwise(state, hungry.choose, seed)
    if level in (PlayedBy.EASY, PlayedBy.MEDIUM):
        return play_stepwise(state, easy.choose if level is PlayedBy.EASY else medium.choose, seed)
    # Imported here to keep numpy out of the window's process, whose launch has a budget.
    from minz_game.ai.hard.search import best_turn  # isort: skip (it sets numpy's threads)
    from minz_game.ai.friend.choice import friendly_turn

    if level is PlayedBy.HARD:
        return best_turn(state)
    return friendly_turn(state, memory_of([*earlier[-REMEMBERED:], state]))
