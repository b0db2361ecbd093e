"""The pictures of the path: its landscape, its stones and the chapters' buttons."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import FRect

from minz_game.play.family.puzzle_progress import PUZZLES_TO_A_PARCEL
from minz_game.play.teaching.puzzles.chapters import Chapter
from minz_game.rules.setup import Cat
from minz_game.ui.kit.widgets.widget import Highlight, Widget
from minz_game.ui.paint.boxes import around, columns
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import CREAM, GOLD, WOOD
from minz_game.ui.scenery.things import Placed
from minz_game.ui.scenes.puzzles.landscapes import LANDSCAPES, Landscape
from minz_game.ui.scenes.puzzles.path_layout import PathLayout

HORIZON = 640, 200
"""The most room for a horizon's sprite, which is repeated along the top."""
WAY_WIDTH = 52
NOT_REACHED = "#F1E7D0"


class Standing(Enum):
    """How far a person has come with a puzzle or a chapter."""

    SOLVED = auto()
    OPEN = auto()
    NOT_REACHED = auto()


@dataclass
class Stone(Widget):
    """A puzzle. A solved one has a fish, an open one the cat's paw print, and the rest are bare."""

    at: Point
    width: float
    standing: Standing
    cat: Cat
    carries_the_cat: bool

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        (x, y), width = self.at, self.width
        if self.carries_the_cat:
            painter.sprite("stone-next", (x, y), width * 1.45)
        elif self.standing is Standing.NOT_REACHED:
            painter.sprite("stone", (x, y), width)
        else:
            y -= 3 * highlight.pointed_at
            painter.sprite("stone-solved", (x, y), width)
            if self.standing is Standing.SOLVED:
                painter.sprite("fish", (x, y - 6), width * 0.6)
            else:
                painter.sprite(f"mark-paw-{self.cat}", (x, y - 6), width * 0.5)


@dataclass
class ChapterButton(Widget):
    """A chapter's emblem: in a gold frame if it is shown, and a silhouette until it is reached."""

    chapter: Chapter
    standing: Standing
    is_shown: bool

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        landscape, box = LANDSCAPES[self.chapter], self.rect
        width = landscape.emblem_width * box.w / 104
        if self.standing is Standing.NOT_REACHED:
            painter.card(box.inflate(-12, -12), NOT_REACHED, 20, 0)
            painter.sprite(f"silhouette-{self.chapter}", box.center, width * 0.8)
            return
        front = box.move(0, 5 if highlight.held else -2 if highlight.pointed_at else 0)
        if self.is_shown:
            box = front = box.inflate(24, 24).move(0, -10)
        painter.card(box.move(0, 6), WOOD, 22)
        painter.card(front, GOLD if self.is_shown else landscape.tile, 22)
        if self.is_shown:
            painter.card(front.inflate(-22, -22), landscape.tile, 14, 2)
        for sprite in landscape.emblem:
            painter.sprite(sprite, front.center, width)
        if self.standing is Standing.SOLVED:
            corner = front.right - 14, front.bottom - 14
            painter.sprite("rosette", corner, 54)
            painter.sprite("fish", corner, 36)


def paint_landscape(painter: Painter, area: FRect, layout: PathLayout, chapter: Chapter) -> None:
    """Paints all that never changes, as one picture."""
    landscape = LANDSCAPES[chapter]

    def paint(inner: Painter) -> None:
        inner.card(area, landscape.ground, 0, 0)
        inner.card(FRect(area.topleft, (area.w, layout.stage.top + 2)), landscape.sky, 0, 0)
        band = FRect(area.x, layout.stage.top, area.w, HORIZON[1])
        inner.tiled((landscape.horizon,), band, HORIZON[0])
        inner.curve(area, layout.way, WAY_WIDTH, landscape.way, ink=landscape.way)
        inner.card(layout.strip, CREAM, 0, 0)

    painter.baked(("landscape", chapter), area, paint, opaque=True, fleeting=True)


def things_beside(layout: PathLayout, landscape: Landscape) -> list[Placed]:
    """Returns the things that answer a click, from the back to the front."""
    size = layout.stone_width / 115
    return [
        landscape.high[0].at(layout.at(240, 92), 96 * landscape.high[0].size[0] / 80),
        landscape.high[1].at(layout.at(850, 88), 96 * landscape.high[1].size[0] / 80),
        landscape.tall.standing(layout.at(392, 345), 1.4 * size * landscape.tall.size[0]),
        landscape.low[1].standing(layout.at(140, 545), 120 * size),
        landscape.low[0].standing(layout.at(688, 552), 135 * size),
    ]


def paint_parcel(solved: int | None, painter: Painter, box: FRect) -> None:
    """Paints the parcel with a fish for each puzzle solved towards it. None: it is earned."""
    painter.sprite("parcel", (box.centerx, box.centery - 12), box.w)
    if solved is None:
        painter.sprite("sparkles", (box.left, box.top + 8), 54)
        return
    plate = around((box.centerx, box.bottom - 10), 124, 46)
    painter.card(plate, CREAM, 23, 2)
    for index, slot in enumerate(columns(plate.inflate(-18, 0), PUZZLES_TO_A_PARCEL)):
        painter.sprite("fish" if index < solved else "fish-eaten", slot.center, 36, angle=-90)
