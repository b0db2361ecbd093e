"""Advice on the screen: a note above the room, a reason, and chances to compare."""

from collections.abc import Sequence
from gettext import NullTranslations
from typing import NamedTuple

from pygame import FRect

from minz_game.ai.reasons import Reason
from minz_game.play.game.alone import lone_person
from minz_game.rules.setup import Seat, Setup
from minz_game.rules.state import GameState
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, GOLD, SAND, SOFT_INK, TEAL, WHITE, colour_of
from minz_game.ui.table.layout import Layout
from minz_game.words.catalogue import name_of
from minz_game.words.figures import percent
from minz_game.words.reasons import Against, sentence_of

NAME_WIDTH = 200
"""How wide a name may be in a sentence."""
NOTE_MARGINS = 68
LEAST_NOTE_WIDTH = 580
NOTE_LENGTH = 900
"""How long a sentence the two lines of the narrowest note hold."""
ROW = 40


class Chance(NamedTuple):
    label: str
    share: float
    picture: str = ""
    is_lit: bool = False


def short_name(painter: Painter, seat: Seat, width: float) -> str:
    return painter.shortened(name_of(seat), 22, width)


def reason_text(
    painter: Painter, reason: Reason, setup: Setup, against: Against, words: NullTranslations
) -> str:
    """Returns the reason in words. A hint speaks to a person who plays alone, as the voice does."""
    if against is Against.OTHER_MOVES and reason.player == lone_person(setup):
        return sentence_of(reason, None, against, words)
    width: float = NAME_WIDTH
    if against is Against.OTHER_MOVES:
        with_no_name = sentence_of(reason, "…", against, words).replace("\n", " ")
        width = min(max(NOTE_LENGTH - painter.text_width(with_no_name, 22), 120), 300)
    name = short_name(painter, setup.seats[reason.player], width)
    return sentence_of(reason, name, against, words)


def paint_note(painter: Painter, layout: Layout, picture: str, text: str) -> None:
    """Paints a sentence on the wall above the room, where it hides no square."""
    wall, text = layout.wall, text.replace("\n", " ")
    wanted = painter.text_width(text, 22) + NOTE_MARGINS
    widest = max(wall.w - 2 * layout.moon.w, LEAST_NOTE_WIDTH)
    width, height = wanted, 42.0
    if wanted > widest:
        lines = painter.wrapped_width(text, FRect(0, 0, widest - 56, wall.h), 22)
        width, height = min(lines + NOTE_MARGINS, widest), wall.h
    note = boxes.around((wall.centerx, wall.top + height / 2), width, height)
    painter.card(note, CREAM, 18)
    painter.sprite(picture, (note.x + 27, note.centery), 34)
    painter.text(text, FRect(note.x + 48, note.y, note.w - 56, note.h), 22)


def paint_beside_picture(painter: Painter, box: FRect, picture: str, text: str) -> None:
    painter.sprite(picture, (box.x + 26, box.centery), 46)
    painter.text(text, FRect(box.x + 58, box.y, box.w - 58, box.h), 22, align="left")


def paint_chances(
    painter: Painter,
    top: FRect,
    state: GameState,
    chances: Sequence[Chance],
    words: NullTranslations,
) -> FRect:
    """Paints what the figures are, and a row for each. Returns the part of the box that is left."""
    heading, colour = FRect(top.topleft, (top.w, 32)), colour_of(state.seat.cat)
    if state.setup.together:
        painter.text(words.gettext("The team's chance of winning"), heading, 22)
        colour = TEAL
    else:
        whose = words.gettext("{name}'s share of the win")
        room = top.w - painter.text_width(whose.format(name=""), 22) - 8
        painter.text(whose.format(name=short_name(painter, state.seat, room)), heading, 22)
        tie = words.gettext("A win counts as 100%, a two-way tie as 50%.")
        lines = 1 if painter.text_width(tie, 22) < top.w - 4 else 2
        heading = FRect(top.x, heading.bottom - 4, top.w, 28 * lines)
        painter.text(tie, heading, 22, SOFT_INK)
    rows = FRect(top.x, heading.bottom + 2, top.w, ROW * len(chances))
    for chance, row in zip(chances, boxes.rows(rows, len(chances), 3), strict=True):
        painter.card(row, GOLD if chance.is_lit else SAND, 12, 0)
        left = row.x + (46 if chance.picture else 12)
        if chance.picture:
            painter.sprite(chance.picture, (row.x + 24, row.centery), 32)
        painter.label(chance.label, (left, row.centery), 22, anchor=(0, 0.5))
        painter.label(
            percent(chance.share, words), (row.right - 10, row.centery), 24, anchor=(1, 0.5)
        )
        if row.w > 480:
            _paint_bar(painter, FRect(row.right - 234, row.centery - 8, 150, 16), chance, colour)
    return FRect(top.x, rows.bottom + 4, top.w, top.bottom - rows.bottom - 4)


def _paint_bar(painter: Painter, bar: FRect, chance: Chance, colour: str) -> None:
    painter.card(bar, WHITE, 8, 1.5)
    if chance.share >= 0.005:
        filled = FRect(bar.topleft, (max(6, bar.w * chance.share), bar.h))
        painter.card(filled, colour, 8, 1.5)
