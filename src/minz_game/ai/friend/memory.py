"""The last turns of the game, which are all that friend goes by."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from minz_game.rules.state import GameState, Phase
from minz_game.rules.whole_turns import is_mid_turn

ACTIONS_RECALLED: Final = 90
"""Friend recalls so many actions, counted back from the roll of the turn under way."""


class PastTurn(NamedTuple):
    """The states just after a turn's roll, and at its end."""

    rolled: GameState
    end: GameState

    @property
    def caught(self) -> set[int]:
        """The players whose cats Bello caught in this turn."""
        cats = enumerate(zip(self.rolled.cats, self.end.cats, strict=True))
        return {player for player, (was, now) in cats if was != now} - {self.rolled.player}


class Memory(NamedTuple):
    """What friend recalls of the game."""

    turns: list[PastTurn]
    """The recent turns that left their player a choice, oldest first."""
    rolled: GameState
    """The turn under way, just after its roll."""
    is_whole_game: bool

    @property
    def own_last(self) -> PastTurn | None:
        """The mover's latest turn before this one, if it is recalled."""
        own = [turn for turn in self.turns if turn.rolled.player == self.rolled.player]
        return own[-1] if own else None


def memory_of(states: Sequence[GameState]) -> Memory:
    """Finds the turns in a game's last states, which end in the middle of a turn."""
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
