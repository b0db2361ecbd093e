"""Hard's turn in Together: every end of the turn is judged, and the best taken."""

from contextlib import suppress
from typing import Final

from minz_game.ai.puzzle_solver import TooManyWaysError, solutions
from minz_game.ai.teammate.favourites import feeding_faces_about
from minz_game.ai.teammate.judgement import Judge
from minz_game.ai.teammate.sight import is_caught
from minz_game.rules.state import Actor, GameState, Phase
from minz_game.rules.turn import who_acts
from minz_game.rules.variants.together import fish_to_win
from minz_game.rules.whole_turns import Turn, turns

NEW_POSITIONS: Final = 45_000
"""A circle works out so many positions for squares that are no favourites: twelve squares' worth
in the living room."""


def best_turn(state: GameState) -> Turn:
    """Returns the turn that is judged best, or in a puzzle one that leads to its solution."""
    if state.setup.given and who_acts(state) is Actor.SEAT:
        with suppress(TooManyWaysError):
            for first_move, *_ in solutions(state, most=1):
                return next(turn for turn in turns(state) if turn.actions[0] == first_move)
    return ranked_turns(state)[0]


def ranked_turns(state: GameState) -> list[Turn]:
    """Returns the ways to finish the turn, best first. Of a circle's, only the promising ones."""
    candidates = list(turns(state))
    if len(candidates) == 1:
        return candidates
    judge = Judge(state, wins_with_one_fish=fish_to_win(state) == 1)
    if state.phase is Phase.MOVE_BOWL:
        candidates = _promising(state, candidates, judge)

    def rank(turn: Turn) -> tuple[bool, bool, float]:
        needed = fish_to_win(turn.end)
        return needed == 0, needed <= turn.end.food, judge.worth(turn.end)

    return sorted(candidates, key=rank, reverse=True)


def _promising(state: GameState, circles: list[Turn], judge: Judge) -> list[Turn]:
    """Returns the favourite squares, and the safe ones that the cats reach with most faces."""
    board, favourites = state.board, judge.outlooks[0].favourites

    def promise(turn: Turn) -> tuple[bool, int, int]:
        end = turn.end
        faces = sum(feeding_faces_about(board, cat, end.bowl) for cat in end.cats)
        return not is_caught(state, end), faces, len(board.cat_walkways.neighbours[end.bowl])

    affordable = NEW_POSITIONS // (judge.patch.size**2 * len(set(judge.outlooks)))
    others = [turn for turn in circles if turn.end.bowl not in favourites]
    others.sort(key=promise, reverse=True)
    return [turn for turn in circles if turn.end.bowl in favourites] + others[: max(affordable, 1)]
