"""How even a game friend gives simulated people, and how long it takes beside one against easy.

python -m benchmarks.computer.friend duels|child|three [NAME ...] [--games N] [--board FILE]
    [--against LEVEL ...]

The names are those of `PLAYERS`. The figures so far are printed after every 20 games.
"""

import argparse
from collections import defaultdict
from itertools import product
from math import ceil
from pathlib import Path
from statistics import fmean

from benchmarks.computer import people
from minz_game import Action, GameState, Phase, choose, match
from minz_game.play.game.match import Bot, play_out
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import LEVELS, Cat, PlayedBy, Seat, Setup
from minz_game.storage.files.reading import read_room
from minz_game.storage.formats.rooms import living_room

HABITS = (
    *(people.weakest, people.half_attentive, people.never_catches, people.minds_the_cat_only),
    *(people.improves, people.tires, people.careful, people.at_random),
)
PLAYERS = [*(habit.__name__ for habit in HABITS), "easy", "medium", "hard"]
BATCH = 20

Figures = dict[str, float]


class Counted:
    """A bot that counts the turns in which it moves, since `match` tells only who won."""

    def __init__(self, name: str, seed: int) -> None:
        self.turns = 0
        self._bot: Bot = lambda state: choose(state, name, seed)
        if name not in set(PlayedBy):
            self._bot = people.bot(getattr(people, name), seed)

    def __call__(self, state: GameState) -> Action:
        self.turns += state.phase in (Phase.MOVE_CAT, Phase.MOVE_BOWL)
        return self._bot(state)


def duel(name: str, level: str, seed: int, room: Path | None) -> Figures:
    if name == "hard":  # As a bot it would think again after each action, and take twice as long.
        return {"wins": match([name, level], games=BATCH, seed=seed, room=room)[0]}
    bot = Counted(name, seed)
    share, _ = match([bot, level], games=BATCH, seed=seed, room=room)
    return {"wins": share, "rounds": bot.turns / BATCH}


def small_childs_game(name: str, level: str, seed: int, room: Path | None) -> Figures:
    """`match` sets no house rules, so this goes one layer down."""
    seats = Seat(Cat.MINZ, stops_early=True, helper=True), Seat(Cat.MAUNZ, PlayedBy(level))
    setup = Setup(read_room(room) if room else living_room(), seats, HouseRules(short_game=True))
    bot, wins = Counted(name, seed), 0.0
    for game in range(BATCH):
        *_, (_, end) = play_out(setup, seed * BATCH + game, {0: bot})
        wins += end.outcome.shares[0]
    return {"wins": wins / BATCH, "rounds": bot.turns / BATCH}


def among_three(name: str, level: str, seed: int, room: Path | None) -> Figures:
    players = [Counted(name, seed), Counted("careful", seed), level]
    own, careful, _ = match(players, games=BATCH, seed=seed, room=room)
    return {"wins": own, "careful wins": careful}


def main() -> None:
    tables = {"duels": duel, "child": small_childs_game, "three": among_three}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--board", type=Path)
    parser.add_argument("--against", nargs="+", default=["friend", "easy"], choices=LEVELS)
    args = parser.parse_args()
    names = args.names or (PLAYERS if args.table == "duels" else ["weakest"])
    batches: dict[tuple[str, str], list[Figures]] = defaultdict(list)
    for seed, name, level in product(range(ceil(args.games / BATCH)), names, args.against):
        so_far = batches[name, level]
        so_far.append(tables[args.table](name, level, seed, args.board))
        means = (f"{key} {fmean(each[key] for each in so_far):.3f}" for key in so_far[0])
        print(f"{name} against {level}, {len(so_far) * BATCH} games:", *means, flush=True)


if __name__ == "__main__":
    main()
