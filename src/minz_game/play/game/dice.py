"""The game's dice: a hash of its seed and the number of the roll, so undo buys no new one."""

from hashlib import blake2b

from minz_game.rules.actions import Action
from minz_game.rules.state import GameState
from minz_game.rules.turn import legal_actions


def roll(state: GameState, seed: int, number: int) -> Action:
    """Picks one of the rolls that the rules offer now. `number` rolls have gone before it."""
    hashed = blake2b(f"dice {seed} {number}".encode(), digest_size=8).digest()
    offered = legal_actions(state)
    return offered[int.from_bytes(hashed) % len(offered)]
