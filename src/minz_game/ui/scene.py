"""What every screen has in common."""

import pygame

from minz_game.ui.context import Context
from minz_game.ui.destinations import Destination, To
from minz_game.ui.inputs import Input, Key
from minz_game.ui.paint.painter import Painter
from minz_game.ui.widgets.controls import Controls
from minz_game.ui.widgets.widget import Widget


class Scene:
    is_overlay = False
    """Whether the scene below shows through."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.controls = Controls(context)

    def say(self, text: str) -> str:
        return self.context.words.gettext(text)

    def widgets(self) -> list[Widget]:
        """The controls as they are now, in reading order."""
        raise NotImplementedError

    def paint_under(self, painter: Painter) -> None:
        """Everything but the widgets."""
        raise NotImplementedError

    def paint_over(self, painter: Painter) -> None:
        """Whatever lies on top of the widgets."""

    def paint(self, painter: Painter, is_live: bool = True) -> None:
        self.paint_under(painter)
        self.controls.paint(painter, self.widgets(), self.first_focus, is_live)
        self.paint_over(painter)

    @property
    def first_focus(self) -> str:
        """The key of the widget that Enter takes until the focus is moved."""
        return "back"

    @property
    def is_moving(self) -> bool:
        """Whether the picture may change with no input. At rest, nothing is drawn."""
        return False

    def update(self, seconds: float) -> Destination | None:
        return None

    def handle(self, event: Input) -> Destination | None:
        widgets = self.widgets()
        if isinstance(event, Key) and event.code == pygame.K_ESCAPE:
            focused = self.controls.focused(widgets, self.first_focus)
            self.controls.focus = ""
            return None if focused and focused.keeps_focus else self.escape()
        return self.controls.handle(event, widgets, self.first_focus)

    def escape(self) -> Destination | None:
        return To.BACK
