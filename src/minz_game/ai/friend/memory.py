"""The last turns of the game, which are all that friend goes by."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from minz_game.ai.prospects import has_eaten
from minz_game.rules.movement import feeding_squares
from minz_game.rules.state import GameState, Phase
from minz_game.rules.turn import routes
from minz_game.rules.whole_turns import is_mid_turn

ACTIONS_RECALLED: Final = 90
"""Counted back from the roll of the turn under way, wherever in that turn the game is."""


class PastTurn(NamedTuple):
    rolled: GameState
    end: GameState

    @property
    def caught(self) -> set[int]:
        cats = enumerate(zip(self.rolled.cats, self.end.cats, strict=True))
        return {player for player, (was, now) in cats if was != now} - {self.rolled.player}

    @property
    def ate(self) -> bool:
        return has_eaten(self.rolled, self.end)

    @property
    def could_eat(self) -> bool:
        if self.rolled.phase is not Phase.MOVE_CAT:
            return False
        return any(map(routes(self.rolled).reaches, feeding_squares(self.rolled)))


class Memory(NamedTuple):
    turns: list[PastTurn]
    """Those that left their player a choice."""
    rolled: GameState
    """The turn under way, just after its roll."""
    is_whole_game: bool


def memory_of(states: Sequence[GameState]) -> Memory:
    """From the last states of a game, in order, up to one in the middle of a turn."""
    turns, rolled = [], None
    for before, state in pairwise(states):
        if before.phase is Phase.ROLL and is_mid_turn(state):
            rolled = state
        elif rolled and not is_mid_turn(state):
            turns.append(PastTurn(rolled, state))
            rolled = None
    rolled = rolled or states[-1]
    oldest = rolled.actions_taken - ACTIONS_RECALLED
    recalled = [turn for turn in turns if turn.rolled.actions_taken > oldest]
    return Memory(recalled, rolled, is_whole_game=oldest < 0)
