"""What the door opens on, at home and in a game alike: tiles, and under them the ways to stop."""

from pygame import FRect

from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import BackThen, Destination, To, ToBedtime, ToMessage
from minz_game.ui.kit.page import Page
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint.boxes import around, columns
from minz_game.words.controls import Control
from minz_game.words.narration.bedtime_lines import LAST_GAME

WIDEST = 1000
GAP = 16
ENDINGS_HEIGHT = 104


class DoorPage(Page):
    """A page behind the door, with the ways to stop. It closes when the gate shuts."""

    title = Control.DOOR
    is_in_game = False
    """Whether it was opened from a game's menu."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # Whoever gives the family its first small child here is not locked out by that.
        context.has_passed_gate = True

    @property
    def upper_part(self) -> FRect:
        """The space above the ways to stop."""
        body = self.body
        whole = around(body.center, min(body.w, WIDEST), body.h - 16)
        return FRect(whole.topleft, (whole.w, whole.h - ENDINGS_HEIGHT - 3 * GAP))

    def update(self, seconds: float) -> Destination | None:
        """Closes if the gate has shut meanwhile, as it does behind a lesson."""
        return To.BACK if self.context.is_gate_shut else None

    def endings(self) -> list[Widget]:
        """Returns the buttons for the last game, for stopping now and for quitting."""
        above, is_called = self.upper_part, self.context.bedtime.is_last_game
        row = FRect(above.x, above.bottom + 3 * GAP, above.w, ENDINGS_HEIGHT)
        last, stop, leave = columns(row, 3, GAP)
        return [
            self.button(Control.LAST_GAME, last, self._switch_last_game, CardButton, on=is_called),
            self.button(Control.STOP_NOW, stop, self._stop_now, CardButton),
            self.button(Control.QUIT, leave, lambda: To.QUIT, CardButton),
        ]

    def _switch_last_game(self) -> Destination | None:
        bedtime = self.context.bedtime
        if bedtime.is_last_game:
            bedtime.call_off()
            return None
        bedtime.call_last_game()
        self.context.has_passed_gate = False
        notice = ToMessage("moon", LAST_GAME.written(self.context.words), line=LAST_GAME)
        return BackThen(BackThen(notice) if self.is_in_game else notice)

    def _stop_now(self) -> Destination:
        self.context.bedtime.stop_now()
        return ToBedtime(is_game_kept=self.is_in_game)
