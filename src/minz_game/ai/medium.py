"""The medium level: an adult who weighs food, the dog and the leader by rule of thumb."""

from random import Random
from typing import Final

from minz_game.ai.prospects import catching_faces, rolls_to_food
from minz_game.ai.stepwise import Options, best
from minz_game.rules.actions import Action
from minz_game.rules.movement import refuges
from minz_game.rules.state import GameState, Phase

# Everything is weighed in rolls of the die.
ROLLS_PER_PIECE: Final = 5.0
ROLLS_PER_CATCHING_FACE: Final = 0.25
# A rival counts this many times more for each piece that it has eaten.
LEADER_BIAS: Final = 1.5


def choose(state: GameState, choices: Options, chance: Random) -> Action:
    player = state.player
    if state.phase is Phase.MOVE_CAT:
        # The dog has yet to move, so where it stands now says little about the danger.
        return best(choices, lambda after: _own_outlook(after, player), chance)
    return best(choices, lambda after: _outlook(after, player), chance)


def _own_outlook(state: GameState, player: int) -> float:
    return state.eaten[player] * ROLLS_PER_PIECE - rolls_to_food(state, player)


def _outlook(state: GameState, player: int) -> float:
    rivals = [other for other in range(len(state.cats)) if other != player]
    most = max(state.eaten[rival] for rival in rivals)
    weights = {rival: LEADER_BIAS ** (state.eaten[rival] - most) for rival in rivals}
    delay = sum(weight * _wait(state, rival) for rival, weight in weights.items())
    danger = catching_faces(state, player) * ROLLS_PER_CATCHING_FACE
    return _own_outlook(state, player) - danger + delay / sum(weights.values())


def _wait(state: GameState, rival: int) -> float:
    """Returns the rival's rolls to food. A caught cat counts as sent to its worst refuge."""
    if rival not in state.caught:
        return rolls_to_food(state, rival)
    return max(rolls_to_food(state.with_cat_on(rival, place), rival) for place in refuges(state))
