"""Games in a solved room, with the true chance after every choice."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from minz_game.ai.hard.arrays import Floats
from minz_game.ai.hard.choices import Choices
from minz_game.ai.hard.evaluator import in_the_race
from minz_game.ai.hard.positions import Positions, positions_of
from minz_game.rules.actions import ROLLS, Roll
from minz_game.rules.setup import Setup
from minz_game.rules.start import first_state
from minz_game.rules.variants.race import goes_on
from tools.training.solver import Race, Solver
from tools.training.sweep import CERTAIN


class SolvedTurn(NamedTuple):
    position: Positions
    player: int
    dice: Roll
    ends: Positions
    chances: Floats
    """The mover's true chance from each end."""


def true_chances(solver: Solver, setup: Setup, positions: Positions, player: int) -> Floats:
    """Returns the true chance of the player who is about to roll.

    Where a draw is possible, this is the mean of the races in which it counts as a win and as a
    loss: very nearly the truth, as the best moves for the two seldom differ.
    """
    other = 1 - player
    flags = setup.seats[player].stops_early, setup.seats[other].stops_early
    leads = positions.eaten[:, player] - positions.eaten[:, other]
    chances = np.zeros(positions.size, np.float32)
    for food, lead in set(zip(positions.food.tolist(), leads.tolist(), strict=True)):
        chosen = (positions.food == food) & (leads == lead)
        cats, _, _, dog, bowl = positions.rows(chosen)
        for needs in ((food - lead + 1) // 2, (food - lead + 2) // 2):
            lookup = solver.lookup(Race(*flags, needs, food + 1 - needs))
            chances[chosen] += lookup[bowl, dog, cats[:, player], cats[:, other]] / (2 * CERTAIN)
    return chances


def solved_game(
    solver: Solver, setup: Setup, food: int, chance: Random, sloppiness: float
) -> Iterator[SolvedTurn]:
    """Plays until the result is settled. The players misjudge each end by about `sloppiness`."""
    noise = np.random.default_rng(chance.getrandbits(32))
    position = positions_of(solver.plan, [first_state(setup)._replace(food=food)])
    player = chance.randrange(2)
    while goes_on(position.food[0]) and in_the_race(position).all():
        dice = chance.choice(ROLLS)
        choices = Choices(setup, position, player, solver.plan.bowl_squares, [dice.cat], [dice.dog])
        ends = choices.ends(*choices.legal.nonzero())
        chances = 1 - true_chances(solver, setup, ends, 1 - player)
        yield SolvedTurn(position, player, dice, ends, chances)
        position = ends.rows([int(np.argmax(chances + noise.normal(0, sloppiness, ends.size)))])
        player = 1 - player
