"""Draws the shipped puzzles on one sheet: `python -m tools.puzzle_sheet FILE.png [CHAPTER ...]`.

Under each are its rolls, its fish, its solution and the chance of solving it by luck.
"""

import argparse
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from minz_game.ai.puzzle_solver import chance_by_luck, choices_along, solutions
from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.rules.puzzle import Puzzle, write_roll
from minz_game.storage.files.puzzles import shipped_puzzles
from minz_game.ui.board.view import BoardView
from minz_game.ui.paint.boxes import around, grid
from minz_game.ui.paint.painter import Painter, Supplies, print_stamps
from minz_game.ui.paint.palette import CREAM, GOLD

ACROSS = 6
WIDTH, HEIGHT = 330, 350


def paint_puzzle(puzzle: Puzzle, box: FRect, painter: Painter) -> None:
    start = puzzle.start()
    (solution,) = solutions(start)
    view = BoardView(puzzle.room, FRect(box.topleft, (box.w, box.h - 56)), painter.scale, 4)
    view.paint(painter, start)
    for number, (_, move) in enumerate(choices_along(start, solution), start=1):
        x, y = view.box(move.to).topleft
        at = x + 10 + 7 * (number - 1), y + 12
        painter.card(around(at, 20), GOLD, 10, 1)
        painter.label(str(number), at, 16)
    luck = 1 / chance_by_luck(start, solution)
    facts = f"{puzzle.room.name}, {puzzle.fish} fish, 1 in {luck:.0f}"
    painter.label(" | ".join(map(write_roll, puzzle.rolls)), (box.centerx, box.bottom - 42), 19)
    painter.label(facts, (box.centerx, box.bottom - 18), 19)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("chapters", nargs="*", type=Chapter, metavar="CHAPTER")
    args = parser.parse_args()
    shipped = shipped_puzzles()
    puzzles = [puzzle for chapter in args.chapters or shipped for puzzle in shipped[chapter]]
    down = -(-len(puzzles) // ACROSS)
    sheet, supplies = pygame.Surface((ACROSS * WIDTH, down * HEIGHT), 0, 32), Supplies()
    sheet.fill(CREAM)
    for puzzle, box in zip(puzzles, grid(FRect(sheet.get_rect()), ACROSS, down), strict=False):
        paint = partial(paint_puzzle, puzzle, box.inflate(-8, -4))
        print_stamps(supplies.complete(paint, 1), sheet)
    pygame.image.save(sheet, args.file)


if __name__ == "__main__":
    main()
