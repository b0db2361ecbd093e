"""The editor's choice of looks, each shown as a corner of a room."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from minz_game.presentation.looks import Look
from minz_game.ui.board.room import paint_room
from minz_game.ui.board.view import plan_of
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import PictureCard
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter

SAMPLE = "###", "..."
SEEN = FRect(0, -0.65, 3, 2.2)


def look_widgets(
    scene: Scene, rect: FRect, worn: Look, wear: Callable[[Look], None]
) -> list[Widget]:
    names = {
        Look.LIVING_ROOM: scene.translate("Living room"),
        Look.KITCHEN: scene.translate("Kitchen"),
        Look.BEDROOM: scene.translate("Bedroom"),
        Look.GARDEN: scene.translate("Garden"),
    }
    return [
        PictureCard(
            look,
            box,
            partial(wear, look),
            partial(_paint_look, look),
            look is worn,
            label=names[look],
        )
        for look, box in zip(Look, boxes.grid(rect, 2, 2, 8), strict=True)
    ]


def _paint_look(look: Look, painter: Painter, box: FRect) -> None:
    # Whole pixels, or the tiles would show seams.
    cell = int(min(box.w / SEEN.w, box.h / SEEN.h) * painter.scale) / painter.scale
    frame = boxes.around(box.center, SEEN.w * cell, SEEN.h * cell)
    cells, plan = painter.within((frame.x, frame.y - SEEN.y * cell), cell), plan_of(SAMPLE, look)
    cells.baked(plan, SEEN, lambda inner: paint_room(inner, plan), opaque=True)
    painter.card(frame.inflate(3, 3), "none", 4, 2.5)
