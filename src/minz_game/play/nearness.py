"""How far places are from each other, for a cat in an empty room."""

from minz_game.rules.board import Board
from minz_game.rules.squares import ARMCHAIR, SOFA, Place
from minz_game.rules.state import GameState


def steps_from(board: Board, start: Place) -> dict[Place, int]:
    steps = {start: 0}
    queue = [start]
    for place in queue:
        for neighbour in board.cat_walkways.neighbours[place]:
            if neighbour not in steps:
                steps[neighbour] = steps[place] + 1
                queue.append(neighbour)
    return steps


def farther_seat(state: GameState) -> Place:
    """The sofa or the armchair, whichever is farther from the bowl."""
    return max((SOFA, ARMCHAIR), key=lambda seat: steps_from(state.board, seat)[state.bowl])
