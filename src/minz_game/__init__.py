"""Minz, Maunz und Bello. The names in `__all__` are public; every subpackage is internal."""

from minz_game.rules.actions import IllegalActionError
from minz_game.rules.setup import Setup, seats_for
from minz_game.rules.state import GameState, first_state
from minz_game.rules.turn import apply, legal_actions
from minz_game.version import __version__ as __version__

__all__ = ["IllegalActionError", "apply", "legal_actions", "new_game"]


def new_game(players: int = 2) -> GameState:
    """A game in the living room, before the roll for who starts."""
    # Imported here to keep pydantic, 10 MB of the memory budget, out of the thinker's process.
    from minz_game.storage.rooms import living_room

    return first_state(Setup(living_room(), seats_for(players)))
