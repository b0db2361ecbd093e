"""How easy, medium and hard play once their result is settled: for food, and catching nobody."""

from random import Random

from minz_game.ai.prospects import has_eaten, rolls_to_food
from minz_game.ai.stepwise import Options, best
from minz_game.rules.actions import Action
from minz_game.rules.state import GameState


def choose(state: GameState, choices: Options, chance: Random) -> Action:
    fed = {action: after for action, after in choices.items() if has_eaten(state, after)}
    peaceful = {action: after for action, after in choices.items() if not after.caught}
    return best(
        fed or peaceful or choices, lambda after: -rolls_to_food(after, state.player), chance
    )
