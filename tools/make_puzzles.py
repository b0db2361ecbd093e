"""Makes the shipped puzzles: `python -m tools.make_puzzles [CHAPTER ...]`.

The same seed gives the same files. Each chapter's twelve are chosen from a larger pool, and put
in order by their length, then by the chance that random moves solve them.
`tools.puzzle_sheet` draws them.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from minz_game.ai.puzzle_solver import chance_by_luck, choices_along, next_choice, solutions
from minz_game.assets import assets_folder
from minz_game.play.game.prompt import Mark, Safety, prompt_for
from minz_game.play.teaching.puzzles.chapters import RECIPES, Chapter
from minz_game.play.teaching.puzzles.generator import Proved, proved_puzzles
from minz_game.play.teaching.puzzles.ideas import Idea, greed_solves, is_caught
from minz_game.rules.actions import MoveBowl
from minz_game.rules.movement import feeding_squares
from minz_game.rules.puzzle import Puzzle
from minz_game.rules.setup import Temper
from minz_game.rules.squares import Tile, cell_of
from minz_game.rules.state import GameState
from minz_game.rules.turn import legal_actions
from minz_game.rules.variants.together import NAP_FACES
from minz_game.storage.formats.puzzles import PUZZLE

SEED = 1
POOL = 4
"""So many puzzles are found for each one that is kept."""
DULL = {
    "2402ab1f00b63e7f",  # The same walk as another.
    "89bfd6d740e86062",  # A bare room.
    "ae3a4a98830471b7",  # Two fish in a row, with nothing to plan.
    "f519b8cbc7b6c347",  # There and back again.
    "0e3073922a9f5e77",  # Too like the first of its chapter.
}
"""The keys of puzzles that were looked at and dropped."""


class Stage(NamedTuple):
    """A part of a chapter: so many puzzles of so many rolls, which all pass a test."""

    count: int
    rolls: int
    fits: Callable[[Proved], object] = lambda found: True


def pips(face: int) -> Callable[[Proved], bool]:
    """The cat has so far to go. It does not begin at the bowl, which would puzzle a beginner."""
    return lambda found: found.puzzle.rolls[0].cat == face and not starts_at_the_bowl(found.puzzle)


def needs(idea: Idea) -> Callable[[Proved], bool]:
    return lambda found: idea in found.ideas


def defeats_greed(found: Proved) -> bool:
    return not greed_solves(found.puzzle.start())


def has_it_all(found: Proved) -> bool:
    return len(found.ideas & RECIPES[Chapter.HUNGRY].ideas) > 1 and defeats_greed(found)


def is_about_reach(found: Proved) -> bool:
    """Whether the bowl is placed for the later rolls, with no catch to ward off."""
    choices = choices_along(found.puzzle.start(), found.solution)
    circle = next(state for state, move in choices if isinstance(move, MoveBowl))
    return not any(is_caught(circle, move) for move in legal_actions(circle))


def is_alike_with_bello_asleep(found: Proved) -> bool:
    """Whether it has the same one solution if Bello never moves."""
    rolls = tuple(replace(roll, dog=NAP_FACES[0]) for roll in found.puzzle.rolls)
    asleep = replace(found.puzzle, temper=Temper.SLEEPY, rolls=rolls)
    return solutions(asleep.start()) == [found.solution]


def shows_its_trap(found: Proved) -> bool:
    """Whether the fish that is a trap lies where no counted step hides its warning."""
    state = first_choice(found)
    moves = prompt_for(state, legal_actions(state)).choices
    way = next(move.route for move in moves if move.action == found.solution[0])
    hidden = {*way, *state.board.cat_walkways.neighbours[state.cat]}
    traps = (each for each in moves if each.mark is Mark.FISH and each.safety is Safety.DANGER)
    return any(trap.target not in hidden for trap in traps)


def goes_round_furniture(found: Proved) -> bool:
    """Whether even the shortest way to the bowl is longer than the straight one."""
    puzzle = found.puzzle
    if puzzle.cats[0].isalpha():
        return False
    (x, y), (bowl_x, bowl_y) = cell_of(puzzle.cats[0]), cell_of(puzzle.bowl)
    steps = puzzle.room.steps_from(puzzle.cats[0])[puzzle.bowl]
    return steps > abs(x - bowl_x) + abs(y - bowl_y)


def is_plain(found: Proved) -> bool:
    """Whether a puzzle is fit to teach with: few steps, few fish, and a cat that must walk."""
    puzzle = found.puzzle
    is_short = all(roll.cat not in (4, 5) for roll in puzzle.rolls[:2])
    return (
        is_short and not starts_at_the_bowl(puzzle) and len(legal_actions(first_choice(found))) > 2
    )


def starts_at_the_bowl(puzzle: Puzzle) -> bool:
    return puzzle.cats[0] in feeding_squares(puzzle.start())


def first_choice(found: Proved) -> GameState:
    return next_choice(found.puzzle.start())


# A chapter's first stage is the one puzzle that teaches its idea.
STAGES = {
    Chapter.COUNTING: [
        Stage(1, 1, pips(1)),
        Stage(3, 1, pips(2)),
        Stage(3, 1, pips(3)),
        Stage(3, 1, pips(4)),
        Stage(2, 1, pips(5)),
    ],
    Chapter.DETOURS: [
        Stage(1, 1, pips(3)),
        Stage(2, 1, pips(3)),
        Stage(2, 1, pips(4)),
        Stage(2, 1, pips(5)),
        Stage(5, 1, goes_round_furniture),
    ],
    Chapter.TWO_ROLLS: [
        Stage(1, 2, lambda found: found.puzzle.fish == 1),
        Stage(7, 2),
        Stage(4, 2, defeats_greed),
    ],
    Chapter.TRAPS: [Stage(1, 2, shows_its_trap), Stage(3, 2), Stage(8, 3, defeats_greed)],
    Chapter.CHAIRS: [
        Stage(1, 2),
        Stage(2, 2),
        Stage(3, 2, defeats_greed),
        Stage(6, 3, defeats_greed),
    ],
    Chapter.CIRCLE: [
        Stage(1, 2, is_alike_with_bello_asleep),
        Stage(2, 2, is_about_reach),
        Stage(2, 2, defeats_greed),
        Stage(7, 3, defeats_greed),
    ],
    Chapter.TWO_CATS: [
        Stage(1, 2, lambda found: Idea.FRIEND in found.ideas and found.puzzle.rolls[0].cat != 1),
        Stage(1, 2, needs(Idea.FRIEND)),
        Stage(2, 3, needs(Idea.FRIEND)),
        Stage(3, 3, needs(Idea.LURE)),
        Stage(2, 4, needs(Idea.LURE)),
        Stage(3, 4, defeats_greed),
    ],
    Chapter.HUNGRY: [
        Stage(1, 4),
        Stage(4, 4, has_it_all),
        Stage(4, 5, has_it_all),
        Stage(3, 6, has_it_all),
    ],
}


def difficulty(found: Proved) -> tuple[int, float]:
    """Returns the puzzle's rolls, or its steps if it has one roll, and its odds against luck."""
    rolls = found.puzzle.rolls
    return len(rolls) if len(rolls) > 1 else rolls[0].cat, 1 / luck(found)


def luck(found: Proved) -> float:
    return chance_by_luck(found.puzzle.start(), found.solution)


def shape(puzzle: Puzzle) -> Hashable:
    """Returns what a puzzle has in common with itself turned or mirrored."""
    cells = [list(row.replace(Tile.BOWL, Tile.FLOOR)) for row in puzzle.room.rows]
    pieces = {"D": puzzle.dog, "F": puzzle.bowl} | dict(zip("12", puzzle.cats, strict=False))
    seated = {piece: place for piece, place in pieces.items() if place.isalpha()}
    for piece in sorted(pieces.keys() - seated):
        column, row = cell_of(pieces[piece])
        cells[row][column] += piece
    views = []
    for _ in range(4):
        cells = [list(row) for row in zip(*reversed(cells), strict=True)]
        views += [cells, cells[::-1]]
    return repr(min(views)), repr(seated), puzzle.temper, puzzle.fish, puzzle.rolls


def chosen(chapter: Chapter, seed: int) -> list[Proved]:
    """Returns the chapter's puzzles, easiest first."""
    kept: list[Proved] = []
    for number, stage in enumerate(STAGES[chapter]):
        found = proved_puzzles(RECIPES[chapter], stage.rolls, Random(f"{seed} {chapter} {number}"))
        fitting = (
            each
            for each in found
            if stage.fits(each) and (is_worthy(each, kept[0]) if kept else is_plain(each))
        )
        pool = sorted(islice(fitting, stage.count * POOL), key=difficulty)
        pool = [each for each in pool if each.puzzle.key not in DULL]
        for part in _parts(pool, stage.count):
            kept.append(min(part, key=lambda each: _likeness(each, kept)))
    return sorted(kept, key=difficulty)


def is_worthy(found: Proved, lesson: Proved) -> bool:
    """Whether a puzzle is harder than its chapter's first, and luck solves it less than half."""
    return difficulty(found) > difficulty(lesson) and luck(found) < 1 / 2


def _parts(pool: list[Proved], count: int) -> Iterator[list[Proved]]:
    for part in range(count):
        yield pool[part * len(pool) // count : (part + 1) * len(pool) // count]


def _likeness(found: Proved, kept: list[Proved]) -> tuple[bool, int]:
    """Returns a rank that is lowest for the puzzle that differs most from those already kept."""
    is_twin = any(shape(found.puzzle) == shape(other.puzzle) for other in kept)
    seen = Counter(trait for other in kept for trait in _traits(other.puzzle))
    return is_twin, sum(seen[trait] for trait in _traits(found.puzzle))


def _traits(puzzle: Puzzle) -> list[Hashable]:
    faces = tuple(roll.cat for roll in puzzle.rolls)
    beside_bowl = ["beside the bowl"] * 3 if starts_at_the_bowl(puzzle) else []
    return [faces, *enumerate(faces), puzzle.cats, puzzle.bowl, *beside_bowl]


def write(chapter: Chapter, puzzles: list[Puzzle]) -> None:
    folder = assets_folder() / "puzzles" / f"{list(Chapter).index(chapter) + 1}-{chapter}"
    folder.mkdir(parents=True, exist_ok=True)
    for number, puzzle in enumerate(puzzles, start=1):
        named = replace(puzzle, room=replace(puzzle.room, name=f"{chapter} {number}"))
        members = json.loads(PUZZLE.to_bytes(named)).items()
        lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in members)
        (folder / f"{number:02}.json").write_bytes(f"{{\n{lines}\n}}\n".encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="*", type=Chapter, metavar="CHAPTER")
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    for chapter in args.chapters or Chapter:
        kept = chosen(chapter, args.seed)
        write(chapter, [each.puzzle for each in kept])
        chances = " ".join(f"1/{1 / luck(each):.0f}" for each in kept)
        print(f"{chapter}: {sum(map(defeats_greed, kept))} defeat greed; by luck {chances}")


if __name__ == "__main__":
    main()
