"""How Bello runs and sounds in each temper, when he moves by himself."""

from typing import NamedTuple

from minz_game.rules.setup import Temper
from minz_game.ui.table.motion.gaits import Stride

# His whole move takes under a second and a half, so that the cats never wait for long.
LONGEST_RUN = 1.35
LONGEST_POUNCE = 0.52
SNATCH_SECONDS = 0.25
WAY_TO_THE_RUG_SECONDS = 0.63
NAP_SECONDS = 1.3


class Manner(NamedTuple):
    """How one temper shows."""

    seconds_a_step: float
    stride: Stride
    sound: str
    """What is heard as he sets off."""


MANNERS = {
    Temper.SLEEPY: Manner(0.42, Stride(bounce=0.03, stretch=(1.02, 0.93)), "yawn"),
    Temper.PLAYFUL: Manner(0.23, Stride(bounce=0.4, gallops=True), "yip"),
    Temper.HUNGRY: Manner(0.15, Stride(bounce=0.05, stretch=(1.1, 0.9), gallops=True), "sniff"),
}
