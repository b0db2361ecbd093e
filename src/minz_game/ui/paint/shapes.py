"""Smooth-edged shapes. pygame's own are jagged, so these are written as SVG."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from minz_game.ui.paint.sprite_loader import from_svg

# A box of more pixels than this is stamped in bands, which saves memory and blending.
LARGE = 200_000
BAND = 48


class Piece(NamedTuple):
    """A part of a rounded box."""

    size: tuple[int, int]
    part: tuple[int, int, int, int]
    height: int
    """What the part is stretched to."""
    radius: int
    fill: str
    line: float
    ink: str

    def draw(self) -> Surface:
        box = _rounded(self.size, self.radius, self.fill, self.line, self.ink)
        return pygame.transform.scale(box.subsurface(self.part), (self.part[2], self.height))


@lru_cache(maxsize=256)
def pieces(
    size: tuple[int, int], radius: int, fill: str, line: float, ink: str
) -> list[tuple[tuple[int, int], Piece]]:
    """Returns a rounded box as one piece or a few, each with its place."""
    width, height = size
    style = radius, fill, line, ink
    end = max(radius, int(line)) + 1
    if width * height < LARGE or min(size) < 2 * end + BAND:
        return [((0, 0), Piece(size, (0, 0, *size), height, *style))]
    short, bottom = (width, 2 * end + 1), height - end
    ends = [
        ((0, 0), Piece(short, (0, 0, width, end), end, *style)),
        ((0, bottom), Piece(short, (0, end + 1, width, end), end, *style)),
    ]
    if fill == "none":
        return ends + [
            ((x, end), Piece(short, (x, end, end, 1), bottom - end, *style))
            for x in (0, width - end)
        ]
    return ends + [
        ((0, y), Piece(short, (0, end, width, 1), min(BAND, bottom - y), *style))
        for y in range(end, bottom, BAND)
    ]


def curve(
    size: tuple[int, int], points: Sequence[tuple[int, int]], width: float, colour: str, ink: str
) -> Surface:
    """Draws a line through the points, with an outline."""
    through = " ".join(f"{x},{y}" for x, y in points)
    return _svg(
        size,
        "".join(
            f'<polyline points="{through}" fill="none" stroke="{stroke}" stroke-width="{wide}" '
            'stroke-linejoin="round" stroke-linecap="round"/>'
            for stroke, wide in ((ink, width * 1.6), (colour, width))
        ),
    )


def _thirds(small: int, full: int) -> list[tuple[int, int, int, int]]:
    """Returns the start and length of each part in the small box, then in the full one."""
    if small == full:
        return [(0, small, 0, full)]
    end = small // 2
    return [(0, end, 0, end), (end, 1, end, full - 2 * end), (end + 1, end, full - end, end)]


def _svg(size: tuple[int, int], body: str) -> Surface:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{body}</svg>'
    )
    return from_svg(BytesIO(svg.encode()), size)


def _rounded(size: tuple[int, int], radius: int, fill: str, line: float, ink: str) -> Surface:
    """Draws the corners of a rounded box, and stretches the straight parts between them."""
    width, height = size
    corner = max(radius, int(line)) + 1
    small = min(width, 2 * corner + 1), min(height, 2 * corner + 1)
    inner = small[0] - line, small[1] - line
    box = _svg(
        small,
        f'<rect x="{line / 2}" y="{line / 2}" width="{inner[0]}" height="{inner[1]}" '
        f'rx="{max(0, min(radius - line / 2, min(inner) / 2))}" fill="{fill}" '
        f'stroke="{ink if line else "none"}" stroke-width="{line}"/>',
    )
    picture = Surface(size, pygame.SRCALPHA)
    for x, w, to_x, to_w in _thirds(small[0], width):
        for y, h, to_y, to_h in _thirds(small[1], height):
            part = box.subsurface(Rect(x, y, w, h))
            target = picture.subsurface(Rect(to_x, to_y, to_w, to_h))
            if (w, h) == (1, 1):
                target.fill(part.get_at((0, 0)))
            else:
                pygame.transform.scale(part, target.size, target)
    return picture
