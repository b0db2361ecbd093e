"""The ideas that a puzzle's solution can need, and how to tell that it does."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto

from minz_game.ai.puzzle_solver import (
    Solution,
    after,
    bello_catches,
    choices_along,
    next_choice,
    winning_moves,
)
from minz_game.rules.actions import Action, MoveBowl, MoveCat
from minz_game.rules.movement import feeding_squares
from minz_game.rules.setup import Temper
from minz_game.rules.squares import ARMCHAIR, SOFA, Place, Tile, cell_of
from minz_game.rules.state import GameState
from minz_game.rules.turn import apply, legal_actions, routes


class Idea(Enum):
    COUNTING = auto()
    """The last fish is exactly as far away as the die says."""
    DETOUR = auto()
    """Every way to the last fish is longer than the straight one."""
    PREPARING = auto()
    """Of several safe moves, only one lets the later rolls reach the fish."""
    TRAP = auto()
    """The nearest fish must be left, because Bello would catch the cat that took it."""
    CHAIR = auto()
    """The cat stops on a chair, and would be caught if that were floor."""
    CIRCLE = auto()
    """The bowl must be put on the one right square."""
    FRIEND = auto()
    """The cat stops on its friend's square, and would be caught there alone."""
    LURE = auto()
    """One cat draws Bello away from where its friend goes next."""
    HUNGER = auto()
    """A move that is safe from playful Bello is not safe from hungry Bello."""


def ideas_in(start: GameState, solution: Solution) -> set[Idea]:
    """Returns the ideas that a puzzle needs, given its only solution."""
    choices = list(choices_along(start, solution))
    ideas = {Idea.COUNTING if _can_walk_straight(choices[-1][0]) else Idea.DETOUR}
    for (state, move), following in zip(choices, solution[1:], strict=False):
        safe = safe_moves(state)
        ideas |= safe[move]
        if len(safe) > 1:
            ideas.add(Idea.PREPARING)
        if _is_lure(state, move, following):
            ideas.add(Idea.LURE)
        if _is_hunger_felt(state):
            ideas.add(Idea.HUNGER)
    return ideas


def safe_moves(state: GameState) -> dict[Action, set[Idea]]:
    """Returns the moves after which no cat is caught, each with the ideas that it shows."""
    moves = legal_actions(state)
    unsafe = [move for move in moves if is_caught(state, move)]
    return {
        move: {*_ideas_of_cats_move(state, move, unsafe)}
        if isinstance(move, MoveCat)
        else {Idea.CIRCLE}
        for move in moves
        if move not in unsafe
    }


def greed_solves(start: GameState) -> bool:
    """Whether it is enough to take a fish where there is one, or else to head for it safely.

    Where several moves are equally greedy, it is enough that one of them leads to the end.
    """
    state = next_choice(start)
    if state.outcome:
        return bool(state.winners)
    return any(greed_solves(after(state, move)) for move in _greedy_moves(state))


def is_caught(state: GameState, move: Action) -> bool:
    return bello_catches(apply(state, move)[0])


def feeds(state: GameState, move: Action) -> bool:
    return isinstance(move, MoveCat) and move.to in feeding_squares(state)


def _greedy_moves(state: GameState) -> list[Action]:
    def rank(move: Action) -> tuple[bool, bool, int]:
        assert isinstance(move, MoveCat | MoveBowl)
        goal = state.bowl if isinstance(move, MoveCat) else state.cat
        return not feeds(state, move), is_caught(state, move), state.board.steps_from(goal)[move.to]

    ranks = {move: rank(move) for move in legal_actions(state)}
    return [move for move in ranks if ranks[move] == min(ranks.values())]


def _ideas_of_cats_move(state: GameState, move: MoveCat, unsafe: list[Action]) -> Iterator[Idea]:
    if any(_is_nearer_fish(state, other, move) for other in unsafe):
        yield Idea.TRAP
    if _tile(state, move.to) == Tile.CHAIR and is_caught(_without_chair(state, move.to), move):
        yield Idea.CHAIR
    for friend in state.cats_on(move.to):
        if is_caught(state.with_cat_on(friend, SOFA), move):
            yield Idea.FRIEND


def _is_lure(state: GameState, move: Action, following: Action) -> bool:
    """Whether the move gains nothing itself, and another safe one gets the friend caught."""
    if not isinstance(move, MoveCat) or feeds(state, move) or move.to in state.cats:
        return False
    return any(_exposes(state, other, following) for other in legal_actions(state))


def _is_hunger_felt(state: GameState) -> bool:
    if state.setup.together is not Temper.HUNGRY:
        return False
    playful = state._replace(setup=replace(state.setup, together=Temper.PLAYFUL))
    moves = legal_actions(state)
    return any(is_caught(state, move) and not is_caught(playful, move) for move in moves)


def _is_nearer_fish(state: GameState, other: Action, move: MoveCat) -> bool:
    """Whether the other move eats, and this one either does not or must go farther for it."""
    assert isinstance(other, MoveCat)
    steps = state.board.steps_from(state.cat)
    return feeds(state, other) and (not feeds(state, move) or steps[other.to] < steps[move.to])


def _exposes(state: GameState, move: Action, following: Action) -> bool:
    """Whether this move leaves Bello where he catches the friend on its next move."""
    then = after(state, move)
    is_friends_move = then.player != state.player and following in legal_actions(then)
    return is_friends_move and is_caught(then, following)


def _can_walk_straight(state: GameState) -> bool:
    """Whether some way to the last fish comes nearer to its end with every step."""
    ends = [move.to for move in winning_moves(state) if isinstance(move, MoveCat)]
    for end in ends:
        way = [place for place in routes(state).to(end)[0] if place not in (SOFA, ARMCHAIR)]
        (column, row), (end_column, end_row) = cell_of(way[0]), cell_of(end)
        if abs(column - end_column) + abs(row - end_row) == len(way) - 1:
            return True
    return False


def _tile(state: GameState, place: Place) -> str:
    if place == ARMCHAIR:
        return Tile.ARMCHAIR
    column, row = cell_of(place)
    return state.board.rows[row][column]


def _without_chair(state: GameState, chair: Place) -> GameState:
    column, row = cell_of(chair)
    rows = list(state.board.rows)
    rows[row] = rows[row][:column] + Tile.FLOOR + rows[row][column + 1 :]
    room = replace(state.board, rows=tuple(rows))
    return state._replace(setup=replace(state.setup, board=room))
