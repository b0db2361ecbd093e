"""The last picture of a scene, which fades out over the next."""

import time

from pygame import Rect, Surface

from minz_game.ui.paint.painter import Stamp

SECONDS = 0.18
FIRST_ALPHA = 0.85
STRIP = 120


class Fade:
    """Keeps a copy of the old screen, and lays it over the new one ever more faintly."""

    def __init__(self) -> None:
        self._strips: list[Surface] = []
        self._alpha = 0.0

    @property
    def is_running(self) -> bool:
        return bool(self._strips)

    def stop(self) -> None:
        self._strips, self._alpha = [], 0

    def start_from(self, surface: Surface, deadline: float | None) -> bool:
        """Copies the screen, and returns whether that is done. At 4K it takes several frames."""
        for top in range(len(self._strips) * STRIP, surface.height, STRIP):
            strip = Rect(0, top, surface.width, STRIP).clip(surface.get_rect())
            self._strips.append(surface.subsurface(strip).copy())
            if deadline is not None and time.perf_counter() > deadline:
                return False
        self._alpha = FIRST_ALPHA
        return True

    def update(self, seconds: float) -> None:
        self._alpha -= seconds / SECONDS

    def stamps(self) -> list[Stamp]:
        if self._alpha <= 0:
            self.stop()
        alpha = round(255 * self._alpha)
        return [Stamp(strip, 0, row * STRIP, alpha) for row, strip in enumerate(self._strips)]
