"""How fast the rules play at random: `python -m benchmarks.rules_speed`."""

import random
import time

from minz_game import apply, legal_actions
from minz_game.rules.actions import Roll
from minz_game.rules.board import Board
from minz_game.rules.setup import Setup
from minz_game.rules.start import first_state, seats_for
from minz_game.storage.formats.rooms import living_room

GAMES = 300


def ten_times(board: Board) -> Board:
    """The same room with floor added, until the cats have ten times the squares."""
    rows = [row.replace("#", ".").ljust(26, ".") for row in board.rows]
    while sum(len(row) - row.count("T") for row in rows) < 10 * len(board.cat_walkways.neighbours):
        rows.append("." * 26)
    return Board("Hall", tuple(rows))


def play(board: Board, games: int) -> tuple[float, int]:
    """The processor's seconds, and the turns. The paths are searched within that time."""
    rng, turns = random.Random(0), 0
    start = first_state(Setup(Board(board.name, board.rows), seats_for(2)))
    began = time.process_time()
    for _ in range(games):
        state = start
        while actions := legal_actions(state):
            action = rng.choice(actions)
            state, _ = apply(state, action)
            turns += type(action) is Roll
    return time.process_time() - began, turns


def main() -> None:
    seconds, turns = play(living_room(), GAMES)
    print(
        f"living room: {GAMES / seconds:.0f} games a second, {seconds / turns * 1e6:.0f} µs a turn"
    )
    hall = ten_times(living_room())
    hall_seconds, hall_turns = play(hall, GAMES // 10)
    times = hall_seconds / hall_turns / (seconds / turns)
    print(f"{len(hall.cat_walkways.neighbours)} squares: a turn costs {times:.1f} times as much")


if __name__ == "__main__":
    main()
