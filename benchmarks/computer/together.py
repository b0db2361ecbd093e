"""How the computers and simulated people play Together.

python -m benchmarks.computer.together perfect     hard alone, beside perfect play
python -m benchmarks.computer.together levels      each level's wins, and hard's estimates
python -m benchmarks.computer.together people      simulated teams against each temper
python -m benchmarks.computer.together speed       hard's thinking time and memory
python -m benchmarks.computer.together endurance   random rooms, teams and house rules
"""

import argparse
import resource
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles, stdev

from benchmarks.computer import people
from benchmarks.computer.lone_cat import SolvedGame
from benchmarks.computer.speed import empty_room, questions
from minz_game.ai.evaluation import win_shares
from minz_game.ai.levels import choose_turn
from minz_game.ai.stepwise import options
from minz_game.ai.teammate import judgement, patch
from minz_game.ai.teammate.sight import choose_medium
from minz_game.cli.match import wilson_interval
from minz_game.play.game.match import Bot, play_out
from minz_game.rules.actions import Action
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import FIXED_LEVELS, Cat, PlayedBy, Seat, Setup, Temper
from minz_game.rules.start import first_state
from minz_game.rules.state import GameState, Phase
from minz_game.rules.variants.together import fish_to_win
from minz_game.rules.whole_turns import turns
from minz_game.storage.files.reading import read_room
from minz_game.storage.formats.rooms import living_room
from tests.ai.teams import random_team

SOLVED_ROOMS = (
    "assets/board.json",
    "tests/cases/den.json",
    "assets/rooms/small.json",
    "assets/rooms/tight.json",
    "tests/cases/island.json",
    "tests/cases/corridors.json",
)
TEAMS = (1, 2, 5)


def team(board: Board, level: PlayedBy, cats: int, temper: Temper = Temper.HUNGRY) -> Setup:
    return Setup(board, tuple(Seat(cat, level) for cat in list(Cat)[:cats]), together=temper)


def until_settled(setup: Setup, seed: int, bot: Bot | None = None) -> Iterator[GameState]:
    """Yields a game's states, up to the first in which one side cannot be overtaken."""
    bots = dict.fromkeys(range(len(setup.seats)), bot) if bot else None
    for _, state in play_out(setup, seed, bots):
        yield state
        if not 0 < fish_to_win(state) <= state.food:
            return


def wins(setup: Setup, games: int, habit: people.Habit | None = None) -> str:
    won = 0
    for seed in range(games):
        *_, end = until_settled(setup, seed, habit and people.bot(habit, seed))
        won += fish_to_win(end) == 0
    low, high = wilson_interval(won, games)
    return f"{won / games:.1%} ({low:.0%} to {high:.0%})"


def perfect(games: int) -> None:
    """Hard's chance is the perfect one less what its choices give away, which holds no luck."""
    for board in (read_room(Path(name)) for name in SOLVED_ROOMS):
        setup = team(board, PlayedBy.HARD, 1)
        solved, losses, errors = SolvedGame(setup), [0.0] * games, []
        for seed in range(games):
            for state in until_settled(setup, seed):
                if state.phase in (Phase.MOVE_CAT, Phase.MOVE_BOWL):
                    best = max(solved.chance(turn.end) for turn in turns(state))
                    losses[seed] += best - solved.chance(choose_turn(state, PlayedBy.HARD, 0).end)
                elif state.phase is Phase.ROLL:
                    errors.append(abs(win_shares(state)[0] - solved.chance(state)))
        best = solved.chance(first_state(setup))
        print(
            f"{board.name}: perfect {best:.1%}, hard {best - fmean(losses):.1%} "
            f"± {1.96 * stdev(losses) / games**0.5:.1%}, estimate off by {fmean(errors):.3f}",
            flush=True,
        )


def levels(games: int) -> None:
    board = living_room()
    for level in FIXED_LEVELS:
        shares = {cats: wins(team(board, level, cats), games) for cats in TEAMS}
        print(f"{level} against hungry Bello, by cats: {shares}", flush=True)
    unseen = read_room(Path(__file__).with_name("unseen-room.json"))
    results = defaultdict(list)
    for seed in range(games):
        *states, end = until_settled(team(unseen, PlayedBy.HARD, 1 + seed % 3), seed)
        for state in states:
            if state.phase is Phase.ROLL:
                chance = win_shares(state)[0]
                results[min(int(chance * 5), 4)].append((chance, fish_to_win(end) == 0))
    for _, pairs in sorted(results.items()):
        estimate, result = map(fmean, zip(*pairs, strict=True))
        print(f"Unseen room, {len(pairs)} turns: estimated {estimate:.0%}, won {result:.0%}")


def looks_ahead(state: GameState, chance: Random) -> Action:
    return choose_medium(state, options(state), chance)


def half_attentive(state: GameState, chance: Random) -> Action:
    return (looks_ahead if chance.random() < 0.5 else people.eats)(state, chance)


def simulated_people(games: int) -> None:
    for temper in Temper:
        for cats in TEAMS:
            setup = team(living_room(), PlayedBy.PERSON, cats, temper)
            seats = tuple(replace(seat, stops_early=True) for seat in setup.seats)
            aided = replace(setup, seats=seats, house_rules=HouseRules(short_game=True))
            print(
                f"{temper}, {cats} cats: four fish in five {wins(aided, games, people.weakest)}, "
                f"half attentive {wins(setup, games, half_attentive)}, "
                f"one turn ahead {wins(setup, games, looks_ahead)}",
                flush=True,
            )


def speed(games: int) -> None:
    """One seat of a team stops early, which doubles the work. A reload forgets all lookups."""
    for board in (living_room(), empty_room(12, 8), empty_room(12, 10), empty_room(26, 26)):
        for cats in TEAMS:
            first, *others = (setup := team(board, PlayedBy.HARD, cats)).seats
            setup = replace(setup, seats=(replace(first, stops_early=cats > 1), *others))
            states = [state for seed in range(games) for state in questions(setup, seed)]
            print(f"{board.name}, {cats} cats, {len(states)} turns:", end=" ")
            print(f"in play {_times(states, False)}, reloaded {_times(states[::4], True)}")
    print(f"Most memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


def _times(states: list[GameState], is_reloaded: bool) -> str:
    times = []
    for state in states:
        if is_reloaded or state.rolls_made == 1 or not times:
            judgement._outlook.cache_clear()
            patch._patch.cache_clear()
        start = time.process_time()
        choose_turn(state, PlayedBy.HARD, 0)
        times.append(time.process_time() - start)
    slow = quantiles(times, n=100, method="inclusive")[-1]
    return f"median {median(times):.3f} s, 99th percentile {slow:.2f} s"


def endurance(games: int) -> None:
    ends = [list(play_out(random_team(Random(seed), 9, 8), seed))[-1][1] for seed in range(games)]
    lengths = [end.rolls_made for end in ends]
    print(
        f"{sum(not end.food for end in ends)} of {games} games emptied the bowl, "
        f"in {median(lengths)} turns at the median and {max(lengths)} at most"
    )


def main() -> None:
    measures = {
        "perfect": (perfect, 100),
        "levels": (levels, 300),
        "people": (simulated_people, 100),
        "speed": (speed, 1),
        "endurance": (endurance, 150),
    }
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int)
    args = parser.parse_args()
    measure, games = measures[args.measure]
    measure(args.games or games)


if __name__ == "__main__":
    main()
