"""Showing where to click: marks that swell after a wrong click, and a paw after a wait."""

from math import pi, sin

from pygame import FRect

from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter

POINT_AFTER = 4.0
REST_AFTER = 8.0
NUDGE_SECONDS = 1.0
PAW_WIDTH = 56


class Attention:
    """Times how long a person has waited, and from that the paw and the marks' swelling."""

    def __init__(self) -> None:
        self._waited = 0.0
        self._nudge = 0.0

    @property
    def is_moving(self) -> bool:
        return self._waited < REST_AFTER

    @property
    def is_pointing(self) -> bool:
        return self._waited >= POINT_AFTER

    @property
    def beat(self) -> int:
        """A number that counts up for as long as the paw moves."""
        return int(self._waited * 2.5)

    def reset(self) -> None:
        self._waited = self._nudge = 0

    def point_now(self) -> None:
        """Shows the paw at once, as for a child who has needed it before."""
        self._waited = POINT_AFTER

    def nudge(self) -> None:
        self._waited, self._nudge = POINT_AFTER, NUDGE_SECONDS

    def update(self, seconds: float) -> None:
        self._waited = min(self._waited + seconds, REST_AFTER)
        self._nudge = max(0, self._nudge - seconds)

    def swell(self, calm: bool) -> float:
        if calm:
            return 1.25 if self._nudge else 1
        return 1 + round(7 * abs(sin(self._nudge / NUDGE_SECONDS * 2 * pi))) / 20

    def paint_paw(self, painter: Painter, box: FRect, calm: bool) -> None:
        away = 0 if calm else 10 * abs(sin((REST_AFTER - self._waited) * pi))
        x, y = box.center
        painter.sprite("pointer", (x + away * 0.5, y + away * 0.87), PAW_WIDTH, angle=30)


def paw_box(target: FRect, is_move: bool) -> FRect:
    """Returns the paw's box. It lies on its target, since children touch the paw itself.

    On a move it keeps farther from the middle, where a step's number is.
    """
    reach = min(target.w, target.h, 90)
    right, down = reach * 0.22 + 7, reach * 0.26 + 11
    if is_move:
        right = down = min(reach / 2 - 1, 33)
    return around((target.centerx + right, target.centery + down), PAW_WIDTH, 70)
