"""Solves rooms for two players, and keeps a sample of their turns with the true chances.

python -m tools.training.duel_lessons FOLDER FIRST LAST

Rooms are numbered. The number decides the room and its house rules, so any range of them can be
made at any time, and on any core.
"""

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

import numpy as np

from minz_game.ai.hard.arrays import Floats, Ints
from minz_game.ai.hard.floor_plan import FloorPlan
from minz_game.ai.hard.positions import Positions
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Setup
from minz_game.rules.start import seats_for
from minz_game.rules.variants.race import goes_on
from minz_game.storage.formats.rooms import living_room
from tools.training.random_rooms import random_room, random_setup
from tools.training.solved_games import SolvedTurn, solved_game
from tools.training.solver import Solver

SIBLINGS: Final = 8
"""How many ends of each turn are kept."""
TURNS_PER_ROOM: Final = 5_000
TURNS_IN_LIVING_ROOM: Final = 120_000
RULE_CHANCE: Final = 0.1
TOLERANCE: Final = 0.0007
# The work grows with the fourth power of a room's places, so large rooms get short games.
FOOD_BY_PLACES: Final = ((24, 13), (30, 11), (36, 7), (46, 5), (80, 3))


class Lessons(NamedTuple):
    """Positions of one room with their true chances, for the network to learn from."""

    setup: Setup
    ends: Positions
    """The ends that were kept: SIBLINGS rows for each turn."""
    player: Ints
    """Who is to roll at each end."""
    chances: Floats
    """That player's true chance."""

    def save(self, path: Path) -> None:
        np.savez(
            path,
            rows=self.setup.board.rows,
            stops_early=[seat.stops_early for seat in self.setup.seats],
            dog_always_moves=self.setup.house_rules.dog_always_moves,
            player=self.player,
            chances=self.chances,
            **self.ends._asdict(),
        )

    @classmethod
    def load(cls, path: Path) -> "Lessons":
        with np.load(path) as file:
            seats = zip(seats_for(2), file["stops_early"].tolist(), strict=True)
            setup = Setup(
                Board(path.stem, tuple(file["rows"].tolist())),
                tuple(replace(seat, stops_early=flag) for seat, flag in seats),
                HouseRules(dog_always_moves=bool(file["dog_always_moves"])),
            )
            ends = Positions(*(file[name].astype(np.intp) for name in Positions._fields))
            return cls(setup, ends, file["player"], file["chances"])


def make_lessons(setup: Setup, most_food: int, turns: int, chance: Random) -> Lessons:
    solver = Solver(setup, TOLERANCE)
    noise = np.random.default_rng(chance.getrandbits(32))
    ends, players, chances = [], [], []
    while len(ends) < turns:
        # An even number allows a draw, as in the short game.
        food = most_food - (chance.random() < 0.2)
        for turn in solved_game(solver, setup, food, chance, chance.choice((0.002, 0.005, 0.02))):
            if turn.ends.size > 1 and goes_on(turn.ends.food).all():
                kept = _siblings(turn, noise)
                ends.append(turn.ends.rows(kept))
                players.append(np.full(SIBLINGS, 1 - turn.player))
                chances.append(1 - turn.chances[kept])
    small = Positions(
        *(np.concatenate(parts).astype(np.int16) for parts in zip(*ends, strict=True))
    )
    return Lessons(setup, small, np.concatenate(players), np.concatenate(chances))


def numbered_lessons(number: int) -> Lessons:
    """Returns the lessons of one room. Rooms 0 to 2 are the living room, and the rest random."""
    chance = Random(f"duel {number}")
    if number == 0:
        return make_lessons(Setup(living_room(), seats_for(2)), 11, TURNS_IN_LIVING_ROOM, chance)
    if number <= 2:
        seats = seats_for(2)
        seats = (replace(seats[0], stops_early=True), replace(seats[1], stops_early=number == 2))
        setup = Setup(living_room(), seats, HouseRules(dog_always_moves=number == 2))
        return make_lessons(setup, 3, 2 * TURNS_PER_ROOM, chance)
    columns, rows = chance.choice(((5, 6), (6, 6), (7, 6), (7, 7), (8, 7), (9, 5), (6, 8), (7, 5)))
    if number % 8 == 0:
        columns, rows = chance.choice(((9, 8), (10, 8), (11, 7), (9, 9), (10, 7)))
    setup = random_setup(chance, random_room(chance, columns, rows), 2, RULE_CHANCE)
    setup = replace(setup, seats=tuple(replace(seat, head_start=0) for seat in setup.seats))
    places = len(FloorPlan(setup.board).places)
    food = next(food for most, food in FOOD_BY_PLACES if places <= most)
    return make_lessons(setup, food, TURNS_PER_ROOM, chance)


def _siblings(turn: SolvedTurn, noise: np.random.Generator) -> Ints:
    """Picks mostly good ends, as those are hard to rank, and a few poor ones to keep them poor."""
    blur = np.array([0, 0.003, 0.006, 0.01, 0.02, 0.04, 0.1, 1])
    seen = turn.chances + noise.normal(size=(SIBLINGS, turn.ends.size)) * blur[:, None]
    kept = []
    for worths in seen:
        if len(kept) < turn.ends.size:
            worths[kept] = -np.inf
        kept.append(worths.argmax())
    return np.array(kept)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for number in range(args.first, args.last + 1):
        lessons = numbered_lessons(number)
        lessons.save(args.folder / f"{number:04}.npz")
        print(f"Room {number}: {'/'.join(lessons.setup.board.rows)}", flush=True)


if __name__ == "__main__":
    main()
