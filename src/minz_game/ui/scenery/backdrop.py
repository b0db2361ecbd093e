"""The home screen's wall, floor and title. They are also the window's first picture.

That picture is shown before the rest of the game is imported, so this module imports little.
"""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from minz_game.assets import assets_folder
from minz_game.ui.paint.units import LEAST_AREA

WALL, STRIPE, FLOOR = "#FBE0CD", "#FCE6D6", "#F8E9CB"
SKIRTING, SKIRTING_EDGE = "#FFF8E8", "#DDBF8C"
STRIPE_WIDTH = 48
STRIP_PIXELS = 48
"""One strip of this height is repeated, since a picture of the whole window costs megabytes."""


def top_of(area: FRect) -> float:
    """Returns where the home screen's layout begins: it is centred in a tall window."""
    return (area.h - LEAST_AREA[1]) / 2


def floor_of(area: FRect) -> float:
    """Returns the height at which the skirting board meets the floor."""
    return top_of(area) + 298


def title_of(area: FRect) -> FRect:
    """Returns the title's box."""
    return FRect(area.centerx - 140, top_of(area) + 6, 280, 92)


class Strip(NamedTuple):
    """A band of colour across the window, measured in pixels."""

    size: tuple[int, int]
    colour: str
    stripe: int = 0
    """The width of the wallpaper's stripes, if it has any."""

    def draw(self) -> Surface:
        strip = Surface(self.size)
        strip.fill(self.colour)
        if self.stripe:
            for x in range(0, strip.width, 2 * self.stripe):
                strip.fill(STRIPE, (x, 0, self.stripe, strip.height))
        return strip


class Title(NamedTuple):
    """The game's name, at a width in pixels."""

    width: int

    def draw(self) -> Surface:
        logo = assets_folder() / "sprites" / "decoration" / "logo.svg"
        return pygame.image.load_sized_svg(logo, (self.width, self.width))


def backdrop(area: FRect, scale: float) -> list[tuple[tuple[int, int], Strip | Title]]:
    """Returns the pieces from back to front, each with its place in pixels."""
    width, height, floor = (round(units * scale) for units in (*area.size, floor_of(area)))
    skirting, edge = round(17 * scale), max(1, round(2 * scale))
    wall = Strip((width, STRIP_PIXELS), WALL, round(STRIPE_WIDTH * scale))
    boards = Strip((width, STRIP_PIXELS), FLOOR)
    title = title_of(area)
    return [
        *(((0, y), wall) for y in range(0, floor, STRIP_PIXELS)),
        *(((0, y), boards) for y in range(floor, height, STRIP_PIXELS)),
        ((0, floor - skirting), Strip((width, skirting), SKIRTING_EDGE)),
        ((0, floor - skirting + edge), Strip((width, max(1, skirting - 2 * edge)), SKIRTING)),
        ((round(title.x * scale), round(title.y * scale)), Title(round(title.w * scale))),
    ]
