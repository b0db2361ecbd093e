"""The moves that friend may make at all: those that a person who wants to win might make.

It never walks away from food, feeds the leader or sets Bello on itself, whatever it owes.
"""

from collections.abc import Callable
from enum import Enum, auto
from math import inf
from typing import Final, NamedTuple

from minz_game.ai.prospects import CAT_STEPS, steps_to_bowl
from minz_game.ai.stepwise import Options, options
from minz_game.rules.state import GameState, Phase

NEAR: Final = 4
"""A cat so many steps from the bowl is still plainly waiting for food."""
FAIR: Final = 2
"""A bowl that is not near may be so many steps nearer to another cat than to friend's."""
BESIDE: Final = 2
"""The bowl or Bello is right beside a cat when they are so few steps apart."""
CLEAR_LEAD: Final = 2
"""A child notices when a cat that is so many fish behind does not try."""
OUT_OF_REACH: Final = max(CAT_STEPS) + 2
"""A cat so many steps from the bowl cannot eat with its next roll."""

Test = Callable[[GameState], bool]
"""Says whether the move that led to this state is a mannerly one."""


class Pace(Enum):
    """How a cat goes for a fish that it cannot reach yet."""

    DIRECT = auto()
    """It takes the shortest way, and puts the bowl close to itself."""
    STEADY = auto()
    """It comes nearer to the bowl, if only by a step."""
    SLOW = auto()
    """It may end as far off as it began. If it has to leave the bowl, it stays near."""


class Leeway(NamedTuple):
    """How far friend may hold back in this turn."""

    pace: Pace
    favoured: int | None = None
    """The bowl may be put to suit this player's cat, unless it is a leader ahead of friend."""


def mannerly_moves(state: GameState, leeway: Leeway) -> Options:
    """Returns the legal moves that friend may make now. There is always one."""
    moves = options(state)
    tests: list[Test] = []
    match state.phase:
        case Phase.MOVE_CAT:
            farthest = _farthest_from_food(state, moves, leeway.pace)
            tests = [lambda after: steps_to_bowl(after, state.player) <= farthest]
        case Phase.MOVE_BOWL:
            tests = _bowl_tests(state, leeway)
        case Phase.MOVE_DOG:
            tests = [lambda after: _keeps_bello_off(state, after)]
    for test in tests:
        moves = {move: after for move, after in moves.items() if test(after)} or moves
    return moves


def leaders(state: GameState) -> list[int]:
    """Returns the mover's rivals who have the most fish. Nobody leads while all are level."""
    most = max(state.eaten)
    ahead = [player for player, fish in enumerate(state.eaten) if fish == most > min(state.eaten)]
    return [player for player in ahead if player != state.player]


def _farthest_from_food(state: GameState, moves: Options, pace: Pace) -> int:
    """Returns how many steps from the bowl the cat may end. A fish in reach is always taken."""
    began = steps_to_bowl(state, state.player)
    nearest = min(steps_to_bowl(after, state.player) for after in moves.values())
    if nearest == 1:
        return nearest
    match pace:
        case Pace.DIRECT:
            return nearest
        case Pace.STEADY:
            return max(nearest, began - 1)
        case Pace.SLOW:
            return max(nearest, NEAR if nearest > began else began)


def _bowl_tests(state: GameState, leeway: Leeway) -> list[Test]:
    """Returns the tests of a fair place for the bowl, the most important first."""
    own, began, (pace, favoured) = state.player, steps_to_bowl(state, state.player), leeway
    ahead = leaders(state)
    if favoured in ahead and state.eaten[favoured] == state.eaten[own]:
        # As in a game for two, a beginner who is only level with friend may still be helped.
        ahead.remove(favoured)

    def is_fair(after: GameState) -> bool:
        steps = [steps_to_bowl(after, player) for player in range(len(state.cats))]
        if favoured is not None and favoured not in ahead and _is_kind(state, steps, favoured):
            return True
        if pace is Pace.DIRECT:
            return steps[own] <= BESIDE + 1
        return steps[own] <= max(NEAR, min(began, min(steps) + FAIR))

    def leaders_steps(after: GameState) -> float:
        return min((steps_to_bowl(after, leader) for leader in ahead), default=inf)

    return [
        is_fair,
        lambda after: leaders_steps(after) >= min(steps_to_bowl(after, own), OUT_OF_REACH),
        lambda after: leaders_steps(after) > BESIDE,
    ]


def _is_kind(state: GameState, steps: list[int], favoured: int) -> bool:
    """Returns whether a bowl so many steps from each cat helps a beginner, yet is no plain gift."""
    own, eaten = state.player, state.eaten
    costs_nothing = steps[favoured] <= BESIDE and steps[own] <= steps_to_bowl(state, own)
    is_between = steps[own] < OUT_OF_REACH and steps[own] <= steps[favoured] + FAIR
    can_afford_it = eaten[own] - eaten[favoured] >= CLEAR_LEAD
    # A person too would go without the bowl, to take it from rivals who are no worse off.
    others = set(range(len(eaten))) - {own, favoured}
    rivals = [steps[other] for other in others if eaten[other] >= eaten[favoured]]
    stops_rivals = eaten[favoured] < max(eaten) and steps[favoured] < min(rivals, default=0)
    return costs_nothing or (is_between and can_afford_it) or stops_rivals


def _keeps_bello_off(state: GameState, after: GameState) -> bool:
    """Returns whether Bello ends away from friend's cat, or else nearer to another."""
    steps = [state.board.steps_from(cat)[after.dog] for cat in state.cats]
    return steps[state.player] > min(BESIDE, *steps)
