"""A weak turn of a review, played again on the table and then compared."""

from pygame import FRect

from minz_game.play.teaching.retry import Comparison, Retry, Standing
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To
from minz_game.ui.kit.inputs import Input, Key
from minz_game.ui.kit.page import paint_backdrop
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.table.advice import (
    Chance,
    paint_beside_picture,
    paint_chances,
    paint_note,
    reason_text,
)
from minz_game.ui.table.layout import Layout, layout_for
from minz_game.ui.table.table import Table
from minz_game.ui.table.table_scene import TableScene
from minz_game.words.controls import Control
from minz_game.words.reasons import Against, picture_of

CARD = 580, 236
TIE_NOTE = 24
REASON = 84


class RetryScene(TableScene):
    """The table for one turn, and then a card that compares three moves."""

    keeps_gate_open = True

    def __init__(self, context: Context, retry: Retry) -> None:
        super().__init__(context)
        self.retry = retry
        self.table = Table(self, retry, self._layout)

    @property
    def first_focus(self) -> WidgetKey | None:
        return Control.BACK if self._is_judged else self.table.first_focus

    @property
    def paw_key(self) -> WidgetKey | None:
        """None, because the paw would be taken for advice."""
        return None

    @property
    def is_moving(self) -> bool:
        return self.table.is_moving and not self._is_judged

    @property
    def is_narrated(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        self.table.update(seconds)

    def handle(self, event: Input) -> Destination | None:
        if isinstance(event, Key) and event.is_undo:
            self._start_over()
            return None
        return super().handle(event)

    def miss(self, at: Point) -> None:
        if not self._is_judged:
            super().miss(at)

    def widgets(self) -> list[Widget]:
        buttons = self._layout().buttons
        halves = boxes.columns(buttons[0].union(buttons[-1]), 2)
        back, again = (boxes.around(half.center, half.w - 8) for half in halves)
        return [
            *self.table.widgets(),
            self.button(Control.BACK, back, lambda: To.BACK),
            self.button(Control.RETRY, again, self._start_over, enabled=self.retry.has_begun),
        ]

    def paint_under(self, painter: Painter) -> None:
        paint_backdrop(painter, self.context.area)
        self.table.paint(painter, self.pointed_at)
        if self.table.prompt:
            task = self.translate("The same dice. Can you find a better move?")
            paint_note(painter, self._layout(), Control.RETRY.picture, task)
        elif self._is_judged and self.retry.comparison:
            self._paint_comparison(painter, self.retry.comparison)
        elif self._is_judged:
            sorry = self.translate("The computer could not judge this turn.")
            paint_note(painter, self._layout(), "icon-warning", sorry)

    def _paint_comparison(self, painter: Painter, comparison: Comparison) -> None:
        state, verdict, words = self.retry.turn.before, self.retry.verdict, self.context.words
        card = self._card(
            CARD[1] + TIE_NOTE * (not state.setup.together) + REASON * bool(comparison.reason)
        )
        painter.card(card)
        heading = {
            Standing.BEST: self.translate("As good as the computer's move!"),
            Standing.BETTER: self.translate("Better than the move played."),
            Standing.ALIKE: self.translate("About as good as the move played."),
            Standing.SAME: self.translate("That is the move that was played."),
            Standing.WEAKER: self.translate("Weaker than the move played."),
        }[comparison.standing]
        painter.text(heading, FRect(card.x + 10, card.y + 10, card.w - 20, 50), 30)
        played, new, best = (
            verdict.chance(state.player, loss) for loss in (verdict.loss, comparison.loss, 0)
        )
        chances = (
            Chance(self.translate("Move played"), played, "mark-played"),
            Chance(self.translate("Your new move"), new, Control.RETRY.picture, is_lit=True),
            Chance(self.translate("Computer's move"), best, "icon-hint"),
        )
        inside = FRect(card.x + 14, card.y + 62, card.w - 28, card.h - 70)
        below = paint_chances(painter, inside, state, chances, words)
        if reason := comparison.reason:
            why = reason_text(painter, reason, state.setup, Against.MOVE_PLAYED, words)
            paint_beside_picture(painter, below, picture_of(reason), why)

    def _card(self, height: float) -> FRect:
        """Returns a box in the half of the room that is away from the bowl, to hide little."""
        room, bowl = self._layout().room, self.table.view.box(self.retry.state.bowl)
        card = boxes.around(room.center, CARD[0], height)
        card.y = room.y + 16 if bowl.centery > room.centery else room.bottom - 16 - height
        return card.clamp(self.context.area)

    @property
    def _is_judged(self) -> bool:
        return bool(self.retry.comparison or self.retry.failure) and not self.table.is_animating

    def _layout(self) -> Layout:
        return layout_for(self.context.area, self.retry.state.setup)

    def _start_over(self) -> None:
        self.retry.start_over()
        self.interaction.focus = None
        self.table.jump()
