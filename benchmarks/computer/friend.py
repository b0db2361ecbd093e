"""How even a game friend gives simulated people, and how long it takes beside one against easy.

python -m benchmarks.computer.friend [duels|child|three] [NAME ...] [--games N] [--board FILE]

Without names, every player of `PLAYERS` is measured. Each row is printed when it is done.
"""

import argparse
from pathlib import Path

from benchmarks.computer import people
from minz_game import Action, GameState, Phase, choose, match
from minz_game.play.match import Bot, play_out
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.outcome import final_shares
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.storage.room_file import read_room
from minz_game.storage.rooms import living_room

HABITS = (
    *(people.weakest, people.half_attentive, people.never_catches, people.minds_the_cat_only),
    *(people.improves, people.tires, people.careful, people.at_random),
)
PLAYERS = [*(habit.__name__ for habit in HABITS), "easy", "medium", "hard"]


class Counted:
    """A bot that counts the turns in which it moves, since `match` tells only who won."""

    def __init__(self, name: str) -> None:
        self.turns = 0
        self._bot: Bot = lambda state: choose(state, name)
        if name not in set(PlayedBy):
            self._bot = people.bot(getattr(people, name))

    def __call__(self, state: GameState) -> Action:
        self.turns += state.phase in (Phase.MOVE_CAT, Phase.MOVE_BOWL)
        return self._bot(state)


def duel(name: str, games: int, room: Path | None) -> str:
    if name == "hard":
        return f"hard: wins {match([name, 'friend'], games=games, room=room)[0]:.1%} of {games}"
    results = []
    for level, count in (("friend", games), ("easy", max(games // 4, 1))):
        bot = Counted(name)
        share, _ = match([bot, level], games=count, room=room)
        results.append(f"{share:.1%} of {count} against {level} in {bot.turns / count:.1f} rounds")
    return f"{name}: wins {', and '.join(results)}"


def small_childs_game(name: str, games: int, room: Path | None) -> str:
    """`match` sets no house rules, so this goes one layer down."""
    child = Seat(Cat.MINZ, stops_early=True, helper=True)
    board, results = read_room(room) if room else living_room(), []
    for level in (PlayedBy.FRIEND, PlayedBy.EASY):
        setup = Setup(board, (child, Seat(Cat.MAUNZ, level)), HouseRules(short_game=True))
        bot, wins = Counted(name), 0.0
        for seed in range(games):
            *_, (_, end) = play_out(setup, seed, {0: bot})
            wins += final_shares(end.eaten)[0]
        results.append(f"{wins / games:.1%} in {bot.turns / games:.1f} rounds against {level}")
    return f"{name}, as a small child: wins {', and '.join(results)}, of {games}"


def among_three(level: str, games: int, room: Path | None) -> str:
    players = [people.bot(people.weakest), people.bot(people.careful), level]
    weak, careful, computer = match(players, games=games, room=room)
    return f"weakest {weak:.1%}, careful {careful:.1%} and {level} {computer:.1%}, of {games}"


def main() -> None:
    tables = {
        "duels": (duel, PLAYERS),
        "child": (small_childs_game, ["weakest"]),
        "three": (among_three, ["friend", "easy", "medium"]),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", choices=tables)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--board", type=Path)
    args = parser.parse_args()
    for table in [args.table] if args.table else tables:
        row, names = tables[table]
        for name in args.names or names:
            print(row(name, args.games, args.board), flush=True)


if __name__ == "__main__":
    main()
