"""Where the room, the cards and the dice go, as a function of the window's size alone."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from minz_game.ui.board.plan import HEADROOM
from minz_game.ui.board.view import FRAME, cell_size
from minz_game.ui.paint import boxes

MARGIN = 8
GAP = 10
CARD = 206, 228
FLAT_CARD = 250, 122
PANEL_WIDTH = 216
BUTTON = 58
TALLEST = 860


class Layout(NamedTuple):
    room: FRect
    cards: list[FRect]
    mover: FRect
    food: FRect
    buttons: list[FRect]
    """Two rows of three."""


@lru_cache(maxsize=4)
def table_layout(
    area: tuple[float, ...], players: int, rows: tuple[str, ...], cards_beside: bool = False
) -> Layout:
    """The cards go beside the room or above it, whichever leaves it larger."""
    x, y, width, height = area
    centre = x + width / 2, y + height / 2
    stage = boxes.around(centre, width - 2 * MARGIN, min(height, TALLEST) - 2 * MARGIN)
    layouts = _cards_beside(stage, players, rows), _cards_above(stage, players, rows)
    return layouts[0] if cards_beside else max(layouts, key=lambda layout: layout.room.w)


def _cards_beside(stage: FRect, players: int, rows: tuple[str, ...]) -> Layout:
    sides = CARD[0] + PANEL_WIDTH + 2 * GAP
    width, height = _room_size(rows, stage.w - sides, stage.h)
    stage = boxes.around(stage.center, width + sides, stage.h)
    tall = min(stage.h, players * (CARD[1] + 12) - 12)
    cards = boxes.rows(FRect(stage.topleft, (CARD[0], tall)), players, 12)
    room = FRect(stage.x + CARD[0] + GAP, stage.centery - height / 2, width, height)
    return Layout(room, cards, *_panel(stage))


def _cards_above(stage: FRect, players: int, rows: tuple[str, ...]) -> Layout:
    above = FLAT_CARD[1] + GAP
    width, height = _room_size(rows, stage.w - PANEL_WIDTH - GAP, stage.h - above)
    below = boxes.around(
        (stage.centerx, stage.centery + above / 2), width + PANEL_WIDTH + GAP, stage.h - above
    )
    wide = min(stage.w, players * (FLAT_CARD[0] + GAP) - GAP)
    cards = boxes.columns(
        FRect(stage.centerx - wide / 2, stage.y, wide, FLAT_CARD[1]), players, GAP
    )
    room = FRect(below.x, below.centery - height / 2, width, height)
    return Layout(room, cards, *_panel(below))


def _room_size(rows: tuple[str, ...], width: float, height: float) -> tuple[float, float]:
    cell = cell_size(rows, FRect(0, 0, width, height))
    return len(rows[0]) * cell + 2 * FRAME, (len(rows) + HEADROOM) * cell + 2 * FRAME


def _panel(stage: FRect) -> tuple[FRect, FRect, list[FRect]]:
    left = stage.right - PANEL_WIDTH
    buttons = FRect(left, stage.bottom - 2 * BUTTON - 8, PANEL_WIDTH, 2 * BUTTON + 6)
    shared = buttons.top - stage.top - 2 * GAP
    mover = FRect(left, stage.top, PANEL_WIDTH, min(420, shared * 0.7))
    food = FRect(left, mover.bottom + GAP, PANEL_WIDTH, shared - mover.h)
    return mover, food, [boxes.around(box.center, BUTTON) for box in boxes.grid(buttons, 3, 2, 6)]
