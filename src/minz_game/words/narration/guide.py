"""Keeps a child company at one question: says it, and helps when they wait or click wrongly."""

from minz_game.words.narration.line import Line
from minz_game.words.narration.narrator import Narrator

# The silence before each reminder. After the last, the child has probably left the table.
PATIENCE_SECONDS = 6, 10, 20


class Guide:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._lines: tuple[Line, ...] = ()
        self._help: tuple[Line, ...] = ()
        self._times_helped = self._reminders = 0
        self._silence = 0.0

    def ask(self, lines: tuple[Line, ...], help_: tuple[Line, ...]) -> None:
        """Takes the place of the last question. Each line of help is plainer than the last."""
        self.drop()
        self._lines, self._help = lines, help_
        self._narrator.add(*lines)

    def drop(self) -> None:
        """The question is answered, or gone."""
        self._narrator.take_back(*self._lines, *self._help)
        self._lines = self._help = ()
        self._times_helped = self._reminders = 0
        self._silence = 0

    def update(self, seconds: float) -> None:
        self._silence = 0 if self._narrator.is_speaking else self._silence + seconds
        patience = PATIENCE_SECONDS[self._reminders :]
        if patience and self._silence >= patience[0]:
            self._reminders += 1
            self.help()

    def notice_child(self) -> None:
        """A child who is busy needs no reminder yet."""
        self._silence = 0

    def help(self) -> None:
        """Waits for silence, or a child who clicks on and on would never hear a whole line."""
        if self._help and self._narrator.is_on and not self._narrator.is_speaking:
            self._narrator.say(self._help[min(self._times_helped, len(self._help) - 1)])
            self._times_helped += 1
