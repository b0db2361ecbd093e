"""The few squares for the bowl that a team-mate counts on when it looks ahead to a circle."""

from typing import Final

from minz_game.ai.prospects import CAT_STEPS
from minz_game.ai.teammate.patch import Patch
from minz_game.rules.board import Board
from minz_game.rules.squares import SOFA, Place

POSITIONS: Final = 24_000
"""The favourites have so many positions in all: six squares' worth in the living room."""
FEWEST: Final = 4
APART: Final = 3
"""The other favourites are at least so many steps from each other, where the patch allows."""


def favourite_squares(patch: Patch) -> list[Place]:
    """Returns the squares that are best reached from chairs, and others spread over the patch."""
    board = patch.board
    count = max(POSITIONS // patch.size**2, FEWEST)
    chairs = set(patch.places) - board.dog_region - {SOFA}

    def promise(bowl: Place) -> tuple[int, int]:
        faces = sorted(feeding_faces_about(board, chair, bowl) for chair in chairs)
        return sum(faces[-2:]), len(board.cat_walkways.neighbours[bowl])

    ranked = sorted(patch.bowl_squares, key=promise, reverse=True)
    chosen = ranked[: count // 2]
    for bowl in ranked:
        if all(board.steps_from(bowl)[other] >= APART for other in chosen):
            chosen.append(bowl)
    return list(dict.fromkeys([*chosen, *ranked]))[:count]


def feeding_faces_about(board: Board, cat: Place, bowl: Place) -> int:
    """Returns about how many faces feed a cat, taking any detour of two steps to be open."""
    steps = board.steps_from(cat)
    ways = [steps[end] for end in board.cat_walkways.neighbours[bowl] if end != cat]
    return sum(any(way in range(face, 0, -2) for way in ways) for face in CAT_STEPS)
