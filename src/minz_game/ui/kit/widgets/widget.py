"""A place that can be clicked or focused. Scenes make their widgets anew from their state."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from pygame import FRect

from minz_game.rules.house_rules import HouseRule
from minz_game.rules.squares import Place
from minz_game.ui.kit.destinations import Destination, Reaction
from minz_game.ui.kit.inputs import Key, Typed
from minz_game.ui.paint.focus_ring import paint_focus_ring
from minz_game.ui.paint.painter import Painter, Point
from minz_game.words.narration.line import Line


class Part(Enum):
    """The widgets that are no `Control`, since they have no one picture and name."""

    DICE = auto()
    PLACE = auto()
    NAME = auto()
    PERSON = auto()
    COMPUTER = auto()
    GAME = auto()
    ROOM = auto()
    GRAPH = auto()
    TURN = auto()


WidgetKey = Enum | HouseRule | tuple[Enum | HouseRule, Enum | int | Place]
"""A control, a part or a thing of the game; and which one, where a scene has several."""


class Highlight(NamedTuple):
    """How a widget is being used, which changes its look."""

    pointed_at: bool = False
    held: bool = False
    focused: bool = False


@dataclass
class Widget:
    """A place that reacts to a click or a key. A plain one paints only its focus."""

    key: WidgetKey
    """Tells this widget from the others, and stays the same from frame to frame."""
    rect: FRect
    react: Reaction
    _: KW_ONLY
    label: str = ""
    line: Line | None = None
    """What the narrator calls it when it is pointed at."""
    enabled: bool = True
    is_move: bool = False
    """A choice in the game. The arrows keep to these."""
    repeats: bool = False
    """Whether a double click counts twice."""
    radius: float = 14
    is_held_down: ClassVar[bool] = False
    """Whether it works for as long as the pointer stays down, as a slider does."""

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        """Draws the widget."""

    def paint_focus(self, painter: Painter) -> None:
        paint_focus_ring(painter, self.rect, self.radius)

    @property
    def tip(self) -> str:
        """Words for grown-ups, shown while it is pointed at."""
        return self.label

    @property
    def keeps_focus(self) -> bool:
        """Whether a click gives it the keyboard too."""
        return False

    def click(self, at: Point) -> Destination | None:
        return self.react()

    def double_click(self) -> None:
        """Takes the second half of a double click, unless the widget `repeats`."""

    def drag(self, at: Point) -> None:
        """Follows a pointer that is held down on this widget."""

    def takes(self, key: Key | Typed) -> bool:
        """Uses the key if it is one of its own, and returns whether it was."""
        return False
