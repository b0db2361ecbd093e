"""One player at the end: the cat on its cushion, and the card with its fish."""

from typing import NamedTuple

from pygame import FRect

from minz_game.rules.setup import Seat
from minz_game.ui.board.figures import FEET
from minz_game.ui.board.poses import Mood
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, GOLD
from minz_game.ui.table.cards import paint_fish_row
from minz_game.words.catalogue import name_of

# The crown's height above the feet, in widths of the cat. It floats above a hat.
CROWN_HEIGHT, CROWN_HEIGHT_DRESSED = 0.93, 1.07
PARCEL = 104


class Portrayal(NamedTuple):
    fish: int | None
    """None until the counting has come to this cat."""
    is_lit: bool
    is_crowned: bool = False
    is_dressed: bool = False
    lift: float = 0


def paint_player(painter: Painter, card: FRect, seat: Seat, portrayal: Portrayal) -> None:
    x, y = card.centerx, card.top - 44
    width = min(card.w * 1.2, 220) if portrayal.is_crowned else min(card.w * 0.95, 170)
    if portrayal.is_lit:
        rays = min(width * 1.1, card.w + 20)
        painter.sprite(f"mark-turn-{seat.cat}", (x, y - width * 0.45), rays)
    painter.sprite(f"cushion-{seat.cat}", (x, y - 2), min(196, card.w + 4))
    mood = Mood.PLAIN if portrayal.fish is None else Mood.HAPPY
    painter.sprite(f"cat-{seat.cat}{mood}", (x, y - portrayal.lift), width, anchor=FEET)
    if portrayal.is_crowned:
        height = CROWN_HEIGHT_DRESSED if portrayal.is_dressed else CROWN_HEIGHT
        painter.sprite(
            "crown", (x + width * 0.05, y - portrayal.lift - width * height), width * 0.36
        )
    painter.card(card, GOLD if portrayal.is_crowned else CREAM)
    painter.label(painter.shortened(name_of(seat), 28, card.w - 20), (x, card.y + 28), 28)
    if portrayal.fish is not None:
        paint_fish_row(painter, FRect(card.x + 12, card.y + 54, card.w - 70, 46), portrayal.fish)
        painter.label(str(portrayal.fish), (card.right - 14, card.y + 77), 40, anchor=(1, 0.5))


def parcel_box(card: FRect) -> FRect:
    """On the cushion, clear of the cat's badge and of its name."""
    side = min(PARCEL, card.w * 0.48)
    return around((card.right - side * 0.4, card.top - side / 2 + 4), side)
