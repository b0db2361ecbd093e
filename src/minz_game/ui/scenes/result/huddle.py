"""Bello has won: he is full and falls asleep, and the cats curl up round him."""

from collections.abc import Sequence

from minz_game.rules.setup import Cat
from minz_game.ui.paint.boxes import between
from minz_game.ui.paint.painter import Painter, Point

GROUND = 0.5, 116 / 125
"""Where a sleeper's picture touches the floor."""
BELLO_WIDTH, CAT_WIDTH = 330, 172
# From Bello's middle. The first two lie against him, and the fifth on his back.
BEDS = (-212, 8), (212, 8), (-356, -2), (356, -2), (66, -92)


def paint_huddle(
    painter: Painter, middle: Point, cats: Sequence[Cat], starts: Sequence[Point], arrived: float
) -> None:
    """`starts` are where the cats sat, and `arrived` how much of the way they have come."""
    x, y = middle
    painter.sprite("rug", (x, y - 8), 520, stretch=(1, 0.2))
    painter.sprite("dog-asleep", middle, BELLO_WIDTH, anchor=GROUND)
    painter.sprite("snore", (x - 120, y - 190), 64)
    # The cats keep their order, so that none crosses another.
    beds = sorted(BEDS[: len(cats)])
    for cat, start, (across, down) in zip(cats, starts, beds, strict=True):
        at = between(start, (x + across, y + down), arrived)
        pose = "curled" if arrived == 1 else "running"
        is_mirrored = across < 0 if arrived == 1 else x + across < start[0]
        painter.sprite(f"cat-{cat}-{pose}", at, CAT_WIDTH, anchor=GROUND, mirrored=is_mirrored)
