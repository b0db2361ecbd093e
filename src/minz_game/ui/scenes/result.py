"""The end of a game: the winners celebrate, and everyone is glad of their fish."""

import random
from collections.abc import Callable
from math import sin

from pygame import FRect

from minz_game.play.session import Session
from minz_game.rules.setup import Setup
from minz_game.ui.board.figures import FEET
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToPlay, ToReview
from minz_game.ui.kit.inputs import Input, Key, Press
from minz_game.ui.kit.messages import take_back
from minz_game.ui.kit.page import WIDE, paint_parlour
from minz_game.ui.kit.parlour import parlour_things
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import GoldButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around, columns
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, GOLD
from minz_game.ui.scenery.things import Placed
from minz_game.ui.table.cards import paint_fish_row, winners_names
from minz_game.ui.table.motion.still import arc
from minz_game.words.catalogue import cheer_for, name_of
from minz_game.words.controls import Control

PARTY_SECONDS = 6.0
HOP_SECONDS = 0.6
# Whoever was clicking to hurry the last move should still get to see who won.
DEAF_SECONDS = 0.8
CONFETTI = 36
# So many cats fill the picture by themselves.
CROWD = 4


class ResultScene(Scene):
    def __init__(
        self, context: Context, session: Session, begin: Callable[[Setup], Session]
    ) -> None:
        super().__init__(context)
        self.session = session
        self._begin = begin
        self._state = session.state
        self._seconds = 0.0
        scatter = random.Random(0)
        self._confetti = [(scatter.random(), scatter.random()) for _ in range(CONFETTI)]
        context.sounds.play("fanfare")

    @property
    def first_focus(self) -> WidgetKey | None:
        return Control.AGAIN

    @property
    def is_moving(self) -> bool:
        return self._seconds < PARTY_SECONDS and not self.context.settings.reduced_motion

    def update(self, seconds: float) -> None:
        self._seconds = min(self._seconds + seconds, PARTY_SECONDS)

    def handle(self, event: Input) -> Destination | None:
        if self._seconds < DEAF_SECONDS and isinstance(event, Press | Key):
            return None
        if isinstance(event, Key) and event.is_undo and self.session.can_undo:
            return self._undo()
        return super().handle(event)

    def escape(self) -> Destination:
        return To.START

    def widgets(self) -> list[Widget]:
        x, y, session = self.context.area.centerx, self._top + 654, self.session
        return [
            self.button(
                Control.UNDO, around((x - 300, y), 62), self._undo, enabled=session.can_undo
            ),
            self.button(Control.START, around((x - 206, y), 80), self.escape),
            self.button(Control.AGAIN, around((x, y), 280, 92), self._again, GoldButton),
            self.button(Control.REVIEW, around((x + 196, y), 62), lambda: ToReview(session.game)),
        ]

    def things(self) -> list[Placed]:
        area = self.context.area
        has_room = area.w >= WIDE and len(self._state.cats) < CROWD
        return parlour_things(area, self._top + 352, window_height=150) if has_room else []

    def paint_under(self, painter: Painter) -> None:
        area, top = self.context.area, self._top
        players = len(self._state.cats)
        paint_parlour(painter, area, top + 352)
        self.paint_things(painter)
        painter.sprite("carpet", (area.centerx, top + 540), 1270)
        painter.tiled(("bunting",), FRect(0, 0, area.w, 1), 260)
        # Behind the names and the counts, so that they can always be read.
        self._paint_confetti(painter)
        cheer = cheer_for(winners_names(painter, self._state), self.context.words)
        plate = around((area.centerx, top + 118), min(painter.text_width(cheer, 44) + 100, 760), 78)
        painter.card(plate, CREAM, 39, 3)
        painter.text(cheer, plate.inflate(-50, -6), 44)
        row = around((area.centerx, top + 534), min(area.w - 16, players * 226), 112)
        for player, card in enumerate(columns(row, players, 10)):
            self._paint_player(painter, player, card)
        if area.w >= WIDE or players < CROWD:
            wagging = self.is_moving and int(self._seconds * 5) % 2
            painter.sprite(
                "dog-wagging" if wagging else "dog",
                (area.centerx + 350, top + 708),
                128,
                anchor=FEET,
            )

    def _paint_confetti(self, painter: Painter) -> None:
        area = self.context.area
        for index, (across, delay) in enumerate(self._confetti if self.is_moving else ()):
            fallen = (self._seconds - delay * 3) / (PARTY_SECONDS - 3)
            at = across * area.w + 24 * sin(fallen * 9 + index), fallen * (area.h + 40) - 20
            if 0 < fallen < 1:
                painter.sprite(f"confetti-{index % 5 + 1}", at, 26, angle=30 * int(fallen * 24))

    @property
    def _top(self) -> float:
        return self.context.area.centery - 360

    def _paint_player(self, painter: Painter, player: int, card: FRect) -> None:
        seat, eaten = self._state.setup.seats[player], self._state.eaten[player]
        has_won = player in self._state.winners
        x, y = card.centerx, card.top - 44
        width = min(card.w * 1.2, 226) if has_won else min(card.w * 0.95, 170)
        if has_won:
            painter.sprite(
                f"mark-turn-{seat.cat}", (x, y - width * 0.45), min(width * 1.1, card.w + 20)
            )
        painter.sprite(f"cushion-{seat.cat}", (x, y - 2), min(196, card.w + 4))
        lift = 22 * arc(self._seconds / HOP_SECONDS % 1) if has_won and self.is_moving else 0
        painter.sprite(f"cat-{seat.cat}-happy", (x, y - lift), width, anchor=FEET)
        if has_won:
            painter.sprite("crown", (x, y - lift - width * 0.93), width * 0.36)
        painter.card(card, GOLD if has_won else CREAM)
        painter.label(painter.shortened(name_of(seat), 28, card.w - 20), (x, card.y + 28), 28)
        paint_fish_row(painter, FRect(card.x + 12, card.y + 54, card.w - 70, 46), eaten)
        painter.label(str(eaten), (card.right - 14, card.y + 77), 40, anchor=(1, 0.5))

    def _again(self) -> Destination:
        return ToPlay(self._begin(self.session.setup_for_another_game))

    def _undo(self) -> Destination | None:
        return take_back(self.context.words, self.session, then=lambda: ToPlay(self.session))
