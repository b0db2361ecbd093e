"""The computer's levels in Together, behind one function."""

from minz_game.ai.stepwise import play_stepwise
from minz_game.ai.teammate.sight import choose_easy, choose_medium
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import GameState
from minz_game.rules.whole_turns import Turn


def team_turn(state: GameState, level: PlayedBy, seed: int) -> Turn:
    """Returns how this level finishes the turn under way, Bello's answer included."""
    if level in (PlayedBy.EASY, PlayedBy.MEDIUM):
        return play_stepwise(state, choose_easy if level is PlayedBy.EASY else choose_medium, seed)
    # Imported here to keep numpy out of the window's process, whose launch has a budget.
    from minz_game.ai.teammate.friend import generous_turn
    from minz_game.ai.teammate.search import best_turn

    return generous_turn(state) if level is PlayedBy.FRIEND else best_turn(state)
