"""Furnishes a small room at random, so that a puzzle's pieces are large on the screen."""

from random import Random
from typing import Final

from minz_game.presentation.looks import Look
from minz_game.rules.board import Board
from minz_game.rules.room_checks import room_problems
from minz_game.rules.squares import Cell, Tile, beside

SIZES: Final = ((5, 5), (6, 5), (6, 5))
"""Columns and rows. The first row is the wall that the sofa stands against."""
REFUGES: Final = frozenset({Tile.SOFA, Tile.ARMCHAIR})
DINING_TABLES: Final = (((0, 0),), ((0, 0), (1, 0)), ((0, 0), (0, 1)))


def small_room(random: Random, look: Look) -> Board:
    """Returns a room in which Bello can reach all of the floor."""
    while True:
        rows = _furnished(random, *random.choice(SIZES))
        room = Board("", rows, look)
        if not room_problems(rows) and len(room.dog_region) == len(room.dog_walkways.neighbours):
            return room


def _furnished(random: Random, width: int, height: int) -> tuple[str, ...]:
    """Returns a plan, which may yet have a corner that cannot be reached."""
    plan = {(x, y): Tile.FLOOR if y else Tile.WALL for y in range(height) for x in range(width)}

    def floor() -> list[Cell]:
        """The free squares, but for those that a refuge reaches into."""
        free = (cell for cell, tile in plan.items() if tile is Tile.FLOOR)
        return [cell for cell in free if not REFUGES.intersection(map(plan.get, beside(cell)))]

    sofa = random.randrange(width - 1)
    plan[sofa, 0] = plan[sofa + 1, 0] = Tile.SOFA
    plan[sofa + random.randrange(2), 1] = Tile.SOFA_EXIT
    corner, next_to_it = random.choice(((0, 1), (width - 1, width - 2)))
    plan[corner, height - 1], plan[next_to_it, height - 1] = Tile.ARMCHAIR, Tile.ARMCHAIR_EXIT
    for _ in range(random.randint(1, 2)):
        x, y = random.choice(floor())
        table = [(x + across, y + down) for across, down in random.choice(DINING_TABLES)]
        table = [cell for cell in table if cell in floor()]
        plan |= dict.fromkeys(table, Tile.DINING_TABLE)
        if around := [cell for part in table for cell in beside(part) if cell in floor()]:
            plan[random.choice(around)] = Tile.CHAIR
    rug, bowl = random.sample(floor(), 2)
    plan[rug], plan[bowl] = Tile.RUG, Tile.BOWL
    return tuple("".join(plan[x, y] for x in range(width)) for y in range(height))
