"""Friend in Together: it plays as hard does, but leaves a fish to a small child."""

from typing import Final

from minz_game.ai.prospects import feeding_faces, has_eaten
from minz_game.ai.teammate.judgement import Judge
from minz_game.ai.teammate.search import ranked_turns
from minz_game.ai.teammate.sight import is_caught
from minz_game.rules.state import GameState
from minz_game.rules.whole_turns import Turn

MOST_GIVEN_UP: Final = 0.05
"""How much of the team's chance one fish for a child may cost."""
CHILDS_LEAD: Final = 2
"""Friend eats again once the child is so many fish ahead, or it would be no team-mate."""


def generous_turn(state: GameState) -> Turn:
    """Returns hard's turn, unless that takes a fish which can safely be left to a small child."""
    best, *others = ranked_turns(state)
    children = [
        player
        for player, seat in enumerate(state.setup.seats)
        if seat.is_small_child
        and (state.food == 1 or state.eaten[player] < state.eaten[state.player] + CHILDS_LEAD)
    ]
    if not has_eaten(state, best.end):
        return best
    for turn in others:
        if _leaves_the_fish(state, turn.end, children):
            judge = Judge(state)
            return (
                turn if judge.chance(best.end) - judge.chance(turn.end) <= MOST_GIVEN_UP else best
            )
    return best


def _leaves_the_fish(state: GameState, end: GameState, children: list[int]) -> bool:
    """Returns whether nobody has eaten, and one of the children can with its next roll."""
    if has_eaten(state, end) or is_caught(state, end):
        return False
    return any(feeding_faces(end, child) for child in children)
