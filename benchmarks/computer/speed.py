"""How long hard thinks, and how long a review takes.

python -m benchmarks.computer.speed [--friend]

Times are processor time. Each game starts with no lookups, and each question comes with a new
copy of the board, as in the thinker's process.
"""

import argparse
import pickle
import time
from collections.abc import Iterator
from dataclasses import replace
from statistics import median, quantiles

from minz_game.ai.friend import ledger
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.levels import REMEMBERED, choose_turn
from minz_game.play.game.match import computer_setup, play_out
from minz_game.play.teaching.review import judge, played_turns
from minz_game.rules.actions import Roll
from minz_game.rules.board import Board
from minz_game.rules.setup import PlayedBy, Setup
from minz_game.rules.state import GameState, Phase
from minz_game.rules.whole_turns import is_mid_turn
from minz_game.storage.formats.rooms import living_room

FIRST_MOVES = (Phase.MOVE_CAT, Phase.MOVE_BOWL)


def empty_room(columns: int, rows: int) -> Board:
    """The slowest room of its size: nothing in it cuts down the moves."""
    plan = [["."] * columns for _ in range(rows)]
    plan[0][columns // 2], plan[1][columns // 2] = "S", "s"
    plan[rows // 2][columns // 2], plan[-1][columns // 2] = "r", "B"
    plan[-1][-2:] = "aA"
    return Board(f"Empty {columns} by {rows}", tuple(map("".join, plan)))


def questions(setup: Setup, seed: int) -> Iterator[GameState]:
    """The rolled turns of a game, as they would arrive from another process."""
    for action, state in play_out(setup, seed):
        if isinstance(action, Roll) and is_mid_turn(state):
            yield pickle.loads(pickle.dumps(state))


def think_times(setup: Setup, games: int, turns_per_game: int | None = None) -> None:
    times = []
    for seed in range(games):
        knowledge_of.cache_clear()
        for state in list(questions(setup, seed))[:turns_per_game]:
            start = time.process_time()
            choose_turn(state, PlayedBy.HARD, seed)
            times.append(time.process_time() - start)
    early = ", one stopping early" if setup.seats[0].stops_early else ""
    print(
        f"{setup.board.name}, {len(setup.seats)} players{early}, {len(times)} turns: "
        f"median {median(times):.3f} s, "
        f"99th percentile {quantiles(times, n=100, method='inclusive')[-1]:.3f} s, "
        f"longest {max(times):.3f} s",
        flush=True,
    )


def friend_beside_hard(setup: Setup, samples: int) -> None:
    """In play, and after a reload, when neither has any lookups and friend has judged no turn."""
    states = [state for _, state in play_out(setup, seed=0)]
    own = [at for at, state in enumerate(states) if state.phase in FIRST_MOVES and not state.player]
    for when, chosen in (("in play", own[:samples]), ("reloaded", own[:: len(own) // 4][1:])):
        means = []
        for level in (PlayedBy.FRIEND, PlayedBy.HARD):
            start = time.process_time()
            for at in chosen:
                if when == "reloaded" or at == chosen[0]:
                    knowledge_of.cache_clear()
                    ledger.costs_of.cache_clear()
                *earlier, state = pickle.loads(pickle.dumps(states[: at + 1][-REMEMBERED - 1 :]))
                choose_turn(state, level, 0, earlier)
            means.append(f"{level} {(time.process_time() - start) / len(chosen):.3f} s")
        print(f"{setup.board.name}, {len(setup.seats)} players, {when}:", *means, flush=True)


def review_time(setup: Setup) -> None:
    turns = played_turns(setup, [action for action, _ in play_out(setup, seed=0)])
    knowledge_of.cache_clear()
    start = time.process_time()
    for turn in turns:
        judge(pickle.loads(pickle.dumps(turn)))
    elapsed = time.process_time() - start
    print(f"Review of {len(turns)} turns, {len(setup.seats)} players: {elapsed:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--friend", action="store_true", help="friend's mean turn beside hard's")
    if parser.parse_args().friend:
        for board in (living_room(), empty_room(12, 10)):
            for players in (2, 5):
                friend_beside_hard(mediums(board, players), samples=15)
        friend_beside_hard(mediums(empty_room(26, 26), 2), samples=15)
        return
    for board in (living_room(), empty_room(12, 10)):
        think_times(mediums(board, 2), games=10)
        think_times(mediums(board, 5), games=3)
    setup = mediums(empty_room(12, 10), 5)
    seats = (replace(setup.seats[0], stops_early=True), *setup.seats[1:])
    think_times(replace(setup, seats=seats), games=3)
    think_times(mediums(empty_room(26, 26), 5), games=1, turns_per_game=100)
    for players in (2, 5):
        review_time(mediums(living_room(), players))


def mediums(board: Board, players: int) -> Setup:
    return computer_setup(board, [PlayedBy.MEDIUM] * players)


if __name__ == "__main__":
    main()
