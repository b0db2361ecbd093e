"""What the computer is made to say of the five turns up to `stories.ZOE_TO_ROLL`."""

from minz_game.ai.reasons import Reason, Why
from minz_game.play.teaching.review import Verdict
from minz_game.rules.actions import MoveCat, MoveDog

# Before the first turn, and after each of the five.
CHANCES = (
    (0.20, 0.50, 0.30),
    (0.24, 0.48, 0.28),
    (0.26, 0.43, 0.31),
    (0.27, 0.44, 0.29),
    (0.55, 0.35, 0.10),
    (0.52, 0.37, 0.11),
)
BETTER = MoveCat("g2"), MoveDog("f7")
VERDICTS = (
    Verdict(*CHANCES[0:2], luck=0.1, loss=0, better=()),
    Verdict(
        *CHANCES[1:3], luck=-0.2, loss=0.08, better=BETTER, reason=Reason(Why.SAFER, 1, 1, (3, 3))
    ),
    Verdict(*CHANCES[2:4], luck=0, loss=0.008, better=()),
    Verdict(*CHANCES[3:5], luck=0.1, loss=0, better=()),
    Verdict(*CHANCES[4:6], luck=0, loss=0, better=()),
)
