"""A very large button: a whole framed picture, with its name and a note beneath."""

from dataclasses import dataclass

from pygame import FRect

from minz_game.ui.kit.widgets.button import Button
from minz_game.ui.kit.widgets.widget import Highlight
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import BROWN, CREAM

MARGIN = 18
WORDS_HEIGHT = 92


@dataclass
class Poster(Button):
    """A button that is one large picture, above its label and a note."""

    note: str = ""
    fill: str = CREAM

    def __post_init__(self) -> None:
        self.radius = 30

    @property
    def tip(self) -> str:
        return ""

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        front = self._raised(painter, highlight, self.fill)
        inside = front.inflate(-2 * MARGIN, -2 * MARGIN)
        picture = FRect(inside.topleft, (inside.w, front.h - MARGIN - WORDS_HEIGHT))
        painter.baked(self.key, picture, lambda inner: self._picture(inner, picture, highlight))
        # Two frames round the picture's corners off.
        painter.card(picture.inflate(16, 16), "none", 22, 7, self.fill)
        painter.card(picture.inflate(6, 6), "none", 16, 4)
        painter.text(self.label, FRect(inside.x, picture.bottom + 8, inside.w, 44), 36)
        painter.text(
            self.note, FRect(front.x + 6, picture.bottom + 50, front.w - 12, 30), 22, BROWN
        )
