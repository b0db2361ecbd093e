"""The menu during a game: go on, hand a seat over, finish early, or leave."""

from functools import partial

from pygame import FRect

from minz_game.play.game.session import Session
from minz_game.rules.setup import PlayedBy
from minz_game.ui.kit.common_buttons import computer_option, paint_bolts, person_option
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToResult
from minz_game.ui.kit.messages import question
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import CardButton, GoldButton
from minz_game.ui.kit.widgets.picker import picker
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import WHITE, colour_of
from minz_game.words.catalogue import name_of
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line
from minz_game.words.narration.screen_lines import FINISH_NOW, PAUSED


class PauseScene(Scene):
    is_overlay = True
    keeps_gate_open = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session = session

    @property
    def first_focus(self) -> WidgetKey:
        return Control.CONTINUE

    @property
    def lines(self) -> tuple[Line, ...]:
        return (PAUSED,)

    def widgets(self) -> list[Widget]:
        box, seats = self._box, self._session.game.setup.seats
        go_on = boxes.around((box.centerx, box.y + 74), 300, 96)
        widgets: list[Widget] = [self.button(Control.CONTINUE, go_on, lambda: To.BACK, GoldButton)]
        for player, (seat, card) in enumerate(zip(seats, self._cards, strict=True)):
            hand_over = partial(self._session.hand_over, player)
            is_person = seat.played_by is PlayedBy.PERSON
            person = person_option(self, seat, is_person, partial(hand_over, PlayedBy.PERSON))
            robot = computer_option(self, seat.cat, seat.played_by, hand_over)
            if seat.is_small_child:
                robot = robot._replace(react=self.gated(robot.react))
            row = boxes.around((card.centerx, card.bottom - 44), 126, 60)
            widgets += picker(row, [person, robot], colour_of(seat.cat))
        tiles = boxes.columns(FRect(box.x + 28, box.bottom - 156, box.w - 56, 128), 4, 14)
        return [
            *widgets,
            self.link(Control.SETTINGS, tiles[0], CardButton),
            self.button(Control.FINISH, tiles[1], self._ask_to_finish, CardButton),
            self.button(Control.START, tiles[2], lambda: To.HOME, CardButton),
            self.button(Control.QUIT, tiles[3], lambda: To.QUIT, CardButton),
        ]

    def paint_under(self, painter: Painter) -> None:
        painter.card(self._box, radius=32, line=3)
        for seat, card in zip(self._session.game.setup.seats, self._cards, strict=True):
            painter.card(card, WHITE, line=2)
            painter.sprite(f"cat-{seat.cat}", (card.centerx, card.y + 66), 116)
            name = painter.shortened(name_of(seat), 24, card.w - 12)
            painter.label(name, (card.centerx, card.y + 142), 24)

    def paint_over(self, painter: Painter) -> None:
        for seat, card in zip(self._session.game.setup.seats, self._cards, strict=True):
            paint_bolts(painter, (card.centerx + 32, card.bottom - 4), seat.played_by)

    @property
    def _box(self) -> FRect:
        return boxes.around(self.context.area.center, 880, 580)

    @property
    def _cards(self) -> list[FRect]:
        players = len(self._session.game.setup.seats)
        row = boxes.around((self._box.centerx, self._box.y + 272), players * 166 - 12, 238)
        return boxes.columns(row, players, 12)

    def _ask_to_finish(self) -> Destination:
        return question(self.context.words, "icon-finish", FINISH_NOW, self._finish)

    def _finish(self) -> Destination:
        self._session.finish_early()
        return ToResult(self._session)
