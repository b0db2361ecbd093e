"""A game being played: the table, and four buttons."""

from pygame import FRect

from minz_game.play.game.session import Session
from minz_game.ui.kit.common_buttons import sound_button
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, ToMessage, ToPause, ToResult
from minz_game.ui.kit.inputs import Input, Key
from minz_game.ui.kit.messages import take_back
from minz_game.ui.kit.moon import paint_moon
from minz_game.ui.kit.page import paint_backdrop
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.painter import Painter
from minz_game.ui.table.hinting import Hinting
from minz_game.ui.table.layout import Layout, layout_for
from minz_game.ui.table.motion.still import Still
from minz_game.ui.table.preloading import preload
from minz_game.ui.table.surround import paint_cards
from minz_game.ui.table.table import Table
from minz_game.ui.table.table_scene import TableScene
from minz_game.words.controls import Control
from minz_game.words.narration.game_lines import CARRY_ON, LETS_PLAY, LETS_PLAY_TOGETHER
from minz_game.words.narration.line import Line


class PlayScene(TableScene):
    """The table of a race or of Together, with undo, the hint, the sound and the menu."""

    stands_alone = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self._has_apologised = False
        self._laid_out: tuple[FRect, Layout] | None = None
        self.table = Table(self, session, self._layout)
        self.table.paint_cards = self._paint_cards
        self._hinting = Hinting(self, session)

    @property
    def first_focus(self) -> WidgetKey | None:
        return self._hinting.key or self.table.first_focus

    @property
    def paw_key(self) -> WidgetKey | None:
        if self.session.awaits_hint or self.table.is_holding:
            return None
        return self._hinting.key or self.table.paw_key

    @property
    def is_moving(self) -> bool:
        return self.table.is_moving or self.session.awaits_hint

    @property
    def greeting(self) -> tuple[Line, ...]:
        game = self.session.game
        opening = LETS_PLAY_TOGETHER if game.setup.together else LETS_PLAY
        return (CARRY_ON if game.cursor else opening,)

    @property
    def is_narrated(self) -> bool:
        return self.session.game.setup.has_small_child

    def update(self, seconds: float) -> Destination | None:
        self.table.update(seconds)
        self._hinting.update()
        if self.session.failure and not self._has_apologised:
            self._has_apologised = True
            sorry = self.translate(
                "This computer player cannot start here. Medium plays in its place."
            )
            return ToMessage("icon-computer-2", sorry)
        return ToResult(self.session) if self.table.is_over else None

    def handle(self, event: Input) -> Destination | None:
        if isinstance(event, Key) and event.is_undo:
            return self._undo() if self._can_undo else None
        if isinstance(event, Key) and event.is_redo:
            return self._redo() if self.session.can_redo else None
        return super().handle(event)

    def escape(self) -> Destination:
        return ToPause(self.session)

    def widgets(self) -> list[Widget]:
        undo, hint, sound, menu = self._layout().buttons
        return [
            *self.table.widgets(),
            self.button(Control.UNDO, undo, self._undo, enabled=self._can_undo),
            self._hinting.button(hint),
            sound_button(self, sound),
            self.button(Control.MENU, menu, self.escape),
        ]

    def paint_under(self, painter: Painter) -> None:
        paint_backdrop(painter, self.context.area)
        self.table.paint(painter, self.pointed_at, self._hinting.mark)
        self._hinting.paint(painter)
        moon = self._layout().moon
        paint_moon(painter, self.context, moon.center, moon.w)

    def preload(self, painter: Painter) -> None:
        preload(painter, self._layout(), self.table.view, self.session.state)

    @property
    def _can_undo(self) -> bool:
        return self.session.can_undo or self.table.walking.has_begun

    def _paint_cards(self, painter: Painter, layout: Layout, still: Still) -> None:
        paint_cards(painter, layout, still, self.session.roll_before(still.state))

    def _layout(self) -> Layout:
        if self._laid_out is None or self._laid_out[0] != self.context.area:
            area = self.context.area.copy()
            self._laid_out = area, layout_for(area, self.session.game.setup)
        return self._laid_out[1]

    def _undo(self) -> Destination | None:
        if self.table.step_back():
            return None
        return take_back(self.context.words, self.session, then=self.table.jump)

    def _redo(self) -> Destination | None:
        self.session.redo()
        self.table.jump()
        return None
