"""Whole turns: the cat's move and the dog's together, as `analyse` and the computers see them."""

from collections.abc import Iterator
from typing import NamedTuple

from minz_game.rules.actions import Action
from minz_game.rules.state import GameState, Phase
from minz_game.rules.turn import apply, legal_actions


class Turn(NamedTuple):
    actions: tuple[Action, ...]
    end: GameState


def is_mid_turn(state: GameState) -> bool:
    """Whether the dice are rolled, and a piece is still to move."""
    return state.phase in (Phase.MOVE_CAT, Phase.MOVE_BOWL, Phase.MOVE_DOG, Phase.SEND_CAT)


def turns(state: GameState) -> Iterator[Turn]:
    """Yields every way to finish the turn that is under way, each with an end of its own.

    A turn that is already over, as after the roll of a shut-in cat, has one way: no action.
    """
    if not is_mid_turn(state):
        yield Turn((), state)
        return
    for action in legal_actions(state):
        for rest in turns(apply(state, action)[0]):
            yield Turn((action, *rest.actions), rest.end)
