"""Games between computers in random rooms, with random seats and house rules: all must end.

python -m benchmarks.computer.endurance [--games N] [--friend]

Every action goes through `apply`, which raises on an illegal one. One game in 20 has hard in it.
With --friend, every game has friend in it instead, and its manners are counted.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import median

from minz_game.ai.friend.aims import clear_leaders
from minz_game.ai.friend.memory import PastTurn
from minz_game.ai.prospects import has_eaten
from minz_game.ai.stepwise import options
from minz_game.play.game.match import play_out
from minz_game.rules.actions import Roll
from minz_game.rules.outcome import Ending
from minz_game.rules.setup import PlayedBy, Setup
from minz_game.rules.state import GameState, Phase
from minz_game.rules.whole_turns import is_mid_turn, turns
from tests.rules.random_games import random_setup
from tools.training.random_rooms import has_cats_corner

HARD_EVERY = 20


def numbered_setup(game: int) -> Setup:
    """Returns a set-up in one of the tests' rooms, which are wilder than hard's training rooms."""
    chance = Random(f"endurance {game}")
    setup = random_setup(chance, columns=12, rows=10)
    players = len(setup.seats)
    levels = chance.choices([PlayedBy.EASY, PlayedBy.MEDIUM], k=players)
    if game % HARD_EVERY == 0:
        for seat in chance.sample(range(players), chance.randint(1, players)):
            levels[seat] = PlayedBy.HARD
    seats = zip(setup.seats, levels, strict=True)
    return replace(setup, seats=tuple(replace(seat, played_by=level) for seat, level in seats))


def with_friend(game: int) -> Setup:
    """Returns the numbered set-up with friend in the first seat, and in hard's."""
    setup = numbered_setup(game)
    levels = {0: PlayedBy.FRIEND}
    for seat, each in enumerate(setup.seats[1:], start=1):
        levels[seat] = PlayedBy.FRIEND if each.played_by is PlayedBy.HARD else each.played_by
    seats = (replace(seat, played_by=levels[number]) for number, seat in enumerate(setup.seats))
    return replace(setup, seats=tuple(seats))


def manners(states: Sequence[GameState]) -> Counter[str]:
    """Counts the first seat's fish and catches, and whom it caught twice running by choice.

    A catch is by choice if another move of Bello's would have spared that cat. A clear leader
    does not count.
    """
    counts: Counter[str] = Counter()
    caught_last: set[int] = set()
    for before, rolled in pairwise(states):
        if before.phase is not Phase.ROLL or before.player or not is_mid_turn(rolled):
            continue
        later = states[rolled.actions_taken - 1 :]
        turn = PastTurn(rolled, next(state for state in later if not is_mid_turn(state)))
        counts["fish in reach"] += any(has_eaten(rolled, end) for end in options(rolled).values())
        counts["eaten"] += has_eaten(rolled, turn.end)
        counts["catches"] += len(turn.caught)
        last = min(range(1, len(rolled.cats)), key=rolled.eaten.__getitem__)
        if again := turn.caught & caught_last - clear_leaders(rolled, last):
            moved = next(state for state in later if state.phase is Phase.MOVE_DOG)
            others = (PastTurn(rolled, other.end).caught for other in turns(moved))
            counts["twice running by choice"] += any(not each & again for each in others)
        caught_last = turn.caught
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--friend", action="store_true")
    args = parser.parse_args()
    lengths: list[int] = []
    counts: Counter[str] = Counter()
    for game in range(args.games):
        setup = with_friend(game) if args.friend else numbered_setup(game)
        actions, states = zip(*play_out(setup, game), strict=True)
        if states[-1].outcome.ending is not Ending.BOWL_EMPTY:
            raise SystemExit(f"Game {game} was stopped at the limit of actions.")
        lengths.append(sum(isinstance(action, Roll) for action in actions))
        counts.update(manners(states) if args.friend else ())
        counts["rooms with floor for cats only"] += has_cats_corner(setup.board)
        if len(lengths) % 50 == 0 or len(lengths) == args.games:
            ended = f"{len(lengths)} ended, median {median(lengths):.0f} turns"
            print(f"{ended}, longest {max(lengths)}", dict(counts) or "", flush=True)


if __name__ == "__main__":
    main()
