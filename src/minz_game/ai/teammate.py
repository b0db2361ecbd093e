"""How a computer plays Together: it looks at Bello's answer to each of its moves."""

from minz_game.ai.prospects import rolls_to_food
from minz_game.rules.state import GameState
from minz_game.rules.whole_turns import Turn, turns


def team_turn(state: GameState) -> Turn:
    """Returns the turn that leaves the team farthest ahead of Bello, and then nearest to food."""

    def worth(turn: Turn) -> tuple[int, float]:
        end = turn.end
        return sum(end.eaten) - 2 * end.dog_eaten, -rolls_to_food(end, state.player)

    return max(turns(state), key=worth)
