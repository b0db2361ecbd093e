"""Where the stones, the scenery and the chapters lie, as a function of the window's size."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Point

DRAWN_FOR = 1280, 720
WIDEST = 1400
STRIP_HEIGHT = 142
# The way's bends, from off the left edge to the parcel, in a window of the size above. No stone
# lies straight above another, where the cat would hide it.
BENDS = (
    (-900, 230), (-40, 230), (96, 276), (194, 352), (292, 430), (392, 500), (492, 436), (590, 362),
    (688, 290), (786, 362), (884, 436), (984, 500), (1082, 430), (1178, 350), (1060, 258),
)  # fmt: skip
POINTS_TO_A_BEND = 12


class PathLayout(NamedTuple):
    """The places of the path's parts in one window."""

    stage: FRect
    way: list[Point]
    """Points along the middle of the way, close together."""
    stones: list[Point]
    stone_width: float
    strip: FRect

    def at(self, x: float, y: float) -> Point:
        """Returns where a point of the drawing lies in this window."""
        return _placed(self.stage, (x, y))

    def target(self, stone: int, carries_the_cat: bool) -> FRect:
        """Returns what can be pressed of a stone: no two meet, and the cat is part of its own."""
        (x, y), width = self.stones[stone], self.stones[1][0] - self.stones[0][0] - 2
        if carries_the_cat:
            return FRect(x - width / 2, y - 140, width, 146)
        return boxes.around((x, y), width, 76)


@lru_cache(maxsize=2)
def path_layout(area: tuple[float, ...], stones: int) -> PathLayout:
    """Spreads any number of stones evenly between the way's third bend and its last but one."""
    window = FRect(*area)
    stage = FRect(0, window.bottom - DRAWN_FOR[1], min(window.w, WIDEST), DRAWN_FOR[1])
    stage.centerx = window.centerx
    way = _smoothed([Vector2(_placed(stage, bend)) for bend in BENDS])
    first, last = 2 * POINTS_TO_A_BEND, (len(BENDS) - 2) * POINTS_TO_A_BEND
    places = [way[first + (last - first) * stone // max(1, stones - 1)] for stone in range(stones)]
    strip = boxes.around((window.centerx, window.bottom - STRIP_HEIGHT / 2), window.w, STRIP_HEIGHT)
    return PathLayout(stage, way, places, 115 if stage.w > 1150 else 102, strip)


def _placed(stage: FRect, point: Point) -> Point:
    return stage.x + point[0] * stage.w / DRAWN_FOR[0], stage.y + point[1]


def _smoothed(bends: list[Vector2]) -> list[Point]:
    """Returns a curve through the bends, each stretch a Bézier curve that joins the next."""
    padded = [bends[1], *bends[1:], bends[-1]]
    slopes = [Vector2(), *((c - a) / 6 for a, c in zip(padded, padded[2:], strict=False))]
    points = []
    for (start, leaving), (end, arriving) in pairwise(zip(bends, slopes, strict=True)):
        for point in range(POINTS_TO_A_BEND):
            corners = [start, start + leaving, end - arriving, end]
            while len(corners) > 1:
                corners = [a.lerp(b, point / POINTS_TO_A_BEND) for a, b in pairwise(corners)]
            points.append((corners[0].x, corners[0].y))
    return [*points, (bends[-1].x, bends[-1].y)]
