"""The parlour behind the menus, and the things in it at the result."""

from pygame import FRect

from minz_game.ui.paint.painter import Painter
from minz_game.ui.scenery.looks import living_room
from minz_game.ui.scenery.things import Placed

WIDE = 1200
"""From this width on, there is room for things at the sides."""


def paint_parlour(painter: Painter, area: FRect, floor: float) -> None:
    """Paints wallpaper above this height, and a skirting board and the floor below it."""
    painter.tiled(("wall",), FRect(0, 0, area.w, floor), 120)
    painter.tiled(("floor-light", "floor-dark"), FRect(0, floor, area.w, area.h - floor), 100)
    painter.tiled(("skirting",), FRect(0, floor - 26, area.w, 1), 112)


def parlour_things(area: FRect, floor: float) -> list[Placed]:
    """Returns what hangs and stands at both sides, clear of the middle."""
    x = area.centerx
    if area.w < WIDE:
        return [
            living_room.WINDOW.at((x - 384, floor - 100), 160),
            living_room.PORTRAIT.at((x + 350, floor - 112), 88),
            living_room.LAMP.standing((x + 432, floor + 12), 88),
        ]
    return [
        living_room.WINDOW.at((x - 446, floor - 116), 180),
        living_room.PORTRAIT.at((x + 446, floor - 160), 104),
        living_room.CLOCK.at((x + 404, floor - 70), 76),
        living_room.MOUSE_HOLE.standing((x + 495, floor + 4), 84),
        living_room.PLANT.standing((x - 578, floor + 16), 116),
        living_room.LAMP.standing((x + 584, floor + 16), 108),
    ]
