"""What a person sees at a glance: how near a cat is to food, and to the dog."""

from typing import Final

from minz_game.rules.actions import DOG_FACES
from minz_game.rules.movement import Routes, cat_routes, dog_routes, feeding_squares
from minz_game.rules.state import GameState

CAT_STEPS: Final = (1, 2, 3, 4, 5)
MEAN_STEPS: Final = 3
ROLLS_LOST_WITH_NO_FEEDING_FACE: Final = 2.0


def has_eaten(before: GameState, after: GameState) -> bool:
    """Returns whether the cat that is to move in `before` has one more fish in `after`."""
    return after.eaten[before.player] > before.eaten[before.player]


def steps_to_bowl(state: GameState, player: int) -> int:
    return state.board.steps_from(state.cats[player])[state.bowl]


def feeding_faces(state: GameState, player: int) -> int:
    """Returns how many faces of the cat die would let this player's cat eat."""
    if steps_to_bowl(state, player) > max(CAT_STEPS) + 1:
        return 0
    state = state._replace(player=player)
    squares = feeding_squares(state)
    return sum(any(map(cat_routes(state, steps).reaches, squares)) for steps in CAT_STEPS)


def catching_faces(state: GameState, player: int) -> int:
    """Returns how many faces of the dog die would let an opponent catch this player's cat."""
    cat = state.cats[player]
    # Whoever moves the dog then, it is not this cat's player.
    ways = (dog_routes(state, steps) for steps in DOG_FACES)
    return sum(Routes(way.paths, way.blocked).reaches(cat) for way in ways)


def rolls_to_food(state: GameState, player: int) -> float:
    """Estimates by rule of thumb how many rolls this player's cat will wait for its next fish."""
    misses = 1 - feeding_faces(state, player) / len(CAT_STEPS)
    walk = max(steps_to_bowl(state, player) - MEAN_STEPS, 0) / MEAN_STEPS
    return 1 + walk + misses * ROLLS_LOST_WITH_NO_FEEDING_FACE
