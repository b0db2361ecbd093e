"""The cards beside the room: a player's, the team's and Bello's, each with its tray of fish."""

from functools import partial

from pygame import FRect

from minz_game.rules.actions import Roll
from minz_game.rules.setup import Seat, Temper
from minz_game.rules.state import GameState
from minz_game.ui.board.figures import FEET
from minz_game.ui.kit.common_buttons import icon_of
from minz_game.ui.paint.names import paint_fitted_name
from minz_game.ui.paint.painter import SMALLEST_TEXT, Painter
from minz_game.ui.paint.palette import CREAM, LIT, SOFT_INK
from minz_game.ui.table.dice import Animal, paint_die
from minz_game.ui.table.layout import fish_strip
from minz_game.words.catalogue import name_of

TRAY = "#F4E6C8"
DOG_CARD = "#F3DCC0"
LARGEST_NAME = 32
SMALLEST_PORTRAIT = 24
# From this height on, a seat has a third line, for its last roll.
TALL_SEAT = 116
# From this height on, the names stand above a large cat.
UPRIGHT_SEAT = 196
PORTRAIT = 56


def paint_card(
    painter: Painter, rect: FRect, seat: Seat, is_mover: bool, last_roll: Roll | None
) -> None:
    """Paints a player's card in a race, with its tray empty."""
    tray, has_roll = fish_strip(rect), last_roll is not None
    box = FRect(rect.x + 4, rect.y + 5, rect.w - 8, tray.top - rect.y - 6)

    def paint(inner: Painter) -> None:
        inner.card(rect, LIT if is_mover else CREAM)
        inner.card(tray, CREAM if is_mover else TRAY, 14, 0)
        _paint_seat(inner, box, seat, has_roll)

    painter.baked(("card", seat, is_mover, has_roll), rect, paint)
    _paint_last_roll(painter, box, last_roll)


def paint_team_card(painter: Painter, rect: FRect) -> None:
    """Paints the card that the team's members and their one tray lie on."""
    painter.card(rect)
    painter.card(fish_strip(rect), TRAY, 14, 0)


def paint_team_member(
    painter: Painter, rect: FRect, seat: Seat, is_mover: bool, last_roll: Roll | None
) -> None:
    box, has_roll = rect.inflate(0, -4), last_roll is not None

    def paint(inner: Painter) -> None:
        if is_mover:
            inner.card(rect, LIT, 15, 0)
        _paint_seat(inner, box, seat, has_roll)

    painter.baked(("member", seat, is_mover, has_roll), rect, paint)
    _paint_last_roll(painter, box, last_roll)


def paint_dog_card(painter: Painter, rect: FRect, temper: Temper, is_moving: bool) -> None:
    """Paints Bello's card, which shows his temper."""

    def paint(inner: Painter) -> None:
        tray = fish_strip(rect)
        inner.card(rect, LIT if is_moving else DOG_CARD)
        inner.card(tray, CREAM, 14, 0)
        top = FRect(rect.x + 4, rect.y + 6, rect.w - 8, tray.top - rect.y - 8)
        if top.h > 150:
            width = min((top.h - 36) * 1.09, top.w - 20)
            inner.sprite(f"temper-{temper}", (top.centerx, top.centery - 18), width)
            inner.label("Bello", (top.centerx, top.bottom - 20), 28)
        else:
            width = min(top.h * 1.15, top.w * 0.58)
            inner.sprite(f"temper-{temper}", (top.x + width / 2 + 2, top.centery), width)
            inner.label("Bello", ((top.x + width + top.right) / 2, top.centery), 26)

    painter.baked(("dog's card", temper, is_moving), rect, paint)


def paint_tray(painter: Painter, tray: FRect, eaten: int) -> None:
    """Paints the fish on a tray, and their number."""
    shoal = FRect(tray.x + 7, tray.y, tray.w - 58, tray.h)
    painter.baked(("eaten", eaten), shoal, partial(paint_fish_row, rect=shoal, count=eaten))
    painter.label(str(eaten), (tray.right - 11, tray.centery), tray.h * 0.8, anchor=(1, 0.5))


def paint_fish_row(painter: Painter, rect: FRect, count: int) -> None:
    """Paints fish side by side. They overlap when they run out of room."""
    length = rect.h * 0.92
    thick = length * 0.62
    gap = min(thick, (rect.w - thick) / max(1, count - 1))
    for index in range(count):
        painter.sprite("fish", (rect.x + thick / 2 + index * gap, rect.centery), length, angle=-90)


def winners_names(painter: Painter, end: GameState) -> list[str]:
    """Returns the winners' names, cut only so far that they fit one sentence together."""
    seats = [end.setup.seats[player] for player in end.winners]
    return [painter.shortened(name_of(seat), 22, min(300, 850 / len(seats))) for seat in seats]


def _paint_seat(painter: Painter, box: FRect, seat: Seat, has_roll: bool) -> None:
    """Paints the cat, and beside it who plays it and the cat's own name."""
    if box.h >= UPRIGHT_SEAT:
        _paint_upright_seat(painter, box, seat)
        return
    is_tall, name = box.h >= TALL_SEAT, name_of(seat)
    width = min(box.h * 0.98, box.w * (0.5 if is_tall else 0.36))
    first, second = (
        FRect(box.x + width, box.y + box.h * down, box.w - width - 4, 0)
        for down in ((0.2, 0.48) if is_tall else (0.26, 0.74))
    )
    feet = box.x + width / 2, min(box.bottom - 3, box.centery + width / 2)
    if is_tall and painter.text_width(name, SMALLEST_TEXT) > first.w:
        # A long name gets the whole width, above a smaller cat.
        first = FRect(box.x + 8, box.y + 17, box.w - 12, 0)
        feet, width = (feet[0], box.bottom - 3), min(width, box.h - 32)
    if has_roll and not is_tall:
        second.w -= 2 * _die_width(box)
    painter.sprite(f"cat-{seat.cat}", feet, width, anchor=FEET)
    paint_fitted_name(
        painter, name, first.topleft, min(box.h * 0.36, LARGEST_NAME), first.w, (0, 0.5)
    )
    _paint_player(painter, seat, second, min(36, box.h * 0.42))


def _paint_upright_seat(painter: Painter, box: FRect, seat: Seat) -> None:
    """Paints the portrait and the names above the cat, and leaves a margin for the last roll."""
    name, cats_name = name_of(seat), seat.cat.capitalize()
    width = min(box.h - PORTRAIT - 14, box.w - 56)
    painter.sprite(f"cat-{seat.cat}", (box.centerx - 14, box.bottom - 6), width, anchor=FEET)
    painter.sprite(icon_of(seat), (box.x + 6, box.y + 4), PORTRAIT, anchor=(0, 0))
    x, y = box.x + PORTRAIT + 12, box.y + 4 + PORTRAIT / 2
    if name != cats_name:
        painter.label(cats_name, (x, y + 17), SMALLEST_TEXT, SOFT_INK, anchor=(0, 0.5))
        y -= 12
    paint_fitted_name(painter, name, (x, y), LARGEST_NAME, box.right - x - 4, (0, 0.5))


def _paint_last_roll(painter: Painter, box: FRect, roll: Roll | None) -> None:
    """Paints two small dice in the seat's lower right corner."""
    if roll:
        width = _die_width(box)
        x, y = box.right - 4 - width / 2, box.y + box.h * 0.79
        first = (x, y - width - 1) if box.h >= UPRIGHT_SEAT else (x - width - 1, y)
        paint_die(painter, Animal.CAT, roll.cat, first, width)
        paint_die(painter, Animal.DOG, roll.dog, (x, y), width)


def _die_width(box: FRect) -> float:
    return min(46, box.h * 0.32) if box.h >= TALL_SEAT else min(36, box.h * 0.42)


def _paint_player(painter: Painter, seat: Seat, line: FRect, side: float) -> None:
    """Paints the person's portrait or the robot, and the cat's name under a typed one.

    Where both do not fit, the name comes first, since the narrator uses it.
    """
    cats_name = seat.cat.capitalize()
    width = painter.text_width(cats_name, SMALLEST_TEXT)
    is_named = name_of(seat) != cats_name and width <= line.w
    side = min(side, line.w - (width + 3) * is_named)
    if side >= SMALLEST_PORTRAIT:
        painter.sprite(icon_of(seat), (line.x + side / 2, line.y), side)
        line = line.move(side + 3, 0)
    if is_named:
        painter.label(cats_name, line.topleft, SMALLEST_TEXT, SOFT_INK, anchor=(0, 0.5))
