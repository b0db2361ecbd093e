"""The ways in which a part of a thing moves. Lengths are in the units of its SVG file.

A motion is told how much of the answer has passed, from 0 to 1. It looks the same at both ends,
and shows most in the middle.
"""

from collections.abc import Callable
from math import cos, pi, sin
from typing import NamedTuple

MIDDLE = 0.5


class Shift(NamedTuple):
    """How a motion has changed a layer at one moment."""

    x: float = 0
    y: float = 0
    angle: float = 0
    """Degrees, anticlockwise."""
    wide: float = 1
    high: float = 1
    alpha: float = 1

    def and_also(self, other: "Shift") -> "Shift":
        return Shift(
            self.x + other.x,
            self.y + other.y,
            self.angle + other.angle,
            self.wide * other.wide,
            self.high * other.high,
            self.alpha * other.alpha,
        )


Motion = Callable[[float], Shift]


def appear(passed: float) -> Shift:
    return Shift(alpha=_held(passed, 0.12))


def vanish(passed: float) -> Shift:
    return Shift(alpha=1 - _held(passed, 0.12))


def slide(x: float, y: float) -> Motion:
    return lambda passed: Shift(x * _held(passed), y * _held(passed))


def tip(degrees: float) -> Motion:
    return lambda passed: Shift(angle=degrees * _held(passed))


def stretch(wide: float, high: float) -> Motion:
    """Opens a door, draws a curtain, or makes something grow."""
    return lambda passed: Shift(
        wide=1 + (wide - 1) * _held(passed), high=1 + (high - 1) * _held(passed)
    )


def sprout(passed: float) -> Shift:
    """Grows out of nothing."""
    size = _held(passed)
    return Shift(wide=size, high=size, alpha=min(1, 4 * size))


def swing(degrees: float, times: int = 3) -> Motion:
    return lambda passed: Shift(angle=degrees * _to_and_fro(passed, times))


def wobble(amount: float, times: int = 4) -> Motion:
    def motion(passed: float) -> Shift:
        squash = amount * _to_and_fro(passed, times)
        return Shift(wide=1 + squash, high=1 - squash)

    return motion


def hop(height: float, times: int = 3) -> Motion:
    """Returns a hopping motion. With an odd number of hops, one is in the middle."""
    return lambda passed: Shift(y=-height * abs(sin(pi * times * passed)))


def spin(turns: int) -> Motion:
    return lambda passed: Shift(angle=-360 * turns * _eased(passed))


def drift(x: float, y: float) -> Motion:
    """Comes out of nothing, floats so far, and is gone."""

    def motion(passed: float) -> Shift:
        sway = sin(4 * pi * passed)
        return Shift(x * passed + 3 * sway, y * passed, 8 * sway, alpha=_held(passed, 0.2))

    return motion


def _eased(part: float) -> float:
    return (1 - cos(pi * part)) / 2


def _held(passed: float, rise: float = 0.27) -> float:
    """Goes from 0 to 1, stays there, and comes back."""
    return _eased(min(1, passed / rise, (1 - passed) / rise))


def _to_and_fro(passed: float, times: int) -> float:
    return cos(2 * pi * times * (passed - MIDDLE)) * _held(passed, 0.15)
