"""Playable rooms made at random, for any test that must hold in every room."""

from random import Random

from minz_game.rules.board import Board
from minz_game.rules.room_checks import RoomFault, room_problems
from minz_game.rules.squares import Tile, beside


def random_room(rng: Random, most_columns: int = 12, most_rows: int = 10) -> Board:
    """From open floors to mazes, with the sofa and the armchair against any wall."""
    while True:
        rows = _furnish(rng, rng.randint(4, most_columns), rng.randint(4, most_rows))
        rows = _wall_up_pockets(rows)
        if not room_problems(rows):
            return Board("Random room", rows)


def _furnish(rng: Random, width: int, height: int) -> tuple[str, ...]:
    clutter = rng.uniform(0, 0.4)
    plan = {
        (column, row): rng.choice("#Tc") if rng.random() < clutter else "."
        for row in range(height)
        for column in range(width)
    }
    walls = [
        [(column, 0) for column in range(width)],
        [(column, height - 1) for column in range(width)],
        [(0, row) for row in range(height)],
        [(width - 1, row) for row in range(height)],
    ]
    # One piece may land on another. The caller then finds the room faulty and tries again.
    for seat, way_out, length in (("S", "s", rng.randint(1, 3)), ("A", "a", 1)):
        wall = rng.choice(walls)
        first = rng.randint(0, len(wall) - length)
        cells = wall[first : first + length]
        plan.update(dict.fromkeys(cells, seat))
        around = [near for cell in cells for near in beside(cell) if near in plan]
        plan[rng.choice([near for near in around if near not in cells])] = way_out
    plan.update(zip(rng.sample(list(plan), 2), "rB", strict=True))
    return tuple("".join(plan[column, row] for column in range(width)) for row in range(height))


def _wall_up_pockets(rows: tuple[str, ...]) -> tuple[str, ...]:
    pockets = {
        cell
        for problem in room_problems(rows)
        if problem.fault is RoomFault.CAT_CANNOT_REACH
        for cell in problem.cells
    }
    return tuple(
        "".join(Tile.WALL if (x, y) in pockets else letter for x, letter in enumerate(line))
        for y, line in enumerate(rows)
    )
