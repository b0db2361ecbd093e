"""One choice out of a row of pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from minz_game.ui.kit.destinations import Reaction
from minz_game.ui.kit.widgets.widget import Highlight, Widget, WidgetKey
from minz_game.ui.paint.boxes import columns
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import GOLD, SAND, WHITE
from minz_game.words.narration.line import Line


class Option(NamedTuple):
    """What one picture of a picker shows and does."""

    key: WidgetKey
    sprite: str
    label: str
    chosen: bool
    react: Reaction
    enabled: bool = True
    line: Line | None = None


@dataclass
class Pick(Widget):
    """One picture of a picker, framed while it is chosen."""

    sprite: str = ""
    chosen: bool = False
    colour: str = GOLD

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        side = min(self.rect.size)
        if self.chosen:
            painter.card(self.rect.inflate(2, 2), self.colour, 15, 2.2)
            painter.card(self.rect.inflate(-9, -9), WHITE, 10, 1.3)
            painter.sprite(self.sprite, self.rect.center, side * 0.84)
        else:
            painter.card(self.rect.inflate(-8, -8), WHITE if highlight.pointed_at else SAND, 12, 0)
            width = side * (0.84 if highlight.pointed_at else 0.76)
            painter.sprite(self.sprite, self.rect.center, width, alpha=0.9 if self.enabled else 0.3)


def picker(rect: FRect, options: Sequence[Option], colour: str = GOLD) -> list[Widget]:
    boxes = columns(rect, len(options), 2)
    return [
        Pick(key, box, react, sprite, chosen, colour, label=label, enabled=enabled, line=line)
        for (key, sprite, label, chosen, react, enabled, line), box in zip(
            options, boxes, strict=True
        )
    ]
