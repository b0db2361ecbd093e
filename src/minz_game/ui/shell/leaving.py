"""Asks before the game quits with something unsaved."""

from gettext import NullTranslations

from minz_game.play.family.saving.autosaver import Autosaver
from minz_game.ui.kit.destinations import To, ToMessage
from minz_game.ui.shell.stack import SceneStack


class Leaving:
    """Holds up a wish to quit until the disk has everything, or somebody insists."""

    def __init__(self, stack: SceneStack, autosaver: Autosaver) -> None:
        self._stack, self._autosaver = stack, autosaver
        self._question: object = None
        self._asked_at = 0.0
        self._is_insisted_on = False

    def check(self, words: NullTranslations, now: float) -> None:
        """Takes back the stack's wish to quit if something is unsaved, and opens the question.

        Closing the window again insists too. One click on its cross sends two events at once.
        """
        stack = self._stack
        if not stack.wants_to_quit or self._is_insisted_on:
            return
        if stack.top is self._question:
            stack.wants_to_quit = now > self._asked_at
            return
        self._autosaver.retry()
        if self._autosaver.failed:
            text = words.gettext(
                "Not all is saved: the disk is full or locked. Quit anyway, and lose it?"
            )
            stack.wants_to_quit = False
            stack.go(ToMessage("icon-not-saved", text, self._insist, "icon-quit"))
            self._question, self._asked_at = stack.top, now

    def _insist(self) -> To:
        self._is_insisted_on = True
        return To.QUIT
