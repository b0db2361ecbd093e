"""How much of the win each level gives away a turn, against a solved two-player game.

python -m benchmarks.computer.loss                 the solved positions of the den
python -m benchmarks.computer.loss --board FILE    fresh games in a room that is solved first
"""

import argparse
import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from minz_game.ai.evaluation import win_shares
from minz_game.ai.levels import choose_turn
from minz_game.rules.actions import ROLLS, Roll
from minz_game.rules.position import Position
from minz_game.rules.setup import FIXED_LEVELS, PlayedBy, Setup
from minz_game.rules.start import first_state, seats_for, state_at
from minz_game.rules.state import GameState, Phase
from minz_game.rules.turn import apply
from minz_game.rules.variants.race import is_settled_for
from minz_game.rules.whole_turns import turns
from minz_game.storage.files.reading import read_room

HERE = Path(__file__).parent
DEN = HERE.parent.parent / "tests" / "cases" / "den.json"


class Case(NamedTuple):
    """One turn of a solved game."""

    before: GameState
    dice: Roll
    chance: float
    """The mover's true chance before the roll."""
    results: dict[Position, float]
    """The mover's true chance after each end of the turn."""


def den_cases() -> Iterator[Case]:
    def position(fields: dict[str, Any]) -> Position:
        return Position(**fields | {key: tuple(fields[key]) for key in ("cats", "eaten")})

    setup = Setup(read_room(DEN), seats_for(2))
    with gzip.open(HERE / "perfect-den.jsonl.gz") as lines:
        for case in map(json.loads, lines):
            results = {position(end["position"]): end["chance"] for end in case["results"]}
            before = state_at(setup, position(case["position"]))
            yield Case(before, Roll(*case["dice"]), case["chance"], results)


def fresh_cases(setup: Setup, games: int) -> Iterator[Case]:
    """Yields the turns of perfectly played games, until the result is settled."""
    # Imported here because the solver needs numba, and the den's positions do not.
    from minz_game.ai.hard.positions import positions_of
    from tools.training.solved_games import true_chances
    from tools.training.solver import Solver

    solver, chance = Solver(setup), Random("fresh cases")

    def truth(states: list[GameState]) -> list[float]:
        positions = positions_of(solver.plan, states)
        return true_chances(solver, setup, positions, states[0].player).tolist()

    for _ in range(games):
        state = first_state(setup)._replace(phase=Phase.ROLL)
        while not is_settled_for(state, state.player):
            dice = chance.choice(ROLLS)
            ends = [turn.end for turn in turns(apply(state, dice)[0])]
            results = {end.position: 1 - each for end, each in zip(ends, truth(ends), strict=True)}
            yield Case(state, dice, truth([state])[0], results)
            state = max(ends, key=lambda end: results[end.position])


def loss(case: Case, level: PlayedBy) -> float:
    turn = choose_turn(apply(case.before, case.dice)[0], level, seed=0)
    return max(case.results.values()) - case.results[turn.end.position]


def report(cases: list[Case]) -> None:
    print(f"{cases[0].before.board.name}: {len(cases)} turns")
    for level in FIXED_LEVELS:
        losses = [loss(case, level) for case in cases]
        margin = 1.96 * stdev(losses) / len(losses) ** 0.5
        print(f"  {level:<6} loss {fmean(losses):.5f} ± {margin:.5f}, worst {max(losses):.3f}")
    errors = [abs(win_shares(case.before)[case.before.player] - case.chance) for case in cases]
    print(f"  estimate off by {fmean(errors):.4f} on average, worst {max(errors):.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", type=Path, nargs="+", default=[])
    parser.add_argument("--games", type=int, default=30)
    args = parser.parse_args()
    for path in args.board:
        report(list(fresh_cases(Setup(read_room(path), seats_for(2)), args.games)))
    if not args.board:
        report(list(den_cases()))


if __name__ == "__main__":
    main()
