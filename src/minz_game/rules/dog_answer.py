"""What Bello would do by himself after a move, which a player of Together can tell in advance."""

from typing import NamedTuple

from minz_game.rules.actions import Action
from minz_game.rules.movement import clearest
from minz_game.rules.paths import Path
from minz_game.rules.state import Actor, GameState
from minz_game.rules.turn import apply, routes, who_acts


class DogAnswer(NamedTuple):
    route: Path
    catches: bool


def dog_answer(state: GameState, move: Action) -> DogAnswer | None:
    """Returns Bello's own answer to this move, or None if he would not move by himself."""
    after = apply(state, move)[0]
    if who_acts(after) is not Actor.BELLO:
        return None
    (end,) = routes(after).ends()
    return DogAnswer(clearest(routes(after).to(end), after), catches=end in after.cats)
