"""The arithmetic of layout."""

from pygame import FRect

from minz_game.ui.paint.painter import Point


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    """Returns the box of this size with this centre. With no height, it is square."""
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def rows(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    height = (rect.h - gap * (count - 1)) / count
    return [
        FRect(rect.x, rect.y + index * (height + gap), rect.w, height) for index in range(count)
    ]


def grid(rect: FRect, across: int, down: int, gap: float = 0) -> list[FRect]:
    return [box for row in rows(rect, down, gap) for box in columns(row, across, gap)]


def between(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part
