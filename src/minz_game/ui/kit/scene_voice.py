"""Speaks for a scene: its lines, help with them, and the control that is pointed at."""

from collections.abc import Callable

from minz_game.words.narration.guide import Guide
from minz_game.words.narration.line import Line
from minz_game.words.narration.narrator import Narrator

# A pointer that only crosses a control does not set it talking.
NAME_AFTER_SECONDS = 0.5


class SpokenLines:
    """What a scene has to say."""

    @property
    def greeting(self) -> tuple[Line, ...]:
        """The lines that are said first, and only when the scene opens."""
        return ()

    @property
    def lines(self) -> tuple[Line, ...]:
        """The lines that are said on opening, on coming back, and whenever they change."""
        return ()

    @property
    def reminders(self) -> tuple[Line, ...]:
        """The lines of help, each plainer than the last. One follows each wait or wrong click."""
        return self.lines[-1:]

    @property
    def is_narrated(self) -> bool | None:
        """Whether the narrator speaks here by default. None leaves that to the scene below."""
        return None


class SceneVoice:
    """Has the narrator say a scene's lines when they change, and name a control on request."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self.guide = Guide(narrator)
        self.on_leaving: Callable[[], None] = lambda: None
        self._has_greeted = False
        self._lines: tuple[Line, ...] | None = None
        self._name: Line | None = None
        self._name_due_in: float | None = None

    def update(self, scene: SpokenLines, seconds: float) -> None:
        if not self._narrator.is_on:
            self._lines = None
        elif (lines := scene.lines) != self._lines:
            self._lines = lines
            greeting = () if self._has_greeted else scene.greeting
            self.guide.ask((*greeting, *lines), scene.reminders)
        self._has_greeted = True
        self.guide.update(seconds)
        if self._name and self._name_due_in is not None:
            self._name_due_in -= seconds
            if self._name_due_in <= 0:
                self._name_due_in = None
                self._narrator.add(self._name)

    def point_at(self, name: Line | None) -> None:
        if name != self._name:
            self.use()
            self._name, self._name_due_in = name, NAME_AFTER_SECONDS

    def use(self) -> None:
        """Stops naming the control, which has been pressed or left."""
        self._name_due_in = None
        self.guide.notice_child()
        if self._name:
            self._narrator.take_back(self._name)

    def leave(self) -> None:
        """Forgets what was said, so that the lines are said anew on coming back."""
        self._lines = None
        self.point_at(None)
        self.on_leaving()
