"""A saved game at a glance: its room and position, who plays, the house rules and the date."""

from gettext import NullTranslations

from pygame import FRect

from minz_game.play.game.history import state_of
from minz_game.play.game.switched_on import switched_on
from minz_game.rules.state import GameState
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.ui.board.thumbnail import paint_game_thumbnail
from minz_game.ui.kit.common_buttons import icon_of, paint_bolts
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import SAND
from minz_game.words.catalogue import date_of, name_of
from minz_game.words.house_rules import picture_and_words
from minz_game.words.rooms import room_name

LINE = 34
BUTTONS_WIDTH = 62
PLAYERS_WIDTH = 200
BOLTS_WIDTH = 78
LEFT = 0, 0.5


def paint_game_card(game: SavedGame, words: NullTranslations, painter: Painter, box: FRect) -> None:
    state = state_of(game)
    inside = FRect(box.x + 4, box.y, box.w - BUTTONS_WIDTH - 4, box.h - LINE)
    width = PLAYERS_WIDTH + BOLTS_WIDTH * (inside.w > 460)
    players = FRect(inside.right - width, inside.y, width, inside.h)
    room = FRect(inside.x, inside.y + LINE, inside.w - width - 10, inside.h - LINE)
    name = painter.shortened(room_name(state.board, words), 24, inside.w)
    painter.label(name, (inside.x, inside.y + LINE / 2 - 2), 24, anchor=LEFT)
    paint_game_thumbnail(state, painter, room)
    _paint_scores(state, painter, FRect(players.x, room.y, players.w, room.h))
    y, date = box.bottom - LINE / 2 + 2, date_of(game.changed, words)
    painter.label(date, (box.right - 4, y), 22, anchor=(1, 0.5))
    rules = [each.rule for each in switched_on(game.setup)]
    apart = min(LINE + 2, (box.w - painter.text_width(date, 22) - 16) / max(1, len(rules)))
    for index, rule in enumerate(rules):
        painter.sprite(picture_and_words(rule)[0], (inside.x + (index + 0.5) * apart, y), apart - 2)


def _paint_scores(state: GameState, painter: Painter, box: FRect) -> None:
    """Paints a row for each cat. In Together they are one team on one card, and Bello has a row."""
    cats, temper = len(state.cats), state.setup.together
    count = cats + bool(temper)
    rows = boxes.rows(boxes.around(box.center, box.w, min(box.h, count * 44)), count)
    if temper:
        painter.card(rows[0].union(rows[cats - 1]).inflate(6, 0), SAND, 12, 0)
        x, y = rows[-1].x + 17, rows[-1].centery
        painter.sprite(f"temper-{temper}", (x, y), 36)
        if state.outcome and not state.winners:
            painter.sprite("crown", (x, y - 16), 22)
        painter.label(str(state.dog_eaten), (x + 31, y), 22)
        painter.label("Bello", (rows[-1].x + 66, y), 22, anchor=LEFT)
    for player in range(cats):
        _paint_player(state, player, painter, rows[player])


def _paint_player(state: GameState, player: int, painter: Painter, row: FRect) -> None:
    seat, x, y = state.setup.seats[player], row.x + 17, row.centery
    painter.sprite(f"face-{seat.cat}", (x, y), 34)
    if player in state.winners:
        painter.sprite("crown", (x, y - 14), 22)
    painter.label(str(state.eaten[player]), (x + 31, y), 22)
    right = row.right
    if not seat.is_person:
        if row.w > PLAYERS_WIDTH:
            paint_bolts(painter, (right - BOLTS_WIDTH / 2, y), seat.played_by)
            right -= BOLTS_WIDTH
        painter.sprite(icon_of(seat), (right - 17, y), 34)
        right -= 36
    name = painter.shortened(name_of(seat), 22, right - row.x - 66)
    painter.label(name, (row.x + 66, y), 22, anchor=LEFT)
