"""Painting a name that somebody has typed, and that can be of any length."""

from minz_game.ui.paint.painter import SMALLEST_TEXT, Painter, Point


def paint_fitted_name(
    painter: Painter, name: str, at: Point, largest: float, width: float, anchor: Point = (0.5, 0.5)
) -> None:
    """Paints the name on one line, as large as fits. One that is still too long is cut."""
    sizes = range(int(largest), SMALLEST_TEXT, -2)
    size = next((size for size in sizes if painter.text_width(name, size) <= width), SMALLEST_TEXT)
    painter.label(painter.shortened(name, size, width + 2), at, size, anchor=anchor)
