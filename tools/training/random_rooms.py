"""Random rooms and house rules, from open floors to mazes."""

from dataclasses import replace
from random import Random

from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules, rules_of
from minz_game.rules.room_checks import room_problems
from minz_game.rules.setup import Seat, Setup
from minz_game.rules.squares import Cell, Tile, beside
from minz_game.rules.start import seats_for

TABLE_SIZES = ((1, 1), (1, 1), (2, 1), (1, 2), (2, 2), (3, 1))


def random_room(chance: Random, columns: int, rows: int) -> Board:
    """Returns a room of this size that passes the checks and has no floor for cats only."""
    while True:
        plan = _furnish(chance, columns, rows)
        lines = tuple("".join(plan[x, y] for x in range(columns)) for y in range(rows))
        board = Board("Random room", lines)
        if not room_problems(lines) and not has_cats_corner(board):
            return board


def has_cats_corner(board: Board) -> bool:
    """Returns whether some of the floor is out of Bello's reach."""
    return len(board.dog_region) < len(board.dog_walkways.neighbours)


def random_setup(chance: Random, board: Board, players: int, rule_chance: float) -> Setup:
    """Returns a set-up in which each house rule is on with the chance `rule_chance`."""

    def is_on() -> bool:
        return chance.random() < rule_chance

    head_starts = next(rule.values[1:] for rule in rules_of(Seat) if rule.key == "head_start")
    seats = tuple(
        replace(seat, stops_early=is_on(), head_start=is_on() * chance.choice(head_starts))
        for seat in seats_for(players)
    )
    return Setup(board, seats, HouseRules(short_game=is_on(), dog_always_moves=is_on()))


def _furnish(chance: Random, columns: int, rows: int) -> dict[Cell, Tile]:
    plan = {(x, y): Tile.FLOOR for x in range(columns) for y in range(rows)}

    def put(tile: Tile, cells: list[Cell]) -> None:
        plan.update({cell: tile for cell in cells if plan.get(cell) is Tile.FLOOR})

    def anywhere() -> Cell:
        return chance.choice([cell for cell in plan if plan[cell] is Tile.FLOOR] or [(0, 0)])

    sofa = chance.randrange(columns)
    put(Tile.SOFA, [(sofa, 0), (sofa + 1, 0)])
    put(Tile.SOFA_EXIT, [(sofa, 1)])
    put(Tile.WALL, [(x, 0) for x in range(columns)])
    corner = chance.choice((0, columns - 1))
    armchair = (corner, rows - 1) if chance.random() < 0.6 else anywhere()
    put(Tile.ARMCHAIR, [armchair])
    put(Tile.ARMCHAIR_EXIT, [chance.choice(beside(armchair))])
    if chance.random() < 0.4:
        put(Tile.WALL, [(armchair[0], y) for y in range(rows)])
    put(Tile.RUG, [anywhere()])
    put(Tile.BOWL, [anywhere()])
    clutter = chance.random() ** 2
    for _ in range(round(chance.uniform(0.01, 0.04 + clutter / 5) * len(plan))):
        (left, top), (width, depth) = anywhere(), chance.choice(TABLE_SIZES)
        put(Tile.DINING_TABLE, [(left + x, top + y) for x in range(width) for y in range(depth)])
    tables = [cell for cell in plan if plan[cell] is Tile.DINING_TABLE]
    for _ in range(chance.randint(0, 2 + len(plan) // 14)):
        at_table = tables and chance.random() < 0.7
        put(Tile.CHAIR, [chance.choice(beside(chance.choice(tables))) if at_table else anywhere()])
    return plan
