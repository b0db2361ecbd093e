"""What holds for the puzzles that are shipped, and for those that are made afresh."""

from dataclasses import replace
from itertools import pairwise
from statistics import median

import pytest

from minz_game.ai.puzzle_solver import chance_by_luck, next_choice, solutions
from minz_game.play.teaching.puzzles.chapters import RECIPES, Chapter
from minz_game.play.teaching.puzzles.generator import fresh_puzzle, prove
from minz_game.play.teaching.puzzles.ideas import Idea, greed_solves
from minz_game.play.teaching.puzzles.path import shipped_chapters
from minz_game.rules.squares import cell_of, square_at
from minz_game.rules.turn import apply, legal_actions
from tools import make_puzzles
from tools.make_puzzles import difficulty, shape

CHAPTERS = shipped_chapters()
PUZZLES = [puzzle for puzzles in CHAPTERS.values() for puzzle in puzzles]


@pytest.fixture(scope="module")
def proved():
    return {
        chapter: [prove(puzzle, RECIPES[chapter]) for puzzle in puzzles]
        for chapter, puzzles in CHAPTERS.items()
    }


def every_solution(state, before=()):
    """Tries every row of moves, with none of the solver's short cuts."""
    found = set()
    for move in legal_actions(state):
        after = next_choice(apply(state, move)[0])
        found |= {before} if after.winners else every_solution(after, (*before, move))
    return found


def test_there_are_eight_chapters_of_twelve():
    assert {chapter: len(each) for chapter, each in CHAPTERS.items()} == dict.fromkeys(Chapter, 12)
    assert list(CHAPTERS) == list(Chapter)


@pytest.mark.parametrize("chapter", Chapter)
def test_each_has_exactly_one_solution_which_needs_its_chapters_idea(chapter, proved):
    recipe = RECIPES[chapter]
    assert None not in proved[chapter]
    for puzzle, solution, _ in proved[chapter]:
        assert (puzzle.temper, puzzle.room.look) == (recipe.temper, recipe.look)
        assert len(puzzle.rolls) in recipe.rolls
        if len(puzzle.rolls) <= 3:
            assert every_solution(next_choice(puzzle.start())) == {solution[:-1]}


def test_the_solver_misses_no_solution_of_a_changed_puzzle():
    counts = set()
    for puzzle in (CHAPTERS[chapter][6] for chapter in list(Chapter)[2:7]):
        for other in (replace(puzzle, fish=1), replace(puzzle, rolls=puzzle.rolls[::-1])):
            expected = every_solution(next_choice(other.start()))
            assert {way[:-1] for way in solutions(other.start(), most=10_000)} == expected
            counts.add(min(len(expected), 2))
    assert counts == {0, 1, 2}


def test_at_least_a_third_defeat_greed():
    assert sum(not greed_solves(puzzle.start()) for puzzle in PUZZLES) >= len(PUZZLES) / 3
    assert all(greed_solves(puzzle.start()) for puzzle in CHAPTERS[Chapter.COUNTING])


def test_they_get_harder_within_each_chapter_and_from_first_to_last(proved):
    for found in proved.values():
        assert all(difficulty(a) <= difficulty(b) for a, b in pairwise(found))
    luck = [
        median(chance_by_luck(each.puzzle.start(), each.solution) for each in found)
        for found in proved.values()
    ]
    assert luck[0] > luck[1] > luck[2] > max(luck[3:]) and luck[-1] < min(luck[:-1]) / 5


def test_the_chapter_of_two_cats_begins_with_a_friend_and_has_lures(proved):
    ideas = [each.ideas for each in proved[Chapter.TWO_CATS]]
    assert Idea.FRIEND in ideas[0] and sum(Idea.LURE in each for each in ideas) >= 4


def test_no_two_are_the_same_but_for_a_turn_or_a_mirror():
    puzzle = CHAPTERS[Chapter.CHAIRS][0]
    width = len(puzzle.room.rows[0])

    def mirrored(place):
        column, row = cell_of(place)
        return square_at((width - 1 - column, row))

    twin = replace(
        puzzle,
        room=replace(puzzle.room, rows=tuple(row[::-1] for row in puzzle.room.rows)),
        cats=tuple(map(mirrored, puzzle.cats)),
        dog=mirrored(puzzle.dog),
        bowl=mirrored(puzzle.bowl),
    )
    assert shape(twin) == shape(puzzle) and twin.key != puzzle.key
    assert len(set(map(shape, PUZZLES))) == len({each.key for each in PUZZLES}) == len(PUZZLES)


def test_the_tool_makes_the_shipped_files_from_its_seed():
    made = make_puzzles.chosen(Chapter.COUNTING, make_puzzles.SEED)
    assert [each.puzzle.key for each in made] == [each.key for each in CHAPTERS[Chapter.COUNTING]]


@pytest.mark.parametrize("chapter", Chapter)
def test_a_fresh_puzzle_is_new_and_has_one_solution(chapter):
    puzzle = fresh_puzzle(chapter, seed=5)
    assert len(solutions(puzzle.start())) == 1 and len(puzzle.rolls) in RECIPES[chapter].rolls
    assert puzzle.key not in {each.key for each in PUZZLES}
