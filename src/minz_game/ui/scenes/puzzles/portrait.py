"""The player's cat beside a puzzle: it thinks, and when the puzzle is solved it leaps for joy."""

from math import cos, sin, tau

from pygame import FRect

from minz_game.rules.setup import Cat
from minz_game.ui.paint.easing import arc
from minz_game.ui.paint.painter import Painter

CHEER_SECONDS = 1.8
LEAPS = 3
CONFETTI = 18


def paint_portrait(painter: Painter, box: FRect, cat: Cat, cheered: float | None) -> None:
    """Paints the cat. `cheered` is the seconds since the puzzle was solved, if it is."""
    width, feet = min(box.w - 24, box.h * 0.88), (box.centerx, box.bottom - 6)
    if cheered is None:
        painter.sprite(f"cat-{cat}-thinking", feet, width, anchor=(0.5, 1))
        return
    part = min(cheered / CHEER_SECONDS, 1)
    for piece in range(CONFETTI if part < 1 else 0):
        way, far = piece / CONFETTI * tau, (120 + 50 * (piece % 3)) * part**0.5
        at = box.centerx + far * cos(way), box.centery + far * sin(way) + 110 * part**2
        turned = 30 * (piece + int(part * 12))
        painter.sprite(f"confetti-{piece % 5 + 1}", at, 26, angle=turned, alpha=1 - part**4)
    lift = 26 * arc(part * LEAPS % 1)
    painter.sprite(f"cat-{cat}-happy", (feet[0], feet[1] - lift), width, anchor=(0.5, 1))
