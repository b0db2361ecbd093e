"""The menu during a game: go on, go home, read the rules, redo a move, or open the door."""

from functools import partial

from pygame import FRect

from minz_game.play.family.outbox import Outbox
from minz_game.play.game.session import Session
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToPlay
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.sharing import share
from minz_game.ui.kit.widgets.button import CardButton, GoldButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around, columns
from minz_game.ui.paint.painter import Painter
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line
from minz_game.words.narration.screen_lines import PAUSED


class PauseScene(Scene):
    """Lies over the table. Only its door leads to anything that changes who plays."""

    is_overlay = True

    def __init__(self, context: Context, session: Session, outbox: Outbox) -> None:
        super().__init__(context)
        self._session, self._outbox = session, outbox

    @property
    def first_focus(self) -> WidgetKey:
        return Control.CONTINUE

    @property
    def lines(self) -> tuple[Line, ...]:
        return (PAUSED,)

    def widgets(self) -> list[Widget]:
        box, session = self._box, self._session
        go_on = around((box.centerx, box.y + 92), 320, 112)
        tiles = FRect(box.x + 28, box.bottom - 186, box.w - 56, 152)
        home, rules, redo = columns(tiles, 3, 16)
        send, door = (around((x, go_on.centery), 72) for x in (box.x + 72, box.right - 72))
        return [
            self.button(Control.CONTINUE, go_on, lambda: To.BACK, GoldButton),
            self.button(Control.HOME, home, lambda: To.HOME, CardButton),
            self.link(Control.RULES, rules, CardButton, about=session.game.setup),
            self.button(Control.REDO, redo, self._redo, CardButton, enabled=session.can_redo),
            self.button(Control.SHARE, send, self._share),
            self.link(Control.DOOR, door, about=session),
        ]

    def paint_under(self, painter: Painter) -> None:
        painter.card(self._box, radius=32, line=3)

    @property
    def _box(self) -> FRect:
        return around(self.context.area.center, 680, 376)

    def _redo(self) -> Destination:
        self._session.redo()
        return ToPlay(self._session)

    def _share(self) -> Destination:
        write_copy = partial(self._outbox.share_game, self._session.game)
        return share(self.context, self._outbox, write_copy)
