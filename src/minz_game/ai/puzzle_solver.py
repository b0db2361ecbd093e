"""Finds a puzzle's solutions by trying its moves on the real rules."""

from collections.abc import Hashable, Iterator
from math import prod
from typing import Final

from minz_game.rules.actions import CIRCLE, Action
from minz_game.rules.state import Actor, GameState
from minz_game.rules.turn import apply, legal_actions, routes, who_acts

MAX_TRIES: Final = 12_000
"""The most moves that one search tries. No limit on a file's size could bound its time as well."""

Solution = tuple[Action, ...]
"""The player's choices in order. The last stands for every move that eats the last fish."""


class TooManyWaysError(Exception):
    """The search has tried `MAX_TRIES` moves, and is not finished."""


def solutions(state: GameState, most: int = 2) -> list[Solution]:
    """Returns up to `most` solutions from this state on. Raises TooManyWaysError."""
    return _Search(most).solutions(next_choice(state))


def next_choice(state: GameState) -> GameState:
    """Plays the given rolls and Bello's moves, until a player must choose or the puzzle ends."""
    while who_acts(state) in (Actor.DICE, Actor.BELLO):
        state = apply(state, legal_actions(state)[0])[0]
    return state


def after(state: GameState, move: Action) -> GameState:
    """Returns the state at the choice that follows this one, or at the end."""
    return next_choice(apply(state, move)[0])


def choices_along(start: GameState, solution: Solution) -> Iterator[tuple[GameState, Action]]:
    """Yields each move of a solution with the state in which it is chosen."""
    state = next_choice(start)
    for move in solution:
        yield state, move
        state = after(state, move)


def bello_catches(state: GameState) -> bool:
    """Whether Bello is about to move, and ends on a cat."""
    return who_acts(state) is Actor.BELLO and any(map(routes(state).reaches, state.cats))


def winning_moves(state: GameState) -> list[Action]:
    """Returns the moves that eat the last fish now."""
    return [move for move in legal_actions(state) if apply(state, move)[0].winners]


def chance_by_luck(start: GameState, solution: Solution) -> float:
    """Returns the chance that random moves solve a puzzle which has only this solution."""
    states = [state for state, _ in choices_along(start, solution)]
    return len(winning_moves(states[-1])) / prod(len(legal_actions(state)) for state in states)


class _Search:
    """A depth-first search that solves each position once."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._tries = 0
        self._known: dict[Hashable, list[Solution]] = {}

    def solutions(self, state: GameState) -> list[Solution]:
        if state.outcome:
            return []
        key = state.cats, state.dog, state.bowl, state.food, state.rolls_made
        if key not in self._known:
            self._known[key] = self._try_each_move(state)
        return self._known[key]

    def _try_each_move(self, state: GameState) -> list[Solution]:
        moves = legal_actions(state)
        self._tries += len(moves)
        if self._tries > MAX_TRIES:
            raise TooManyWaysError
        moved = {move: apply(state, move)[0] for move in moves}
        found: list[Solution] = [(move,) for move in moves if moved[move].winners]
        del found[1:]  # The last fish may be eaten from any side.
        # Moves that eat come first, so that a hint shows the quickest way.
        for move in sorted(moves, key=lambda move: moved[move].food):
            then = moved[move]
            # A catch is not played out: Bello's way to his rug is slow to find in a large room.
            if len(found) < self._most and _may_empty_the_bowl(then) and not bello_catches(then):
                found += [(move, *rest) for rest in self.solutions(next_choice(then))]
        return found[: self._most]


def _may_empty_the_bowl(state: GameState) -> bool:
    """Whether enough of the rolls after this turn could bring a cat as far as the bowl."""
    assert state.setup.given is not None
    steps_left = [state.board.steps_from(cat)[state.bowl] - 1 for cat in state.cats]
    meals = 0
    for turn, roll in enumerate(state.setup.given.rolls[state.rolls_made :], state.rolls_made):
        if roll.cat == CIRCLE:
            steps_left = [0] * len(state.cats)
        else:
            steps_left[turn % len(state.cats)] -= roll.cat
            meals += steps_left[turn % len(state.cats)] <= 0
    return not state.outcome and meals >= state.food
