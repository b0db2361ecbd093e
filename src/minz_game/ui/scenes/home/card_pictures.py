"""The pictures on the cards, each with the cats that would play."""

from collections.abc import Sequence

from pygame import FRect

from minz_game.rules.setup import Cat
from minz_game.ui.board.figures import FEET, LYING_GROUND, paint_bowl
from minz_game.ui.board.poses import Pose
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, INK

# The pictures are drawn in a box of this size, whatever the window's.
WIDTH, HEIGHT = 384, 196
# Where the runners' feet are, the leader first.
PAIR = (220, 190), (132, 108)
PACK = (250, 190), (206, 96), (152, 192), (92, 100), (56, 186)


def paint_race(cats: Sequence[Cat], painter: Painter, box: FRect) -> None:
    painter = _within(painter, box)
    places, width = (PAIR, 156) if len(cats) <= len(PAIR) else (PACK, 116)
    for (x, y), cat in sorted(zip(places, cats, strict=False), key=lambda runner: runner[0][1]):
        for behind, above, length in ((0.58, 0.2, 26), (0.66, 0.11, 32)) if places is PAIR else ():
            painter.card(
                around((x - behind * width + 10, y - above * width), length, 2.5), INK, 1, 0
            )
        painter.sprite(f"cat-{cat}-running", (x, y), width, anchor=LYING_GROUND)
    paint_bowl(painter, Pose((338, 176), 66), fish=3)


def paint_together(cats: Sequence[Cat], painter: Painter, box: FRect) -> None:
    painter = _within(painter, box)
    painter.sprite("hearts", (122 if len(cats) <= 2 else 246, 32), 48)
    _paint_huddle(painter, [f"cat-{cat}" for cat in cats], 124, 228)
    painter.sprite("dog-wagging", (306, 186), 134, anchor=FEET)


def paint_puzzles(cats: Sequence[Cat], painter: Painter, box: FRect) -> None:
    painter = _within(painter, box)
    _paint_huddle(painter, [f"cat-{cat}-thinking" for cat in cats], 94, 176)
    paw = f"mark-paw-{cats[0]}"
    for column, row, sprite, angle in (
        (0, 2, paw, -90),
        (1, 2, paw, 0),
        (1, 1, paw, -90),
        (2, 1, "", 0),
        (2, 0, "fish", 0),
    ):
        square = around((214 + column * 60, 44 + row * 56), 57, 53)
        painter.card(square, CREAM, 12, 2)
        if sprite:
            painter.sprite(sprite, square.center, 46, angle=angle)
        else:
            painter.label("?", square.center, 38)


def _paint_huddle(painter: Painter, sprites: list[str], middle: float, room: float) -> None:
    """Paints the cats close together, and more than two of them in two rows."""
    width = min(144, room * (1, 0.62, 0.5, 0.5, 0.46)[len(sprites) - 1])
    has_two_rows = len(sprites) > 2
    for index in sorted(range(len(sprites)), key=lambda index: -(index % 2)):
        apart = (room - width) / max(1, len(sprites) - 1)
        x = middle + (index - (len(sprites) - 1) / 2) * apart
        y = 186 - (0.42 * width if has_two_rows and index % 2 else 0)
        painter.sprite(sprites[index], (x, y), width, anchor=FEET)


def _within(painter: Painter, box: FRect) -> Painter:
    """Returns a painter whose units are the picture's, standing on the box's lower edge."""
    unit = min(box.w / WIDTH, box.h / HEIGHT)
    return painter.within((box.centerx - WIDTH * unit / 2, box.bottom - HEIGHT * unit), unit)
