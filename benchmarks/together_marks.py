"""Checks Together's marks against what Bello then does: `python -m benchmarks.together_marks`.

Random games are played on random rooms, through the prompt. Each of Bello's moves is also turned
into its clips, and timed in game time at normal speed.
"""

import argparse
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from minz_game.play.game.prompt import Choice, Safety, prompt_for
from minz_game.rules.events import Caught, DogWalked, Events, GameEnded
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.outcome import Ending
from minz_game.rules.replay import Transition, take_action
from minz_game.rules.setup import Cat, Seat, Setup, Temper
from minz_game.rules.start import first_state
from minz_game.rules.state import Actor
from minz_game.rules.turn import legal_actions, who_acts
from minz_game.ui.board.view import plan_of
from minz_game.ui.table.motion.clips import Storyboard
from minz_game.ui.table.motion.pauses import pauses_around
from tests.rules.random_rooms import random_room


@dataclass
class Report:
    """What the games showed."""

    marks: Counter[Safety] = field(default_factory=Counter)
    """How often an end with each mark was chosen."""
    untrue: int = 0
    """How often Bello did something other than the mark said."""
    endings: Counter[Ending] = field(default_factory=Counter)
    longest_game: int = 0
    slowest_move: float = 0
    """The seconds of Bello's longest move, with the catch and the way to his rug."""


def random_setup(rng: Random) -> Setup:
    def coin() -> bool:
        return rng.random() < 0.5

    seats = tuple(Seat(cat, stops_early=coin()) for cat in list(Cat)[: rng.randint(1, 5)])
    rules = HouseRules(short_game=coin(), stay_and_eat=coin())
    return Setup(random_room(rng), seats, rules, together=rng.choice(list(Temper)))


def is_true(choice: Choice, happened: Events) -> bool:
    """Returns whether Bello took the route that was shown, and caught only at a warning."""
    routes = [event.route for event in happened if isinstance(event, DogWalked)]
    has_caught = any(isinstance(event, Caught) for event in happened)
    shown = [choice.answer.route] if choice.answer else []
    return routes == shown and has_caught == (choice.safety is Safety.DANGER)


def seconds_on_screen(move: Transition) -> float:
    clips = Storyboard(plan_of(move.before.board.rows), move, calm=False).clips()
    own = (clip.seconds for clip in clips if not isinstance(clip.event, GameEnded))
    return sum(own) + sum(pauses_around(move))


def play(rng: Random, report: Report) -> None:
    """Plays one game. Half of the choices are the paw's, and the others are random."""
    state = first_state(random_setup(rng))
    while not state.outcome:
        choice = None
        if who_acts(state) is Actor.SEAT:
            prompt = prompt_for(state, legal_actions(state))
            choice = prompt.suggested if rng.random() < 0.5 else rng.choice(prompt.choices)
        move = take_action(state, choice.action if choice else rng.choice(legal_actions(state)))
        if who_acts(move.after) is Actor.BELLO:
            move = take_action(move.after, *legal_actions(move.after))
            report.slowest_move = max(report.slowest_move, seconds_on_screen(move))
        if choice:
            report.marks[choice.safety] += 1
            report.untrue += not is_true(choice, move.events)
        state = move.after
    report.endings[state.outcome.ending] += 1
    report.longest_game = max(report.longest_game, state.actions_taken)


def run(games: int, seed: int) -> Report:
    rng, report = Random(seed), Report()
    for _ in range(games):
        play(rng, report)
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    report = run(args.games, args.seed)
    for safety, count in report.marks.items():
        print(f"ends chosen, {safety.name.lower()}: {count}")
    print(f"marks that were untrue: {report.untrue}")
    for ending, count in report.endings.items():
        print(f"games ended, {ending.name.lower()}: {count}")
    print(f"longest game: {report.longest_game} actions")
    print(f"Bello's longest move: {report.slowest_move:.2f} s")
    raise SystemExit(bool(report.untrue) or set(report.endings) != {Ending.BOWL_EMPTY})


if __name__ == "__main__":
    main()
