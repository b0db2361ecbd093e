"""Makes puzzles: of those proposed, it keeps the ones with one solution and the chapter's idea."""

from collections.abc import Iterator
from random import Random
from typing import Final, NamedTuple

from minz_game.ai.puzzle_solver import Solution, TooManyWaysError, solutions
from minz_game.play.teaching.puzzles.chapters import RECIPES, Chapter, Recipe
from minz_game.play.teaching.puzzles.ideas import Idea, ideas_in
from minz_game.play.teaching.puzzles.proposals import proposal
from minz_game.play.teaching.puzzles.small_rooms import small_room
from minz_game.rules.puzzle import Puzzle
from minz_game.rules.setup import Temper

PROPOSALS_PER_ROOM: Final = 20
MOST_FRESH_ROLLS: Final = 4
"""A longer puzzle can take more than a second to find."""


class Proved(NamedTuple):
    """A puzzle with its only solution, and the ideas that this needs."""

    puzzle: Puzzle
    solution: Solution
    ideas: set[Idea]


def fresh_puzzle(chapter: Chapter, seed: int) -> Puzzle:
    """Returns a new puzzle of this chapter. It is too slow for the window's thread."""
    recipe, random = RECIPES[chapter], Random(seed)
    rolls = random.choice([count for count in recipe.rolls if count <= MOST_FRESH_ROLLS])
    return next(proved_puzzles(recipe, rolls, random)).puzzle


def proved_puzzles(recipe: Recipe, rolls: int, random: Random) -> Iterator[Proved]:
    """Yields puzzles of so many rolls without end, each in a room of its own."""
    while True:
        room = small_room(random, recipe.look)
        for _ in range(PROPOSALS_PER_ROOM):
            puzzle = proposal(recipe, rolls, room, random)
            if puzzle and (proved := prove(puzzle, recipe)):
                yield proved
                break


def prove(puzzle: Puzzle, recipe: Recipe) -> Proved | None:
    """Returns None unless it has one solution, with a move for each roll and the right ideas."""
    start = puzzle.start()
    try:
        found = solutions(start)
    except TooManyWaysError:
        return None
    if len(found) != 1 or len(found[0]) != len(puzzle.rolls):
        return None
    ideas = ideas_in(start, found[0])
    is_temper_needed = puzzle.temper is not Temper.HUNGRY or Idea.HUNGER in ideas
    return Proved(puzzle, found[0], ideas) if ideas & recipe.ideas and is_temper_needed else None
