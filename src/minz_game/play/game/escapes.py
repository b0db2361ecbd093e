"""What would have kept a cat safe in Together, for the narrator to say after a catch."""

from enum import Enum, auto

from minz_game.play.game.prompt import Mark, Safety, choice_for
from minz_game.rules.squares import Tile, square_at
from minz_game.rules.state import GameState
from minz_game.rules.turn import legal_actions


class Escape(Enum):
    FRIEND = auto()
    CHAIR = auto()
    OUT_OF_REACH = auto()
    BOWL = auto()
    """The bowl could have barred Bello's way."""
    NONE = auto()


def escape_in(state: GameState) -> Escape:
    """Returns the most easily explained way to be safe with the move that is to be chosen."""
    choices = (choice_for(state, action) for action in legal_actions(state))
    safe = [choice for choice in choices if choice.safety is not Safety.DANGER]
    if not safe:
        return Escape.NONE
    if safe[0].mark is Mark.BOWL:
        return Escape.BOWL
    if any(choice.safety is Safety.FRIEND for choice in safe):
        return Escape.FRIEND
    chairs = set(map(square_at, state.board.cells(Tile.CHAIR)))
    return Escape.CHAIR if any(choice.target in chairs for choice in safe) else Escape.OUT_OF_REACH
