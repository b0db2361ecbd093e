"""Bello has won: he is full and falls asleep, and the cats curl up round him."""

from collections.abc import Sequence

from minz_game.rules.setup import Cat
from minz_game.ui.board.figures import LYING_GROUND, paint_bowl
from minz_game.ui.board.poses import Pose
from minz_game.ui.paint.boxes import around, between
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import WHITE

BELLO_WIDTH, CAT_WIDTH = 380, 200
# From Bello's middle. The first two lie against him, and the fifth on his back.
BEDS = (-244, 10), (236, 10), (-384, 18), (380, 18), (76, -104)
BOWL_BEDS = 1, 3
"""The empty bowl stands at the first of these beds that no cat needs."""


def paint_huddle(
    painter: Painter, middle: Point, cats: Sequence[Cat], starts: Sequence[Point], arrived: float
) -> None:
    """Paints the sleepers. `starts` are where the cats sat, `arrived` how far they have come."""
    x, y = middle
    painter.sprite("dog-blanket", (x, y - 14), 560, stretch=(1, 0.38))
    painter.sprite("dog-asleep", middle, BELLO_WIDTH, anchor=LYING_GROUND)
    _paint_dream(painter, (x - 196, y - 232))
    painter.sprite("snore", (x + 10, y - 214), 60)
    if free := [BEDS[bed] for bed in BOWL_BEDS if bed >= len(cats)]:
        paint_bowl(painter, Pose((x + free[0][0] + 24, y + 14), 104), fish=0)
    # The cats keep their order, so that none crosses another.
    beds = sorted(BEDS[: len(cats)])
    for cat, start, (across, down) in zip(cats, starts, beds, strict=True):
        at = between(start, (x + across, y + down), arrived)
        pose = "curled" if arrived == 1 else "running"
        is_mirrored = across < 0 if arrived == 1 else x + across < start[0]
        painter.sprite(
            f"cat-{cat}-{pose}", at, CAT_WIDTH, anchor=LYING_GROUND, mirrored=is_mirrored
        )


def _paint_dream(painter: Painter, at: Point) -> None:
    """Paints a bubble with a fish in it, and smaller ones that lead down to Bello's head."""
    x, y = at
    for bubble in (around((x + 58, y + 76), 14), around((x + 40, y + 56), 24), around(at, 136, 88)):
        painter.card(bubble, WHITE, bubble.h / 2)
    painter.sprite("fish", at, 92, angle=10)
