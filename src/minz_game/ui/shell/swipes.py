"""Turns the many wheel events of one swipe or flick into one turn of a page."""

from math import inf
from typing import Final

import pygame

SWIPE_ENDS_SECONDS: Final = 0.35
"""A trackpad's events thin out as it coasts to a stop, but come no further apart than this."""
FLICK_ENDS_SECONDS: Final = 0.1
"""Notches that follow each other faster than this were not counted by the hand."""


class Swipes:
    """Tells the start of a movement of the wheel or trackpad from its rest."""

    def __init__(self) -> None:
        self._direction, self._ends_at, self._is_swipe = 0, -inf, False

    def direction_of(self, event: pygame.Event, now: float) -> int:
        """Returns 1 to go on or -1 to go back at the start of a movement, and 0 for its rest."""
        across, down = getattr(event, "precise_x", event.x), -getattr(event, "precise_y", event.y)
        direction = 1 if max(down, across, key=abs) > 0 else -1
        # A wheel turns by whole notches. A finger sends fractions, and wavers in its direction.
        goes_on = now < self._ends_at and (self._is_swipe or direction == self._direction)
        self._is_swipe = (goes_on and self._is_swipe) or bool(across % 1 or down % 1)
        self._direction = direction
        self._ends_at = now + (SWIPE_ENDS_SECONDS if self._is_swipe else FLICK_ENDS_SECONDS)
        return 0 if goes_on else direction
