"""The moon that shows during the last game."""

from minz_game.ui.kit.context import Context
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point

NIGHT = "#363D85"


def paint_moon(painter: Painter, context: Context, at: Point, width: float = 64) -> None:
    """Paints the moon on a patch of night sky, if a grown-up has called the last game."""
    if context.bedtime.is_last_game:
        painter.card(around(at, width), NIGHT, width / 2, 0)
        painter.sprite("moon", at, width * 0.7)
