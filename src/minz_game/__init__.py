"""Minz, Maunz und Bello. The names in `__all__` are public; every subpackage is internal."""

from minz_game.rules.actions import IllegalActionError
from minz_game.rules.setup import Setup, seats_for
from minz_game.rules.state import GameState, first_state
from minz_game.rules.turn import apply, legal_actions

__all__ = ["IllegalActionError", "apply", "legal_actions", "new_game"]
__version__ = "1.0.0"


def new_game(players: int = 2) -> GameState:
    """A game in the living room, before the roll for who starts."""
    # Imported here so that `import minz_game` does not wait for pydantic.
    from minz_game.storage.rooms import living_room

    return first_state(Setup(living_room(), seats_for(players)))
