"""Draws the cats, the dog and the bowl, on the board and off it."""

from collections.abc import Callable
from functools import partial
from math import ceil

from minz_game.rules.setup import Cat, Temper
from minz_game.rules.start import food_at_start
from minz_game.rules.state import GameState
from minz_game.ui.board.poses import CATCHING_SIZE, Cast, Mood, Pose
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point

WIDTH = 1.14
FEET = 0.5, 130 / 140
# Bello lies down in a wider picture.
LYING_WIDTH = 1.42
LYING_GROUND = 0.5, 116 / 125
# For no fish to three in a row: how far each is from the middle, and how it leans.
FISH_ROWS = ((), ((0, -90),), ((-0.11, -78), (0.11, -102)), ((-0.19, -68), (0.19, -112), (0, -90)))
ROW = len(FISH_ROWS) - 1


def paint_cast(painter: Painter, cast: Cast, state: GameState) -> None:
    """Paints the pieces from the back of the room to the front, and whoever is in the air last."""
    pieces: list[tuple[Pose, Callable[[Painter, Pose], None]]] = [
        (cast.bowl, partial(paint_bowl, fish=fish_showing(state.food, food_at_start(state.setup)))),
        (cast.dog, partial(paint_dog, temper=state.setup.together)),
        *(
            (pose, partial(paint_cat, cat=seat.cat))
            for pose, seat in zip(cast.cats, state.setup.seats, strict=True)
        ),
    ]
    for pose, paint in sorted(pieces, key=lambda piece: (piece[0].lift > 0, piece[0].feet[1])):
        paint(painter, pose)


def fish_showing(food: int, at_first: int) -> int:
    """Returns how many fish to draw in the bowl: a sinking heap, exact for the last few."""
    if food <= ROW:
        return food
    return ROW + ceil(ROW * (food - ROW) / (at_first - ROW))


def paint_cat(painter: Painter, pose: Pose, cat: Cat) -> None:
    _paint_shadow(painter, pose)
    _paint_figure(painter, pose, f"cat-{cat}{pose.mood}")


def paint_dog(painter: Painter, pose: Pose, temper: Temper | None = None) -> None:
    """Paints Bello, in the costume of his temper if he has one."""
    name = f"dog{pose.mood}+{temper}" if temper else f"dog{pose.mood}"
    if pose.mood is Mood.ASLEEP:
        width, ground = LYING_WIDTH * pose.size, LYING_GROUND
        painter.sprite(
            name, pose.feet, width, anchor=ground, mirrored=pose.mirrored, stretch=pose.stretch
        )
        return
    if 1 < pose.size < CATCHING_SIZE:
        # As he grows for a catch, the one large picture is shrunk.
        shrunk = pose.size / CATCHING_SIZE
        pose = pose._replace(size=CATCHING_SIZE, stretch=(shrunk, shrunk))
    _paint_shadow(painter, pose)
    _paint_figure(painter, pose, name)


def _paint_figure(painter: Painter, pose: Pose, name: str) -> None:
    # Shrinking a picture is far quicker than drawing its SVG again, and as sharp.
    shrunk = min(1, pose.size)
    painter.sprite(
        name,
        _lifted(pose),
        WIDTH * max(1, pose.size),
        anchor=FEET,
        mirrored=pose.mirrored,
        stretch=(pose.stretch[0] * shrunk, pose.stretch[1] * shrunk),
        alpha=pose.alpha,
    )


def paint_bowl(painter: Painter, pose: Pose, fish: int = ROW) -> None:
    (x, y), size = _lifted(pose), pose.size
    centre = x, y - 0.3 * size

    def paint(inner: Painter) -> None:
        inner.sprite("bowl", centre, size)
        for count, height, spread in ((max(0, fish - ROW), 0.6, 1.15), (min(fish, ROW), 0.43, 1)):
            for across, angle in FISH_ROWS[count]:
                at = x + across * spread * size, y - (height - abs(across) * 0.25) * size
                inner.sprite("fish", at, 0.5 * size, angle=angle)
        inner.sprite("bowl-front", centre, size)

    painter.baked(("bowl", fish), around(centre, 1.2 * size), paint, alpha=pose.alpha)


def _paint_shadow(painter: Painter, pose: Pose) -> None:
    size = min(1, pose.size) * (0.7 if pose.lift > 0.12 else 0.85)
    at = pose.feet[0], pose.feet[1] - 0.02 * pose.size
    painter.sprite("shadow", at, max(1, pose.size), stretch=(size, size), alpha=pose.alpha)


def _lifted(pose: Pose) -> Point:
    return pose.feet[0], pose.feet[1] - pose.lift
