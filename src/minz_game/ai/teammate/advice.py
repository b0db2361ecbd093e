"""The team's chance, and what a roll or a turn does to it."""

from contextlib import suppress
from statistics import fmean

from minz_game.ai.puzzle_solver import TooManyWaysError, solutions
from minz_game.ai.teammate.judgement import Judge
from minz_game.ai.teammate.search import best_turn, ranked_turns
from minz_game.rules.actions import Action, Roll
from minz_game.rules.state import GameState
from minz_game.rules.turn import apply, legal_actions
from minz_game.rules.whole_turns import Turn


def win_shares(state: GameState) -> tuple[float, ...]:
    """Returns the team's chance for each cat. A puzzle's is 1 or 0, if it can be worked out."""
    if state.setup.given:
        with suppress(TooManyWaysError):
            return (float(bool(solutions(state, most=1))),) * len(state.cats)
    return (Judge(state).chance(state),) * len(state.cats)


def luck_of(state: GameState, dice: Roll) -> float:
    """Returns the team's chance after this roll, less its mean over all rolls."""
    chances = {}
    for roll in legal_actions(state):
        rolled = apply(state, roll)[0]
        chances[roll] = Judge(rolled).chance(best_turn(rolled).end)
    return chances[dice] - fmean(chances.values())


def best_and_loss(state: GameState, played: Turn) -> tuple[Turn, float]:
    """Returns hard's turn and how much more chance it leaves, or the played one if as good."""
    best, judge = best_turn(state), Judge(state)
    loss = judge.chance(best.end) - judge.chance(played.end)
    return (best, loss) if loss > 0 else (played, 0.0)


def move_shares(state: GameState) -> dict[Action, float]:
    """Returns the team's chance after each move that hard weighs."""
    judge = Judge(state)
    return {turn.actions[0]: judge.chance(turn.end) for turn in ranked_turns(state)}
