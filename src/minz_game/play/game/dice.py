"""The game's dice: a hash of its seed and the number of the roll, so undo buys no new one."""

from hashlib import blake2b

from minz_game.rules.actions import ROLLS, Roll, RollForStart
from minz_game.rules.state import GameState, Phase


def roll(state: GameState, seed: int, number: int) -> Roll | RollForStart:
    """The roll that this state waits for, when `number` rolls have gone before it."""
    hashed = blake2b(f"dice {seed} {number}".encode(), digest_size=8).digest()
    dice = ROLLS[int.from_bytes(hashed) % len(ROLLS)]
    return RollForStart(dice.dog) if state.phase is Phase.ROLL_FOR_START else dice
