"""How even a game friend gives simulated people, and whether it is seen to hold back.

python -m benchmarks.computer.friend duels|child|three|watch [NAME ...] [--games N] [--board FILE]
    [--against LEVEL ...] [--seed N]

The names are those of `PLAYERS`. `three` adds a careful player, in both orders of the seats, and
`watch` prints duels move by move. A turn is a retreat if the computer's cat ends farther from the
bowl than it began, and five steps or more from it.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product
from pathlib import Path

from benchmarks.computer import people
from minz_game.ai.prospects import has_eaten, steps_to_bowl
from minz_game.cli.match import wilson_interval
from minz_game.play.game.match import Entrant, entrants_shares, play_rotated
from minz_game.play.teaching.review import PlayedTurn, played_turns
from minz_game.rules.actions import SendCat
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import FIXED_LEVELS, LEVELS, PlayedBy, Setup
from minz_game.rules.start import seats_for
from minz_game.storage.files.reading import read_room
from minz_game.storage.formats.rooms import living_room

HABITS = (
    *(people.weakest, people.half_attentive, people.never_catches, people.minds_the_cat_only),
    *(people.improves, people.tires, people.careful, people.at_random),
)
PLAYERS = [*(habit.__name__ for habit in HABITS), *FIXED_LEVELS]
FAR = 5


def is_retreat(turn: PlayedTurn) -> bool:
    began, ended = (steps_to_bowl(state, turn.before.player) for state in (turn.before, turn.end))
    return ended > began and ended >= FAR


def setup_for(kind: str, board: Board) -> Setup:
    first, *others = seats_for(3 if kind == "three" else 2)
    if kind == "child":
        child = replace(first, stops_early=True, helper=True)
        return Setup(board, (child, *others), HouseRules(short_game=True))
    return Setup(board, (first, *others))


def games_of(
    setup: Setup, names: Sequence[str], games: int, seed: int
) -> Iterator[tuple[list[float], list[PlayedTurn], int]]:
    """Yields each game's shares by name, its turns, and the seat of the last name."""
    for game in range(games):
        entrants: list[Entrant] = [
            PlayedBy(name) if name in LEVELS else people.bot(getattr(people, name), game)
            for name in names
        ]
        played = play_rotated(setup, entrants, seed, game)
        if played.fault:
            raise played.fault
        turns = played_turns(played.states[0].setup, played.actions)
        yield entrants_shares(played, game), turns, (len(names) - 1 + game) % len(names)


def report(setup: Setup, names: Sequence[str], games: int, seed: int) -> None:
    wins, counts = [0.0] * len(names), Counter[str]()
    for shares, turns, computer in games_of(setup, names, games, seed):
        wins = [sum(pair) for pair in zip(wins, shares, strict=True)]
        own = [turn for turn in turns if turn.before.player == computer]
        counts.update(turns=len(turns), own=len(own), retreats=sum(map(is_retreat, own)))
    rates = (
        "{} {:.1%} ({:.0%} to {:.0%})".format(name, won / games, *wilson_interval(won, games))
        for name, won in zip(names, wins, strict=True)
    )
    print(
        f"{games} games",
        *rates,
        f"{counts['turns'] / games:.0f} turns a game",
        f"{counts['retreats']} retreats in {counts['own']} turns of {names[-1]}",
        sep=", ",
        flush=True,
    )


def watch(setup: Setup, names: Sequence[str], games: int, seed: int) -> None:
    """Prints a line for each turn, with the computer's cat first in every pair of figures."""
    for _, turns, own in games_of(setup, names, games, seed):
        print(f"\n{names[-1]} against {names[0]}: roll, moves, steps to the bowl, fish")
        for turn in turns:
            before, end = turn.before, turn.end
            moves = (f"{type(move).__name__[4:]} {move.to}" for move in turn.moves)
            steps = (f"{steps_to_bowl(before, p)}>{steps_to_bowl(end, p)}" for p in (own, 1 - own))
            print(
                f"{names[-1] if before.player == own else '':6}",
                f"{turn.dice.cat} {turn.dice.dog}",
                ", ".join(moves),
                "|",
                *steps,
                f"| {end.eaten[own]}:{end.eaten[1 - own]}",
                "eats" * has_eaten(before, end),
                "catches" * any(isinstance(move, SendCat) for move in turn.moves),
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=("duels", "child", "three", "watch"))
    parser.add_argument("names", nargs="*")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--board", type=Path)
    parser.add_argument("--against", nargs="+", default=["friend"], choices=LEVELS)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    setup = setup_for(args.kind, read_room(args.board) if args.board else living_room())
    names = args.names or (PLAYERS if args.kind == "duels" else ["weakest"])
    show = watch if args.kind == "watch" else report
    for name, level in product(names, args.against):
        for others in permutations([name, "careful"] if args.kind == "three" else [name]):
            show(setup, [*others, level], args.games, args.seed)


if __name__ == "__main__":
    main()
