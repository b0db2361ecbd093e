"""Playing a turn as people do: one piece at a time, with no plan for the next."""

from collections.abc import Callable
from random import Random

from minz_game.rules.actions import Action
from minz_game.rules.state import GameState
from minz_game.rules.turn import apply, legal_actions
from minz_game.rules.whole_turns import Turn, is_mid_turn

Options = dict[Action, GameState]
"""Each legal action, with the state that it leads to."""

Chooser = Callable[[GameState, Options, Random], Action]


def options(state: GameState) -> Options:
    return {action: apply(state, action)[0] for action in legal_actions(state)}


def play_stepwise(state: GameState, choose: Chooser, seed: int) -> Turn:
    """Finishes the turn by asking `choose` for one action after another."""
    actions = []
    while is_mid_turn(state):
        # Seeded afresh for each action, so a turn taken up halfway ends the same way.
        chance = Random(f"computer {seed} {state.actions_taken} {state.position}")
        choices = options(state)
        actions.append(choose(state, choices, chance))
        state = choices[actions[-1]]
    return Turn(tuple(actions), state)


def best(choices: Options, worth: Callable[[GameState], float], chance: Random) -> Action:
    """Returns the action whose state is worth most. Chance settles a tie."""
    worths = {action: worth(after) for action, after in choices.items()}
    most = max(worths.values())
    return chance.choice([action for action in choices if worths[action] == most])
