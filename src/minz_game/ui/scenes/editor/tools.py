"""The editor's box of things to paint with."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from minz_game.rules.squares import Tile
from minz_game.ui.board.figures import paint_bowl
from minz_game.ui.board.poses import Pose
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import PictureCard
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.scenery.things import Decor


def tool_widgets(
    scene: Scene, rect: FRect, in_hand: Tile, take: Callable[[Tile], None], decor: Decor
) -> list[Widget]:
    names = {
        Tile.FLOOR: scene.translate("Floor"),
        Tile.WALL: scene.translate("Wall"),
        Tile.DINING_TABLE: scene.translate("Table"),
        Tile.CHAIR: scene.translate("Chair"),
        Tile.SOFA: scene.translate("Sofa"),
        Tile.SOFA_EXIT: scene.translate("The sofa's mat"),
        Tile.ARMCHAIR: scene.translate("Armchair"),
        Tile.ARMCHAIR_EXIT: scene.translate("The armchair's mat"),
        Tile.RUG: scene.translate("Bello's rug"),
        Tile.BOWL: scene.translate("Bowl"),
    }
    return [
        PictureCard(
            tool,
            box,
            partial(take, tool),
            partial(paint_tool, tool, decor),
            tool is in_hand,
            label=name,
        )
        for (tool, name), box in zip(names.items(), boxes.grid(rect, 2, 5, 10), strict=True)
    ]


def paint_tool(tool: Tile, decor: Decor, painter: Painter, box: FRect) -> None:
    (x, y), side = box.center, box.w
    if tool is Tile.BOWL:
        paint_bowl(painter, Pose((x, y + side * 0.34), side))
    elif tool in (Tile.SOFA_EXIT, Tile.ARMCHAIR_EXIT):
        painter.sprite(f"{decor.prefix}exit-mat", (x, y + 14), side * 0.86)
        refuge, width = ("sofa", 0.86) if tool is Tile.SOFA_EXIT else ("armchair", 0.36)
        painter.sprite(decor.prefix + refuge, (x, y - 26), side * width)
    else:
        sprite, width = {
            Tile.FLOOR: ("floor-dark", 0.9),
            Tile.WALL: ("wall", 0.9),
            Tile.DINING_TABLE: ("table-1x1", 1),
            Tile.CHAIR: ("chair", 0.95),
            Tile.SOFA: ("sofa", 1.1),
            Tile.ARMCHAIR: ("armchair", 0.8),
            Tile.RUG: ("rug", 1),
        }[tool]
        painter.sprite(decor.prefix + sprite, (x, y), side * width)
        if tool is Tile.DINING_TABLE:
            decor.on_dining_tables[0].at((x, y - side * 0.24), side * 0.8).paint(painter)
        if tool in (Tile.FLOOR, Tile.WALL):
            painter.card(boxes.around((x, y), side * width + 3), "none", 4, 2.5)
