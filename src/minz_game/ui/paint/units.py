"""Layout works in units, which grow with the window."""

from pygame import FRect

LEAST_AREA = 960, 720
"""The window is always at least this many units across and down."""


def scale_of(pixels: tuple[int, int]) -> float:
    """Returns the pixels to a unit, in a window of this size."""
    return min(pixels[0] / LEAST_AREA[0], pixels[1] / LEAST_AREA[1])


def area_of(pixels: tuple[int, int]) -> FRect:
    """Returns a window of this size, measured in units."""
    scale = scale_of(pixels)
    return FRect(0, 0, pixels[0] / scale, pixels[1] / scale)
