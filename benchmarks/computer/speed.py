"""How long hard thinks, and how long a review takes.

python -m benchmarks.computer.speed [--friend | --large]

Times are processor time. Each game starts with no lookups, and each question comes with a new
copy of the board, as in the thinker's process.
"""

import argparse
import pickle
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import islice
from statistics import median, quantiles

from minz_game.ai.friend import appetites, judging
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
    """Returns the slowest room of its size: nothing in it cuts down the moves."""
    plan = [["."] * columns for _ in range(rows)]
    plan[0][columns // 2], plan[1][columns // 2] = "S", "s"
    plan[rows // 2][columns // 2], plan[-1][columns // 2] = "r", "B"
    plan[-1][-2:] = "aA"
    return Board(f"Empty {columns} by {rows}", tuple(map("".join, plan)))


def questions(setup: Setup, seed: int) -> Iterator[GameState]:
    """Yields the rolled turns of a game, as they would arrive from another process."""
    for action, state in play_out(setup, seed):
        if isinstance(action, Roll) and is_mid_turn(state):
            yield pickle.loads(pickle.dumps(state))


def forget_everything() -> None:
    for cached in (knowledge_of, judging.judged, appetites.appetites_in):
        cached.cache_clear()


def think_times(setup: Setup, games: int) -> None:
    times = []
    for seed in range(games):
        knowledge_of.cache_clear()
        for state in list(questions(setup, seed)):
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
    """Prints the mean turn of each in play, and after a reload, when nothing is cached."""
    states = [state for _, state in play_out(setup, seed=0)]
    own = [at for at, state in enumerate(states) if state.phase in FIRST_MOVES and not state.player]
    for when, chosen in (("in play", own[:samples]), ("reloaded", own[:: len(own) // 4][1:])):
        means = []
        for level in (PlayedBy.FRIEND, PlayedBy.HARD):
            start = time.process_time()
            for at in chosen:
                if when == "reloaded" or at == chosen[0]:
                    forget_everything()
                *earlier, state = pickle.loads(pickle.dumps(states[: at + 1][-REMEMBERED - 1 :]))
                choose_turn(state, level, 0, earlier)
            means.append(f"{level} {(time.process_time() - start) / len(chosen):.3f} s")
        print(f"{setup.board.name}, {len(setup.seats)} players, {when}:", *means, flush=True)


def seconds_since_launch(level: PlayedBy, states: list[GameState]) -> float:
    """Plays one turn, and returns all the processor time that this process has used."""
    choose_turn(states[-1], level, 0, states[:-1])
    return time.process_time()


def after_a_reload(setup: Setup) -> None:
    """Prints each level's longest of four turns, each in a new process whose start is counted."""
    states = [state for _, state in islice(play_out(setup, seed=0), 300)]
    numbers, circles = (
        [at for at, state in enumerate(states) if state.phase is phase][-2:]
        for phase in FIRST_MOVES
    )
    recalled = [states[: at + 1][-REMEMBERED - 1 :] for at in circles + numbers]
    longest = []
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        for level in (PlayedBy.FRIEND, PlayedBy.HARD):
            seconds = max(fresh.map(partial(seconds_since_launch, level), recalled))
            longest.append(f"{level} {seconds:.2f} s")
    print(f"{setup.board.name}, {len(setup.seats)} players, reloaded:", *longest, flush=True)


def review_time(setup: Setup) -> None:
    turns = played_turns(setup, [action for action, _ in play_out(setup, seed=0)])
    knowledge_of.cache_clear()
    start = time.process_time()
    for turn in turns:
        judge(pickle.loads(pickle.dumps(turn)))
    elapsed = time.process_time() - start
    where = f"{setup.board.name}, {len(setup.seats)} players"
    print(f"{where}: a review of {len(turns)} turns takes {elapsed:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--friend", action="store_true", help="friend's mean turn beside hard's")
    parser.add_argument("--large", action="store_true", help="the largest rooms, after a reload")
    args = parser.parse_args()
    if args.large:
        for side, players in ((14, 2), (14, 5), (26, 2), (26, 5)):
            after_a_reload(mediums(empty_room(side, side), players))
        review_time(mediums(empty_room(26, 26), 2))
        return
    if args.friend:
        for board in (living_room(), empty_room(12, 10)):
            for players in (2, 5):
                friend_beside_hard(mediums(board, players), samples=15)
        return
    for board in (living_room(), empty_room(12, 10)):
        think_times(mediums(board, 2), games=10)
        think_times(mediums(board, 5), games=3)
    setup = mediums(empty_room(12, 10), 5)
    seats = (replace(setup.seats[0], stops_early=True), *setup.seats[1:])
    think_times(replace(setup, seats=seats), games=3)
    for players in (2, 5):
        review_time(mediums(living_room(), players))


def mediums(board: Board, players: int) -> Setup:
    return computer_setup(board, [PlayedBy.MEDIUM] * players)


if __name__ == "__main__":
    main()
