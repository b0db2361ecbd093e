"""The easy level: a child who knows the rules, looks at its own cat, and is not spiteful."""

from random import Random
from typing import Final

from minz_game.ai.prospects import has_eaten, steps_to_bowl
from minz_game.ai.stepwise import Options, best
from minz_game.rules.actions import Action
from minz_game.rules.state import GameState, Phase

SEES_FOOD: Final = 0.8
SEES_CATCH: Final = 0.4
# A child counts roughly: a square this much further from the bowl looks as good as the nearest.
MISCOUNT: Final = 2


def choose(state: GameState, choices: Options, chance: Random) -> Action:
    match state.phase:
        case Phase.MOVE_CAT:
            return _move_cat(state, choices, chance)
        case Phase.MOVE_BOWL:
            # Right beside its own cat, whoever else is near, though that feeds no cat.
            return best(choices, lambda after: -steps_to_bowl(after, state.player), chance)
        case Phase.MOVE_DOG:
            return _move_dog(state, choices, chance)
        case _:
            return chance.choice(list(choices))


def _move_cat(state: GameState, choices: Options, chance: Random) -> Action:
    fed = [action for action, after in choices.items() if has_eaten(state, after)]
    if fed and chance.random() < SEES_FOOD:
        return chance.choice(fed)
    steps = {action: steps_to_bowl(after, state.player) for action, after in choices.items()}
    near_enough = min(steps.values()) + MISCOUNT
    return chance.choice([action for action in choices if steps[action] <= near_enough])


def _move_dog(state: GameState, choices: Options, chance: Random) -> Action:
    """Catches now and then, but never by choice a cat that has eaten less than its own."""
    own = state.eaten[state.player]
    strolls = [action for action, after in choices.items() if not after.caught]
    fair_catches = [
        action
        for action, after in choices.items()
        if after.caught and all(state.eaten[player] >= own for player in after.caught)
    ]
    if fair_catches and chance.random() < SEES_CATCH:
        return chance.choice(fair_catches)
    return chance.choice(strolls or list(choices))
