"""The look that the menus share: wallpaper, a heading with its picture, and a way back."""

from pygame import FRect

from minz_game.ui.kit.destinations import To
from minz_game.ui.kit.parlour import paint_parlour
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line
from minz_game.words.narration.screen_lines import GO_BACK

WIDEST = 1180
ROUND = 68


class Page(Scene):
    """A menu that fills the window, and is named after the control that leads to it."""

    keeps_gate_open = True
    title: Control
    """The control that leads here."""

    @property
    def lines(self) -> tuple[Line, ...]:
        return (self.title.line,) if self.title.line else ()

    @property
    def reminders(self) -> tuple[Line, ...]:
        """The way back, on a child's page. A grown-up is left in peace."""
        return (GO_BACK,) if self.title.line else ()

    @property
    def stage(self) -> FRect:
        """The middle of the window, which holds everything on the page."""
        area = self.context.area
        return around(area.center, min(area.w - 32, WIDEST), 696)

    @property
    def body(self) -> FRect:
        """The part of the stage under the heading."""
        stage = self.stage
        return FRect(stage.x, stage.y + 88, stage.w, stage.h - 88)

    def back_button(self) -> Widget:
        return self.button(Control.BACK, FRect(self.stage.topleft, (ROUND, ROUND)), lambda: To.BACK)

    def paint_under(self, painter: Painter) -> None:
        stage, heading = self.stage, self.translate(self.title.label)
        paint_parlour(painter, self.context.area, stage.bottom - 110)
        width = painter.text_width(heading, 38)
        plate = around((stage.centerx, stage.y + 36), width + 120, 70)
        painter.card(plate, CREAM, 35)
        painter.sprite(self.title.picture, (plate.x + 48, plate.centery), 54)
        painter.text(heading, FRect(plate.x + 84, plate.y, width + 8, plate.h), 38)


def paint_backdrop(painter: Painter, area: FRect) -> None:
    painter.tiled(("backdrop",), area, 120)
