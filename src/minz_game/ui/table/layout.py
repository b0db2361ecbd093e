"""Where the room, the cards and the dice go, as a function of the window's size alone."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import FRect

from minz_game.play.game.switched_on import switched_on
from minz_game.rules.setup import Setup
from minz_game.ui.board.plan import HEADROOM
from minz_game.ui.board.view import FRAME, cell_size
from minz_game.ui.paint import boxes

MARGIN = 8
GAP = 10
CARD = 234, 348
FLAT_CARD = 250, 128
TEAM_MEMBER = 166
DOG_CARD_HEIGHTS = 140, 320
FLAT_DOG_CARD = 176
PANEL_WIDTH = 196
DICE_HEIGHT = 276
FOOD_HEIGHT = 230
BUTTON = 70
RULE = 46
"""The side of one picture in the strip of house rules."""
MOON = 60
NOTE_HEIGHT = 54
"""So much is kept free above the room's first row, for a sentence of two lines."""
TALLEST = 860


class Layout(NamedTuple):
    """The boxes of the table."""

    room: FRect
    wall: FRect
    """The band above the room's first row, where a note hides no square."""
    cards: list[FRect]
    """One for each player. In Together they are parts of the team's card."""
    mover: FRect
    """The dice panel."""
    food: FRect
    buttons: list[FRect]
    """Two rows of two."""
    rules: list[FRect]
    """The strip: its own sign, then each house rule. It is empty if none is on."""
    team: FRect | None = None
    dog: FRect | None = None
    """Bello's card. Only Together has it, and the team's."""

    @property
    def moon(self) -> FRect:
        """Where the moon of a last game goes: on the wall, in the room's corner."""
        return FRect(self.room.right - MOON + 4, self.room.top - 4, MOON, MOON)

    def tray(self, player: int) -> FRect:
        """Returns where this player's fish are shown."""
        return fish_strip(self.team or self.cards[player])


class _Cards(NamedTuple):
    players: list[FRect]
    team: FRect | None = None
    dog: FRect | None = None


def fish_strip(card: FRect) -> FRect:
    """Returns the tray at the foot of a card."""
    height = 50 if card.h > 170 else 38
    return FRect(card.x + 7, card.bottom - height - 7, card.w - 14, height)


def layout_for(area: FRect, setup: Setup, cards_beside: bool = False) -> Layout:
    """Returns the layout of this game in this part of the window."""
    players, together, rules = len(setup.seats), bool(setup.together), _count_of_rules(setup)
    return table_layout(tuple(area), players, setup.board.rows, cards_beside, together, rules)


@lru_cache(maxsize=4)
def table_layout(
    area: tuple[float, ...],
    players: int,
    rows: tuple[str, ...],
    cards_beside: bool = False,
    together: bool = False,
    rules: int = 0,
) -> Layout:
    """Puts the cards beside the room or above it, whichever leaves it larger."""
    x, y, width, height = area
    centre = x + width / 2, y + height / 2
    stage = boxes.around(centre, width - 2 * MARGIN, min(height, TALLEST) - 2 * MARGIN)
    signs = rules and rules + 1
    beside = _cards_beside(stage, players, rows, together, signs)
    above = _cards_above(stage, players, rows, together, signs)
    return beside if cards_beside or beside.room.w >= above.room.w else above


@lru_cache(maxsize=4)
def _count_of_rules(setup: Setup) -> int:
    """Cached, since the layout is asked for several times in every frame."""
    return len(switched_on(setup))


def _cards_beside(
    stage: FRect, players: int, rows: tuple[str, ...], together: bool, signs: int
) -> Layout:
    sides = CARD[0] + PANEL_WIDTH + 2 * GAP
    width = _room_width(rows, stage.w - sides, stage.h)
    stage = boxes.around(stage.center, width + sides, stage.h)
    room, wall = _room_and_wall(rows, FRect(stage.x + CARD[0] + GAP, stage.y, width, stage.h))
    across = CARD[0] // RULE
    strip_height = ceil(signs / across) * RULE + GAP * bool(signs)
    column = FRect(stage.topleft, (CARD[0], stage.h - strip_height))
    cards = _team_column(column, players) if together else _race_column(column, players)
    top = (cards.dog or cards.players[-1]).bottom + GAP
    strip = [
        FRect(stage.x + 2 + sign % across * RULE, top + sign // across * RULE, RULE, RULE)
        for sign in range(signs)
    ]
    return Layout(room, wall, cards.players, *_panel(stage), strip, cards.team, cards.dog)


def _cards_above(
    stage: FRect, players: int, rows: tuple[str, ...], together: bool, signs: int
) -> Layout:
    above = FLAT_CARD[1] + GAP
    down = int((stage.h - above) // RULE)
    left = ceil(signs / down) * RULE + GAP * bool(signs)
    width = _room_width(rows, stage.w - left - PANEL_WIDTH - GAP, stage.h - above)
    centre = stage.centerx, stage.centery + above / 2
    below = boxes.around(centre, left + width + PANEL_WIDTH + GAP, stage.h - above)
    room, wall = _room_and_wall(rows, FRect(below.x + left, below.y, width, below.h))
    wide = players * (FLAT_CARD[0] + GAP) - GAP + together * (FLAT_DOG_CARD + GAP)
    row = boxes.around(
        (stage.centerx, stage.y + FLAT_CARD[1] / 2), min(stage.w, wide), FLAT_CARD[1]
    )
    cards = _team_row(row, players) if together else _Cards(boxes.columns(row, players, GAP))
    strip = [
        FRect(below.x + sign // down * RULE, below.y + sign % down * RULE, RULE, RULE)
        for sign in range(signs)
    ]
    return Layout(room, wall, cards.players, *_panel(below), strip, cards.team, cards.dog)


def _race_column(column: FRect, players: int) -> _Cards:
    tall = min(column.h, players * (CARD[1] + GAP) - GAP)
    return _Cards(boxes.rows(FRect(column.topleft, (column.w, tall)), players, GAP))


def _team_column(column: FRect, players: int) -> _Cards:
    wanted, (least, most) = max(players * TEAM_MEMBER + 66, CARD[1]), DOG_CARD_HEIGHTS
    dog_height = min(max(column.h - GAP - wanted, least), most)
    team = FRect(column.topleft, (column.w, min(wanted, column.h - GAP - dog_height)))
    dog = FRect(column.x, team.bottom + GAP, column.w, dog_height)
    return _Cards(boxes.rows(_above_the_tray(team), players), team, dog)


def _team_row(row: FRect, players: int) -> _Cards:
    team = FRect(row.topleft, (row.w - FLAT_DOG_CARD - GAP, row.h))
    dog = FRect(team.right + GAP, row.y, FLAT_DOG_CARD, row.h)
    return _Cards(boxes.columns(_above_the_tray(team), players), team, dog)


def _above_the_tray(card: FRect) -> FRect:
    return FRect(card.x + 6, card.y + 6, card.w - 12, fish_strip(card).top - card.y - 9)


def _room_width(rows: tuple[str, ...], width: float, height: float) -> float:
    below_a_note = (height + MARGIN / 2 - NOTE_HEIGHT - FRAME) / len(rows)
    return len(rows[0]) * min(cell_size(rows, FRect(0, 0, width, height)), below_a_note) + 2 * FRAME


def _room_and_wall(rows: tuple[str, ...], box: FRect) -> tuple[FRect, FRect]:
    """Returns the room in the middle of a box that is just as wide, and the band for a note."""
    cell = (box.w - 2 * FRAME) / len(rows[0])
    room = boxes.around(box.center, box.w, (len(rows) + HEADROOM) * cell + 2 * FRAME)
    above_the_first_row = FRAME + HEADROOM * cell
    top = room.top + min(above_the_first_row - NOTE_HEIGHT, -MARGIN / 2)
    lower = max(0, box.top - MARGIN / 2 - top)
    return room.move(0, lower), FRect(room.x, top + lower, room.w, NOTE_HEIGHT)


def _panel(stage: FRect) -> tuple[FRect, FRect, list[FRect]]:
    """Returns the right-hand column: the dice, the bowl's count and the buttons."""
    left, row = stage.right - PANEL_WIDTH, BUTTON + (16 if stage.h > 640 else 6)
    buttons = FRect(left, stage.bottom - 2 * row, PANEL_WIDTH, 2 * row)
    dice = FRect(left, stage.top, PANEL_WIDTH, DICE_HEIGHT)
    free = buttons.top - dice.bottom - GAP - 4
    food = FRect(left, dice.bottom + GAP, PANEL_WIDTH, min(free, FOOD_HEIGHT))
    return dice, food, [boxes.around(box.center, BUTTON) for box in boxes.grid(buttons, 2, 2)]
