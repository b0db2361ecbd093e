"""A player's card: the cat, who plays it, and what it has eaten."""

from pygame import FRect

from minz_game.play.family.aids import aids_of
from minz_game.rules.setup import Cat, Seat
from minz_game.rules.state import GameState
from minz_game.ui.board.figures import WIDTH, paint_cat
from minz_game.ui.board.poses import Pose
from minz_game.ui.kit.common_buttons import icon_of
from minz_game.ui.paint.boxes import around, columns, grid
from minz_game.ui.paint.painter import SMALLEST_TEXT, Painter, Point
from minz_game.ui.paint.palette import CREAM, SAND, WHITE, colour_of
from minz_game.words.catalogue import name_of
from minz_game.words.house_rules import picture_and_words


def paint_lit_card(painter: Painter, rect: FRect, cat: Cat, rays_at: Point) -> None:
    """A card in the player's colour with rays on it: this player's turn."""
    painter.card(rect.inflate(8, 8), WHITE, 24, 0)
    painter.card(rect, colour_of(cat))
    painter.baked(
        "rays", rect.inflate(-6, -6), lambda inner: inner.sprite("sunburst", rays_at, rect.w * 1.7)
    )


def fish_strip(card: FRect) -> FRect:
    height = 46 if card.h > 150 else 38
    return FRect(card.x + 7, card.bottom - height - 7, card.w - 14, height)


def paint_card(painter: Painter, rect: FRect, seat: Seat, eaten: int, is_mover: bool) -> None:
    key, strip = ("card", seat, is_mover), fish_strip(rect)
    painter.baked(key, rect.inflate(10, 10), lambda inner: _paint(inner, rect, seat, is_mover))
    shoal = FRect(strip.x + 7, strip.y, strip.w - 58, strip.h)
    painter.baked(("eaten", eaten), shoal, lambda inner: paint_fish_row(inner, shoal, eaten))
    painter.label(str(eaten), (strip.right - 11, strip.centery), strip.h * 0.84, anchor=(1, 0.5))


def paint_fish_row(painter: Painter, rect: FRect, count: int) -> None:
    """The fish overlap when they run out of room."""
    length = rect.h * 0.92
    thick = length * 0.62
    gap = min(thick, (rect.w - thick) / max(1, count - 1))
    for index in range(count):
        painter.sprite("fish", (rect.x + thick / 2 + index * gap, rect.centery), length, angle=-90)


def winners_names(painter: Painter, end: GameState) -> list[str]:
    """Long names are cut, so that five of them fit."""
    return [painter.shortened(name_of(end.setup.seats[player]), 22, 170) for player in end.winners]


def _paint(painter: Painter, rect: FRect, seat: Seat, is_mover: bool) -> None:
    strip = fish_strip(rect)
    top = FRect(rect.x + 4, rect.y + 4, rect.w - 8, strip.top - rect.y - 4)
    # A tall card gives the name a line of its own.
    heading = 44 if rect.h > 200 else 0
    cat_width = min((top.h - heading) * 0.92, 112 if heading else 92)
    if is_mover:
        paint_lit_card(painter, rect, seat.cat, (top.x + cat_width / 2, top.centery + heading / 2))
    else:
        painter.card(rect)
    painter.card(strip, CREAM if is_mover else SAND, 14, 0)
    paint_cat(
        painter, Pose((top.x + cat_width / 2 + 2, top.bottom - 7), cat_width / WIDTH), seat.cat
    )

    beside = FRect(top.x + cat_width, top.y + heading, top.w - cat_width - 3, top.h - heading)
    if heading:
        _paint_name(painter, FRect(top.x + 8, top.y + 4, top.w - 16, heading), seat, 28, is_mover)
    else:
        line = FRect(beside.x - 8, beside.y, beside.w + 8, max(34, beside.h * 0.48))
        _paint_name(painter, line, seat, 24, is_mover)
    _paint_player(painter, beside, seat, is_tall=bool(heading))


def _paint_player(painter: Painter, box: FRect, seat: Seat, is_tall: bool) -> None:
    """The badge, who plays, and the seat's aids: below them on a tall card, else beside them."""
    aids = [picture_and_words(rule)[0] for rule in aids_of(seat)]
    aids += ["icon-counting"] * seat.is_small_child
    count = 2 if is_tall else 2 + len(aids)
    side = min(40, box.h * 0.46, box.w / count)
    y = box.y + box.h * (0.72 if not is_tall else 0.2 if aids else 0.5)
    badge, face, *beside = columns(around((box.centerx, y), side * count * 1.04, side), count)
    painter.sprite(f"badge-{seat.cat}", badge.center, side * 0.92)
    painter.sprite(icon_of(seat), face.center, side)
    below = grid(around((box.centerx, box.bottom - 39), 74), 2, 2)
    for aid, place in zip(aids, below if is_tall else beside, strict=False):
        painter.card(place.inflate(-2, -2), WHITE, 8, 1.2)
        painter.sprite(aid, place.center, place.h * 0.86)


def _paint_name(painter: Painter, box: FRect, seat: Seat, size: float, on_colour: bool) -> None:
    name = name_of(seat)
    if painter.text_width(name, size) > box.w - 8:
        size = SMALLEST_TEXT
    name = painter.shortened(name, size, box.w - 8)
    # Not every cat's colour gives lettering enough contrast.
    if on_colour:
        painter.card(
            around(box.center, painter.text_width(name, size) + 14, size + 5), CREAM, 12, 0
        )
    painter.label(name, box.center, size)
