"""The hint at the table: its button, its mark, its sentence, and the way to follow it."""

from pygame import FRect

from minz_game.ai.hint import Hint
from minz_game.play.game.prompt import Choice, choice_for
from minz_game.play.game.session import Session
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.painter import Painter
from minz_game.ui.table.advice import paint_note, reason_text
from minz_game.ui.table.spots import key_of
from minz_game.ui.table.table_scene import TableScene
from minz_game.words.controls import Control
from minz_game.words.reasons import Against, line_of, picture_of


class Hinting:
    """Shows the session's hint, and keeps the paw in agreement with it."""

    def __init__(self, scene: TableScene, session: Session) -> None:
        self._scene, self._table, self._session = scene, scene.table, session
        self._told: Hint | None = None
        self._is_for_the_paw = False
        """Whether the hint was fetched only to aim the paw, and so is not shown."""

    @property
    def key(self) -> WidgetKey | None:
        """What Enter takes and the paw points at. A child who counts is led step by step."""
        if self._session.awaits_hint and not self._is_for_the_paw:
            # So that an impatient Enter plays no move.
            return Control.HINT
        mark = self.mark
        return key_of(mark[0]) if mark and not self._table.walking.is_counted else None

    @property
    def mark(self) -> tuple[Choice, str] | None:
        """The hinted move and its reason's picture. None once the piece is walked another way."""
        hint, prompt = self._shown, self._table.prompt
        if hint is None or prompt is None:
            return None
        is_open = any(each.action == hint.move and not each.is_step for each in prompt.choices)
        choice = choice_for(self._session.state, hint.move)
        return (choice, picture_of(hint.reason)) if is_open else None

    def button(self, box: FRect) -> Widget:
        """Returns the bulb. It shows that the computer is thinking, and then the reason."""
        waiting = "icon-computer-3" if self._session.awaits_hint else ""
        picture, may_ask = mark[1] if (mark := self.mark) else waiting, bool(self._table.prompt)
        return self._scene.button(Control.HINT, box, self._press, picture=picture, enabled=may_ask)

    def update(self) -> None:
        self._aim_the_paw()
        hint, scene = self._shown, self._scene
        self._table.walking.hinted = (
            choice_for(self._session.state, hint.move).target if hint else ""
        )
        if hint and hint is not self._told:
            scene.interaction.focus = None
            scene.attention.point_now()
            self._table.commentary.advise(line_of(hint.reason))
        self._told = hint

    def paint(self, painter: Painter) -> None:
        hint, words, layout = self._shown, self._scene.context.words, self._table.layout()
        if self._has_failed:
            sorry = words.gettext("The computer cannot give a hint here.")
            paint_note(painter, layout, "icon-warning", sorry)
        elif hint and self.mark:
            why = words.gettext("The computer would go here, but there is no simple reason.")
            if hint.reason:
                setup = self._session.state.setup
                why = reason_text(painter, hint.reason, setup, Against.OTHER_MOVES, words)
            paint_note(painter, layout, picture_of(hint.reason), why)

    @property
    def _shown(self) -> Hint | None:
        return None if self._is_for_the_paw else self._session.hint

    @property
    def _has_failed(self) -> bool:
        return bool(self._session.hint_failure) and not self._is_for_the_paw

    def _aim_the_paw(self) -> None:
        """Fetches the hint before the paw points at a place for the bowl, so that they agree.

        A small child's hint is the paw's place anyway.
        """
        session, prompt = self._session, self._table.prompt
        is_due = prompt and prompt.places and self._scene.attention.is_pointing
        is_asked = session.hint or session.awaits_hint or session.hint_failure
        if is_due and not is_asked and not session.state.seat.is_small_child:
            self._is_for_the_paw = True
            session.ask_for_hint()

    def _press(self) -> None:
        """Asks for the hint, or puts it away, since its numbers may lie on other marks."""
        session, table = self._session, self._table
        self._scene.interaction.focus = None
        if self.mark or self._has_failed:
            session.put_hint_away()
            self._scene.narrator.hush()
        elif table.prompt and table.prompt.is_roll:
            self._scene.attention.nudge()
        else:
            if table.walking.has_begun:
                # A hint is for the whole move, so the piece goes back to where it began.
                table.jump()
            session.ask_for_hint()
            self._told, self._is_for_the_paw = None, False
