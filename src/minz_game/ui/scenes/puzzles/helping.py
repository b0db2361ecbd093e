"""The bulb in a puzzle: its button, its marks, its sentence, and where the paw then points."""

from pygame import FRect

from minz_game.play.game.prompt import Choice, Mark, Safety
from minz_game.play.teaching.puzzles.attempt import Attempt, Help, Hint
from minz_game.rules.paths import Path
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.table.spots import key_of
from minz_game.ui.table.table_scene import TableScene
from minz_game.words.controls import Control
from minz_game.words.narration import puzzle_lines
from minz_game.words.narration.line import Line

LINES = {
    Help.BELLO: puzzle_lines.WHERE_BELLO_GOES,
    Help.MOVE: puzzle_lines.THIS_WAY,
    Help.UNDO: puzzle_lines.TAKE_IT_BACK,
    Help.NO_SOLUTION: puzzle_lines.NO_SOLUTION,
    Help.CANNOT_TELL: puzzle_lines.CANNOT_TELL,
}


class Helping:
    """Shows an attempt's hint on the table."""

    def __init__(self, scene: TableScene, attempt: Attempt) -> None:
        self._scene, self._table, self._attempt = scene, scene.table, attempt
        self._told: Hint | None = None

    @property
    def line(self) -> Line | None:
        return LINES[self._shown] if self._shown else None

    @property
    def key(self) -> WidgetKey | None:
        """What Enter takes and the paw points at, if the hint leads anywhere."""
        if self._attempt.awaits_hint:
            # So that an impatient Enter plays no move.
            return Control.HINT
        if self._shown is Help.UNDO:
            return Control.UNDO
        move = self._open_move
        if move and self._table.walking.is_counted:
            return self._table.first_focus
        return key_of(move) if move else None

    @property
    def mark(self) -> tuple[Choice, str] | None:
        """The hinted move and its picture."""
        move = self._open_move
        return (move, Control.HINT.picture) if move and self._shown else None

    def button(self, box: FRect) -> Widget:
        attempt = self._attempt
        waiting = "icon-computer-3" if attempt.awaits_hint and attempt.has_asked else ""
        may_ask = self._table.prompt is not None
        return self._scene.button(Control.HINT, box, self._press, picture=waiting, enabled=may_ask)

    def update(self) -> None:
        table, mark = self._table, self.mark
        hint = self._attempt.hint if table.prompt else None
        table.walking.hinted = mark[0].target if mark else ""
        # Where the paw shows a place for the bowl, his answer to another place would mislead.
        has_place = table.prompt is not None and bool(table.prompt.places)
        table.dog_route = self._bellos_route() if hint and not (mark or has_place) else ()
        if hint and hint != self._told and (line := self.line):
            self._scene.interaction.focus = None
            if hint.help is not Help.BELLO:
                self._scene.attention.point_now()
            table.commentary.advise(line)
        self._told = hint

    @property
    def _shown(self) -> Help | None:
        """The help on screen. A move that nobody has asked for is shown only by the paw."""
        hint = self._attempt.hint
        if not (hint and self._table.prompt):
            return None
        is_hidden = hint.move and not (self._attempt.has_asked and self._open_move)
        return None if is_hidden else hint.help

    @property
    def _open_move(self) -> Choice | None:
        """The hinted move, unless the cat has been walked another way."""
        hint, prompt = self._attempt.hint, self._table.prompt
        ends = [each for each in prompt.choices if not each.is_step] if prompt else []
        return next((each for each in ends if hint and each.action == hint.move), None)

    def _bellos_route(self) -> Path:
        """Returns the most telling of his answers: a catch at a fish, a catch, or any."""
        prompt = self._attempt.prompt
        choices = [prompt.suggested, *prompt.choices] if prompt else []
        choices.sort(
            key=lambda each: (each.safety is not Safety.DANGER, each.mark is not Mark.FISH)
        )
        return next((choice.answer.route for choice in choices if choice.answer), ())

    def _press(self) -> None:
        """Asks for more help. The last hint is put away, as its numbers may hide other marks."""
        attempt, table = self._attempt, self._table
        self._scene.interaction.focus = self._told = None
        if self._shown not in (None, Help.BELLO):
            attempt.put_help_away()
            self._scene.narrator.hush()
            return
        if table.walking.has_begun:
            # A hint is for the whole move, so the cat goes back to where it began.
            table.jump()
        attempt.ask_for_help()
