"""The one quiet warning, shown on every screen for as long as the disk refuses."""

from pygame import FRect

from minz_game.ui.kit.context import Context
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, RED


def paint_unsaved_notice(painter: Painter, context: Context) -> None:
    text = context.words.gettext("Not saved: the disk is full or locked")
    width = painter.text_width(text, 22) + 66
    plate = FRect(context.area.centerx - width / 2, 3, width, 38)
    painter.card(plate, CREAM, 19, 2.5, RED)
    painter.sprite("icon-not-saved", (plate.x + 28, plate.centery), 30)
    painter.text(text, FRect(plate.x + 48, plate.y, width - 58, plate.h), 22)
