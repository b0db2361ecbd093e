"""Compares our solver with the den's solved positions, which another program worked out.

python -m benchmarks.computer.solver_check
"""

from statistics import fmean

from benchmarks.computer.loss import den_cases
from minz_game.ai.hard.positions import positions_of
from tools.training.solved_games import true_chances
from tools.training.solver import Solver


def main() -> None:
    cases = list(den_cases())
    setup = cases[0].before.setup
    solver = Solver(setup)
    errors = []
    for case in cases:
        position = positions_of(solver.plan, [case.before])
        errors.append(
            abs(true_chances(solver, setup, position, case.before.player)[0] - case.chance)
        )
    print(f"{len(cases)} positions: off by {fmean(errors):.5f} on average, worst {max(errors):.5f}")


if __name__ == "__main__":
    main()
