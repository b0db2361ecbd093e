"""Draws the cats, the dog and the bowl, on the board and off it."""

from collections.abc import Callable
from functools import partial
from math import ceil

from minz_game.rules.setup import Cat
from minz_game.rules.start import food_at_start
from minz_game.rules.state import GameState
from minz_game.ui.board.poses import CATCHING_SIZE, Cast, Pose
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point

WIDTH = 1.24
FEET = 0.5, 130 / 140
# For no fish to three in a row: how far each is from the middle, and how it leans.
FISH_ROWS = ((), ((0, -90),), ((-0.11, -78), (0.11, -102)), ((-0.19, -68), (0.19, -112), (0, -90)))
ROW = len(FISH_ROWS) - 1


def paint_cast(painter: Painter, cast: Cast, state: GameState) -> None:
    """From the back of the room to the front, and whoever is in the air last."""
    pieces: list[tuple[Pose, Callable[[Painter, Pose], None]]] = [
        (cast.bowl, partial(paint_bowl, fish=fish_showing(state.food, food_at_start(state.setup)))),
        (cast.dog, paint_dog),
        *(
            (pose, partial(paint_cat, cat=seat.cat))
            for pose, seat in zip(cast.cats, state.setup.seats, strict=True)
        ),
    ]
    for pose, paint in sorted(pieces, key=lambda piece: (piece[0].lift > 0, piece[0].feet[1])):
        paint(painter, pose)


def fish_showing(food: int, at_first: int) -> int:
    """A heap that sinks as the game goes on, until the last few can be counted in the bowl."""
    if food <= ROW:
        return food
    return ROW + ceil(ROW * (food - ROW) / (at_first - ROW))


def paint_cat(painter: Painter, pose: Pose, cat: Cat) -> None:
    _paint_ground(painter, pose, "shadow" if pose.lift else f"base-{cat}")
    paint_figure(painter, pose, f"cat-{cat}")


def paint_dog(painter: Painter, pose: Pose) -> None:
    if 1 < pose.size < CATCHING_SIZE:
        # As he grows for a catch, the one large picture is shrunk.
        shrunk = pose.size / CATCHING_SIZE
        pose = pose._replace(size=CATCHING_SIZE, stretch=(shrunk, shrunk))
    _paint_ground(painter, pose, "shadow")
    paint_figure(painter, pose, "dog")


def paint_figure(painter: Painter, pose: Pose, name: str) -> None:
    # Shrinking a picture is far quicker than drawing its SVG again, and as sharp.
    shrunk = min(1, pose.size)
    painter.sprite(
        name + pose.mood,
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


def _paint_ground(painter: Painter, pose: Pose, name: str) -> None:
    size = min(1, pose.size) * (0.8 if pose.lift > 0.12 else 0.96)
    at = pose.feet[0], pose.feet[1] - 0.02 * pose.size
    painter.sprite(name, at, max(1, pose.size), stretch=(size, size), alpha=pose.alpha)


def _lifted(pose: Pose) -> Point:
    return pose.feet[0], pose.feet[1] - pose.lift
