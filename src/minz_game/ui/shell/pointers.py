"""Several fingers and buttons, of which a scene sees one at a time."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import dist
from typing import Final

from minz_game.ui.kit.inputs import DOUBLE_CLICK_DISTANCE, DOUBLE_CLICK_SECONDS
from minz_game.ui.paint.painter import Point

RESTING_SECONDS: Final = 5
"""Whatever has lain still for so long is a resting hand, even on a piece."""


@dataclass(frozen=True)
class Touch:
    """A finger or a mouse button, at one moment."""

    by: Hashable
    at: Point
    when: float

    def is_close_to(self, earlier: "Touch | None") -> bool:
        """Returns whether the two are near enough in time and place to be one double click."""
        return (
            earlier is not None
            and self.when - earlier.when < DOUBLE_CLICK_SECONDS
            and dist(self.at, earlier.at) < DOUBLE_CLICK_DISTANCE
        )


class Pointers:
    """Picks the touch that leads: the newest, unless another is dragging something."""

    def __init__(self) -> None:
        self.leader: Touch | None = None
        """The touch that the scene sees, where and when it last moved."""
        self._came_down: Touch | None = None

    def press(self, touch: Touch, is_dragging: bool) -> bool:
        """Returns whether this touch takes the lead."""
        if self.leader is not None and self.leader.by != touch.by:
            is_busy = is_dragging and touch.when - self.leader.when < RESTING_SECONDS
            # Two buttons or fingers that come down together are one click.
            if is_busy or touch.is_close_to(self._came_down):
                return False
        self.leader = self._came_down = touch
        return True

    def move(self, touch: Touch) -> None:
        """Notes that the leader has moved. The trembling of a resting hand does not count."""
        if self.leader is not None and dist(touch.at, self.leader.at) >= DOUBLE_CLICK_DISTANCE:
            self.leader = touch

    def release(self, by: Hashable) -> bool:
        """Returns whether this finger or button was the leader."""
        if self.leader is None or self.leader.by != by:
            return False
        self.leader = None
        return True
