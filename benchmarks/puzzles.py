"""Measures the puzzles: `python -m benchmarks.puzzles fresh|solving|kills [--count N]`.

fresh    the processor time that "another one" takes in each chapter
solving  the same for random files at the limits, in rooms of every size
kills    kills the real game while it records solved puzzles, and counts what is lost
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from minz_game.ai.puzzle_solver import TooManyWaysError, solutions
from minz_game.play.family.household import Household
from minz_game.play.family.preferences import Flags
from minz_game.play.family.puzzle_progress import PUZZLES_TO_A_PARCEL
from minz_game.play.game.thinker import Thinker
from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.play.teaching.puzzles.generator import fresh_puzzle
from minz_game.play.teaching.puzzles.small_rooms import small_room
from minz_game.presentation.looks import Look
from minz_game.rules.actions import ROLLS
from minz_game.rules.board import Board
from minz_game.rules.limits import MAX_COLUMNS, MAX_ROWS
from minz_game.rules.puzzle import MAX_CATS, MAX_FISH, MAX_ROLLS, Puzzle
from minz_game.rules.setup import Temper
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.formats.rooms import living_room

# Plays through the real scenes with no window, and prints each puzzle once it is cheered.
WITNESSED_GAME = """
import random, sys
from pathlib import Path
from minz_game.presentation.speeds import Speed
from tools.puppet import Puppet
from tools.puzzles_tour import solve_by_clicks

puppet = Puppet(Path(sys.argv[1]), speed=Speed.INSTANT, all_puzzles_open=True)
puppet.click("puzzles")
while True:
    puppet.click(random.choice(["chapter counting", "chapter detours", "chapter two rolls"]))
    puppet.click("another puzzle")
    solve_by_clicks(puppet)
    print(puppet.scene.attempt.puzzle.key, flush=True)
    puppet.click("back")
"""


def fresh(count: int) -> Iterator[str]:
    for chapter in Chapter:
        seconds = []
        for seed in range(count):
            began = time.process_time()
            fresh_puzzle(chapter, seed)
            seconds.append(time.process_time() - began)
        yield f"{chapter}: median {median(seconds):.3f} s, slowest of {count} {max(seconds):.2f} s"


def largest_room() -> Board:
    rows = ["." * MAX_COLUMNS] * (MAX_ROWS - 2)
    return Board("", ("Ss".ljust(MAX_COLUMNS, "."), *rows, "rBaA".rjust(MAX_COLUMNS, ".")))


def random_puzzle(room: Board, random: Random) -> Puzzle:
    """Its pieces stand near each other, since a bowl out of reach is no work to solve."""
    bowl = random.choice(room.bowl_squares)
    near = [place for place in room.bowl_squares if 0 < room.steps_from(bowl)[place] < 7]
    dog, *cats = random.sample(near, 1 + random.randint(1, MAX_CATS))
    rolls = tuple(random.choices(ROLLS, k=MAX_ROLLS))
    temper, fish = random.choice(list(Temper)), random.randint(1, MAX_FISH)
    return Puzzle(room, temper, tuple(cats), dog, bowl, fish, rolls)


def solving(count: int) -> Iterator[str]:
    random = Random(0)
    rooms = {
        "small rooms": lambda: small_room(random, Look.KITCHEN),
        "the living room": living_room,
        "26 by 26": largest_room,
    }
    for name, room in rooms.items():
        answers: Counter[str] = Counter()
        slowest = 0.0
        for _ in range(count):
            puzzle = random_puzzle(room(), random)
            puzzle.room.forget_paths()
            began = time.process_time()
            try:
                answers[("none", "one", "several")[len(solutions(puzzle.start()))]] += 1
            except TooManyWaysError:
                answers["refused"] += 1
            slowest = max(slowest, time.process_time() - began)
        yield f"{name}: {dict(answers)}, slowest {slowest:.2f} s"


def kill_once(folder: Path, random: Random) -> set[str]:
    """Returns the keys of the puzzles that were cheered before the kill."""
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment = os.environ | quiet | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    call, root = [sys.executable, "-c", WITNESSED_GAME, folder], Path(__file__).parents[1]
    with subprocess.Popen(call, env=environment, cwd=root, stdout=subprocess.PIPE) as game:
        first = game.stdout.readline()
        time.sleep(random.random() * 0.15)
        assert game.poll() is None, "the game ended by itself"
        game.kill()
        return set((first + game.stdout.read()).decode().split())


def kills(count: int) -> Iterator[str]:
    random, cheered = Random(0), set()
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(count):
            cheered |= kill_once(Path(folder), random)
            household = Household(folders_in(Path(folder)), Thinker(), Flags())
            (person,) = household.people.value.awake_people
            household.puzzle_progress.catch_up(person)
            stored = household.puzzle_progress.solved_by(person)
            parcels = len(household.dressing_room.waiting)
            household.close()
            assert not household.troubles, household.troubles
            assert cheered <= stored, "a solved puzzle was lost"
            assert parcels == len(stored) // PUZZLES_TO_A_PARCEL, "a parcel was lost or doubled"
    yield f"{count} kills: all {len(cheered)} cheered puzzles kept, and {parcels} parcels"


def main() -> None:
    measures = {each.__name__: each for each in (fresh, solving, kills)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--count", type=int, default=100)
    args = parser.parse_args()
    for line in measures[args.measure](args.count):
        print(line, flush=True)


if __name__ == "__main__":
    main()
