"""Behind the door during a game: hand a seat over, finish early, or change the settings."""

from functools import partial

from pygame import FRect

from minz_game.play.game.session import Session
from minz_game.rules.setup import PlayedBy
from minz_game.ui.kit.common_buttons import computer_option, paint_bolts, person_option
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, ToResult
from minz_game.ui.kit.messages import question
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.picker import picker
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import WHITE, colour_of
from minz_game.ui.scenes.door.page import ENDINGS_HEIGHT, GAP, DoorPage
from minz_game.words.catalogue import name_of
from minz_game.words.controls import Control
from minz_game.words.narration.screen_lines import FINISH_NOW


class GameDoorScene(DoorPage):
    """A card for each seat of the game, above the grown-ups' other choices."""

    is_in_game = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session = session

    def widgets(self) -> list[Widget]:
        widgets, seats = [self.back_button()], self._session.game.setup.seats
        for player, (seat, card) in enumerate(zip(seats, self._cards, strict=True)):
            hand_over = partial(self._session.hand_over, player)
            is_person = seat.is_person
            person = person_option(self, seat, is_person, partial(hand_over, PlayedBy.PERSON))
            robot = computer_option(self, seat.cat, seat.played_by, hand_over)
            row = boxes.around((card.centerx, card.bottom - 50), 136, 64)
            widgets += picker(row, [person, robot], colour_of(seat.cat))
        above = self.upper_part
        row = FRect(above.x, above.bottom + 2 * GAP - ENDINGS_HEIGHT, above.w, ENDINGS_HEIGHT)
        settings, finish = boxes.columns(row, 2, GAP)
        return [
            *widgets,
            self.link(Control.SETTINGS, settings, CardButton),
            self.button(Control.FINISH, finish, self._ask_to_finish, CardButton),
            *self.endings(),
        ]

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        for seat, card in zip(self._session.game.setup.seats, self._cards, strict=True):
            painter.card(card, WHITE, line=2)
            painter.sprite(f"cat-{seat.cat}", (card.centerx, card.y + 92), 146)
            name = painter.shortened(name_of(seat), 26, card.w - 12)
            painter.label(name, (card.centerx, card.y + 194), 26)

    def paint_over(self, painter: Painter) -> None:
        for seat, card in zip(self._session.game.setup.seats, self._cards, strict=True):
            paint_bolts(painter, (card.centerx + 34, card.bottom - 6), seat.played_by)

    @property
    def _cards(self) -> list[FRect]:
        players, above = len(self._session.game.setup.seats), self.upper_part
        row = boxes.around((above.centerx, above.y + 164), players * 186 - 12, 304)
        return boxes.columns(row, players, 12)

    def _ask_to_finish(self) -> Destination:
        return question(self.context.words, "icon-finish", FINISH_NOW, self._finish)

    def _finish(self) -> Destination:
        self._session.finish_early()
        return ToResult(self._session)
