"""The three computer levels, behind one function."""

from minz_game.ai import easy, hungry, medium
from minz_game.ai.prospects import only_food_matters
from minz_game.ai.stepwise import play_stepwise
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import GameState
from minz_game.rules.whole_turns import Turn, is_mid_turn


def choose_turn(state: GameState, level: PlayedBy, seed: int) -> Turn:
    """How this level finishes the turn under way. The same arguments give the same turn."""
    if level is PlayedBy.PERSON:
        raise ValueError("The computer does not choose for a person.")
    if not is_mid_turn(state):
        return Turn((), state)
    if only_food_matters(state):
        return play_stepwise(state, hungry.choose, seed)
    if level is PlayedBy.HARD:
        # Imported here to keep numpy out of the window's process, whose launch has a budget.
        from minz_game.ai.hard.search import best_turn

        return best_turn(state)
    return play_stepwise(state, easy.choose if level is PlayedBy.EASY else medium.choose, seed)
