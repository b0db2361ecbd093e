"""How a piece gets from one pose to another: hopping, trotting, flying or fading."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from minz_game.ui.board.poses import IN_FRONT, Mood, Pose
from minz_game.ui.paint.easing import arc, ease
from minz_game.ui.paint.painter import Point

TAKE_OFF = 0.92, 1.10
LANDING = 1.12, 0.88
# The part of a hop that is spent in the air; the rest is the landing.
AIRBORNE = 0.7


class Stride(NamedTuple):
    """How Bello runs."""

    bounce: float = 0.15
    """How high each step takes him, in cells."""
    stretch: Point = (1, 1)
    gallops: bool = False


def hop(stops: Sequence[Pose], part: float) -> Pose:
    start, end, along, _ = _leg(stops, part)
    if along >= AIRBORNE:
        return end._replace(stretch=LANDING)
    along /= AIRBORNE
    stretch = TAKE_OFF if along < 0.45 else (1, 1)
    return start.toward(end, along)._replace(lift=0.3 * arc(along) + IN_FRONT, stretch=stretch)


def trot(stops: Sequence[Pose], part: float, leaps: Collection[int], stride: Stride) -> Pose:
    """Returns Bello's pose on his run. He leaps over the stops whose numbers are in `leaps`."""
    start, end, along, leg = _leg(stops, part)
    looks_right = stops[0].mirrored
    for here, there in pairwise(stops[: leg + 2]):
        if abs(there.feet[0] - here.feet[0]) > 0.5:
            looks_right = there.feet[0] > here.feet[0]
    pose = start.toward(end, along)._replace(mirrored=looks_right)
    if leg in leaps or leg + 1 in leaps:
        up = 1 if leg in leaps else arc(along / 2)
        down = 1 if leg + 1 in leaps else arc(0.5 + along / 2)
        return pose._replace(lift=0.9 * min(up, down) + IN_FRONT, mood=Mood.LEAPING)
    mood = Mood.LEAPING if stride.gallops else Mood.WAGGING if leg % 2 else Mood.PLAIN
    lift = stride.bounce * arc(along) + IN_FRONT
    return pose._replace(lift=lift, mood=mood, stretch=stride.stretch)


def fly(start: Pose, end: Pose, part: float) -> Pose:
    if part > 0.86:
        return end._replace(stretch=LANDING)
    along = part / 0.86
    # Lower near the top of the room, so as to stay in the picture.
    height = min(1.2, 0.3 + (start.feet[1] + end.feet[1]) / 6)
    return start.toward(end, ease(along))._replace(lift=height * arc(along) + IN_FRONT)


def fade(start: Pose, end: Pose, part: float) -> Pose:
    """Fades out of one place and into the other, for reduced motion."""
    return (start if part < 0.5 else end)._replace(alpha=ease(abs(2 * part - 1) * 1.5))


def _leg(stops: Sequence[Pose], part: float) -> tuple[Pose, Pose, float, int]:
    """Returns the stops that the piece is between, how far along, and the first one's number."""
    legs = len(stops) - 1
    leg = min(int(part * legs), legs - 1)
    return stops[leg], stops[leg + 1], part * legs - leg, leg
