"""Showing where to click: marks that swell after a wrong click, and a paw after a wait."""

from math import pi, sin

from minz_game.ui.paint.painter import Painter, Point

POINT_AFTER = 4.0
REST_AFTER = 8.0
NUDGE_SECONDS = 1.0
RAY_DEGREES = 30


class Attention:
    def __init__(self) -> None:
        self._waited = 0.0
        self._nudge = 0.0

    @property
    def is_moving(self) -> bool:
        return self._waited < REST_AFTER

    @property
    def is_pointing(self) -> bool:
        return self._waited >= POINT_AFTER

    def reset(self) -> None:
        self._waited = self._nudge = 0

    def nudge(self) -> None:
        self._waited, self._nudge = POINT_AFTER, NUDGE_SECONDS

    def update(self, seconds: float) -> None:
        self._waited = min(self._waited + seconds, REST_AFTER)
        self._nudge = max(0, self._nudge - seconds)

    def swell(self, calm: bool) -> float:
        if calm:
            return 1.25 if self._nudge else 1
        return 1 + round(7 * abs(sin(self._nudge / NUDGE_SECONDS * 2 * pi))) / 20

    def rays_turned(self, calm: bool) -> float:
        return 0 if calm else int(self._waited * 12) % RAY_DEGREES

    def paint_pointer(self, painter: Painter, at: Point, bottom: float, calm: bool) -> None:
        """The paw reaches in from below, or from above where there is no room below."""
        if self.is_pointing:
            away = 58 + (0 if calm else 14 * abs(sin((REST_AFTER - self._waited) * pi)))
            down = 1 if at[1] < bottom - 120 else -1
            centre = at[0] + away * 0.42, at[1] + away * 0.9 * down
            painter.sprite("pointer", centre, 66, angle=25 if down > 0 else 155)
