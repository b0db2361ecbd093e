"""The players at the end: the cats on their cushions, and the cards with their fish."""

from typing import NamedTuple

from pygame import FRect

from minz_game.rules.setup import Seat
from minz_game.ui.board.figures import FEET
from minz_game.ui.board.poses import Mood
from minz_game.ui.paint.boxes import around, columns
from minz_game.ui.paint.names import paint_fitted_name
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import BROWN, CREAM, GOLD, SAND
from minz_game.ui.table.cards import paint_fish_row
from minz_game.words.catalogue import name_of

# The crown's height above the feet, in widths of the cat. It floats above a hat.
CROWN_HEIGHT, CROWN_HEIGHT_DRESSED = 0.93, 1.07
PARCEL, SMALL_PARCEL = 88, 68
CARD_HEIGHT = 124
CARD_WIDTH = 226
GAP = 10


class Portrayal(NamedTuple):
    """How one cat is shown."""

    is_counted: bool
    is_lit: bool
    is_crowned: bool = False
    is_dressed: bool = False
    lift: float = 0


def places_in(row: FRect, cats: int, has_bello: bool) -> list[FRect]:
    """Returns the box under each cat, and last the one under Bello if he has played."""
    count = cats + has_bello
    width = min(row.w, count * CARD_WIDTH)
    return columns(around(row.center, width, row.h), count, GAP)


def paint_cat_on_cushion(painter: Painter, place: FRect, seat: Seat, portrayal: Portrayal) -> None:
    x, y = place.centerx, place.top - 44
    width = min(place.w * 1.2, 220) if portrayal.is_crowned else min(place.w * 0.95, 170)
    if portrayal.is_lit:
        rays = min(width * 1.1, place.w + 20)
        painter.sprite(f"mark-turn-{seat.cat}", (x, y - width * 0.45), rays)
    painter.sprite(f"cushion-{seat.cat}", (x, y - 2), min(196, place.w + 4))
    mood = Mood.HAPPY if portrayal.is_counted else Mood.PLAIN
    painter.sprite(f"cat-{seat.cat}{mood}", (x, y - portrayal.lift), width, anchor=FEET)
    if portrayal.is_crowned:
        height = CROWN_HEIGHT_DRESSED if portrayal.is_dressed else CROWN_HEIGHT
        painter.sprite(
            "crown", (x + width * 0.05, y - portrayal.lift - width * height), width * 0.36
        )


def paint_pile(painter: Painter, card: FRect, fish: int | None, has_won: bool) -> None:
    """Paints a card and its tray. `fish` is None until the counting has come to it."""
    painter.card(card, GOLD if has_won else CREAM)
    tray = FRect(card.x + 7, card.bottom - 56, card.w - 14, 49)
    painter.card(tray, CREAM if has_won else SAND, 14, 0)
    if fish is not None:
        paint_fish_row(painter, FRect(card.x + 12, card.bottom - 54, card.w - 70, 46), fish)
        painter.label(str(fish), (card.right - 14, card.bottom - 31), 40, anchor=(1, 0.5))


def paint_names(painter: Painter, place: FRect, seat: Seat, beside_parcel: bool) -> None:
    """Paints the person's name over the cat's, or the cat's alone."""
    if beside_parcel:
        place = FRect(place.x + SMALL_PARCEL - 12, place.y, place.w - SMALL_PARCEL + 12, place.h)
    name, cat = name_of(seat), seat.cat.capitalize()
    if name == cat:
        paint_name(painter, place, cat)
    else:
        paint_fitted_name(painter, name, (place.centerx, place.y + 24), 28, place.w - 16)
        painter.label(cat, (place.centerx, place.y + 51), 22, BROWN)


def paint_name(painter: Painter, place: FRect, name: str) -> None:
    paint_fitted_name(painter, name, (place.centerx, place.y + 36), 28, place.w - 16)


def parcel_box(place: FRect, has_cushion: bool) -> FRect:
    """Returns the parcel's place: beside the cushion, clear of the cat's face, or on the card."""
    if not has_cushion:
        return FRect(place.topleft, (SMALL_PARCEL, SMALL_PARCEL))
    side = min(PARCEL, max(place.w * 0.42, SMALL_PARCEL))
    return around((place.right - side * 0.42, place.top - side / 2 + 6), side)
