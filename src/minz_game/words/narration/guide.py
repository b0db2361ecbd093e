"""Keeps a child company at one question: says it, and helps when they wait or click wrongly."""

from minz_game.words.narration.line import Line
from minz_game.words.narration.narrator import Narrator

# The silence before each reminder. After the last, the child has probably left the table.
PATIENCE_SECONDS = 6, 10, 20


class Guide:
    """Asks one question, and follows it with ever plainer help."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._lines: tuple[Line, ...] = ()
        self._help: tuple[Line, ...] = ()
        self._times_helped = self._reminders = 0
        self._silence = 0.0

    def ask(self, lines: tuple[Line, ...], help_: tuple[Line, ...]) -> None:
        """Asks a question in the place of the last. Each line of help should be plainer."""
        self.drop()
        self._lines, self._help = lines, help_
        self._narrator.add(*lines)

    def drop(self) -> None:
        """Forgets the question, which is answered or gone."""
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
        """Puts off the next reminder, since the child is busy."""
        self._silence = 0

    def help(self) -> None:
        """Says the next line of help. It cuts no line short, however often a child clicks."""
        if self._help and self._narrator.is_on and not self._narrator.is_speaking:
            self._narrator.say(self._help[min(self._times_helped, len(self._help) - 1)])
            self._times_helped += 1
