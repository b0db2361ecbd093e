"""Checks under each house rule that games between computers end, and that hard beats medium.

python -m benchmarks.computer.house_rules [KEY ...] [--games N] [--duels N]

All are in the living room. The first games have two or three seats of easy and medium.
"""

import argparse
from dataclasses import replace
from random import Random

from minz_game.cli.match import wilson_interval
from minz_game.play.game.match import computer_setup, play_out
from minz_game.rules.house_rules import HouseRules, rules_of
from minz_game.rules.outcome import Ending
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import GameState
from minz_game.storage.formats.rooms import living_room


def end_of(rules: HouseRules, levels: list[PlayedBy], seed: int) -> GameState:
    setup = replace(computer_setup(living_room(), levels), house_rules=rules)
    *_, (_, end) = play_out(setup, seed)
    if end.outcome.ending is not Ending.BOWL_EMPTY:
        raise SystemExit(f"Game {seed} was stopped at the limit of actions.")
    return end


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", default=[rule.key for rule in rules_of(HouseRules)])
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--duels", type=int, default=200)
    args = parser.parse_args()
    for key in args.keys:
        rules, wins = HouseRules(**{key: True}), 0.0
        for game in range(args.games):
            levels = Random(game).choices([PlayedBy.EASY, PlayedBy.MEDIUM], k=2 + game % 2)
            end_of(rules, levels, game)
        print(f"{key}: {args.games} games ended", flush=True)
        for played in range(1, args.duels + 1):
            levels = [PlayedBy.MEDIUM] * 2
            levels[played % 2] = PlayedBy.HARD
            wins += end_of(rules, levels, played).outcome.shares[played % 2]
            if played % 50 == 0 or played == args.duels:
                low, high = wilson_interval(wins, played)
                share = f"{wins / played:.1%} ({low:.1%} to {high:.1%})"
                print(f"{key}: hard wins {share} of {played} against medium", flush=True)


if __name__ == "__main__":
    main()
