"""A game being played: the table, and six buttons."""

from minz_game.ai.hint import Reason
from minz_game.play.prompt import Choice, choice_for
from minz_game.play.session import Session
from minz_game.ui.kit.common_buttons import sound_button
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToPause, ToResult
from minz_game.ui.kit.inputs import Input, Key
from minz_game.ui.kit.page import paint_backdrop
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.taking_back import take_back
from minz_game.ui.kit.widgets.button import Button
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.table.layout import Layout, table_layout
from minz_game.ui.table.preloading import preload
from minz_game.ui.table.table import Table


class PlayScene(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.table = Table(self, session, self._layout)

    @property
    def first_focus(self) -> str:
        return self.table.first_focus

    @property
    def paw_key(self) -> str:
        return "" if self.session.hint else self.table.paw_key

    @property
    def is_moving(self) -> bool:
        return self.table.is_moving or self.session.awaits_hint

    def update(self, seconds: float) -> Destination | None:
        self.table.update(seconds)
        return ToResult(self.session) if self.table.is_over else None

    def handle(self, event: Input) -> Destination | None:
        if isinstance(event, Key) and event.is_undo:
            return self._undo() if self.session.can_undo else None
        if isinstance(event, Key) and event.is_redo:
            return self._redo() if self.session.can_redo else None
        self.table.handle(event)
        return super().handle(event)

    def let_go(self) -> None:
        super().let_go()
        self.table.let_go()

    def miss(self, at: Point) -> None:
        self.table.miss(at)

    def escape(self) -> Destination:
        return ToPause(self.session)

    def widgets(self) -> list[Widget]:
        session, boxes, say = self.session, self._layout().buttons, self.say
        # The button shows that the computer is thinking, and then why it chose so.
        why = "icon-computer-3" if session.awaits_hint else "icon-hint"
        if hint := self._hint:
            why = hint[1]
        may_hint = self.table.prompt is not None
        return [
            *self.table.widgets(),
            Button(
                "undo",
                boxes[0],
                self._undo,
                "icon-undo",
                label=say("Undo"),
                enabled=session.can_undo,
                repeats=True,
            ),
            Button(
                "redo",
                boxes[1],
                self._redo,
                "icon-redo",
                label=say("Redo"),
                enabled=session.can_redo,
                repeats=True,
            ),
            Button(
                "hint",
                boxes[2],
                self._ask_for_hint,
                why,
                label=say("Hint"),
                enabled=may_hint,
            ),
            Button("rules", boxes[3], lambda: To.RULES, "icon-rules", label=say("The rules")),
            sound_button(self, boxes[4]),
            Button("menu", boxes[5], self.escape, "icon-menu", label=say("Menu")),
        ]

    def paint_under(self, painter: Painter) -> None:
        paint_backdrop(painter, self.context.area)
        pointed_at = self.controls.current(self.widgets(), self.first_focus)
        self.table.paint(painter, pointed_at.key if pointed_at else "", self._hint)

    def preload(self, painter: Painter) -> None:
        preload(painter, self._layout(), self.table.view, self.session.state)

    @property
    def _hint(self) -> tuple[Choice, str] | None:
        hint = self.session.hint
        if hint is None or self.table.prompt is None:
            return None
        why = {
            Reason.FOOD: "fish",
            Reason.SAFETY: "icon-safety",
            Reason.CATCH: "dog-barking",
            Reason.BLOCK: "icon-block",
            Reason.NEARER: "icon-nearer",
        }[hint.reasons[0]]
        return choice_for(self.session.state, hint.turn.actions[0]), why

    def _layout(self) -> Layout:
        setup = self.session.game.setup
        return table_layout(tuple(self.context.area), len(setup.seats), setup.board.rows)

    def _ask_for_hint(self) -> None:
        self.session.ask_for_hint()
        self.controls.focus = ""
        if self.table.prompt and self.table.prompt.is_roll:
            self.attention.nudge()

    def _undo(self) -> Destination | None:
        return take_back(self.context, self.session, then=self.table.jump)

    def _redo(self) -> Destination | None:
        self.session.redo()
        self.table.jump()
        return None
