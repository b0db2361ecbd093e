"""Which Bello to play Together with: three pictures, of which the suggested one is gold."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from minz_game.play.game.session import Session
from minz_game.play.teaching.tempers import Suggestion
from minz_game.rules.setup import Setup, Temper
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToPlay
from minz_game.ui.kit.parlour import paint_parlour
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.poster import Poster
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around, columns
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, GOLD
from minz_game.words.controls import Control
from minz_game.words.narration.game_lines import FOLLOW_THE_PAW
from minz_game.words.narration.line import Line
from minz_game.words.tempers import PRESS_THE_YELLOW_ONE, TEMPERS, question_for

SKIES = {Temper.SLEEPY: "#D5D3F4", Temper.PLAYFUL: "#BFE3D4", Temper.HUNGRY: "#FAC9B8"}


class TemperScene(Scene):
    """A picture of each temper. A click on one starts the game."""

    stands_alone = True

    def __init__(
        self,
        context: Context,
        game: Setup,
        suggestion: Suggestion,
        begin: Callable[[Setup], Session],
    ) -> None:
        super().__init__(context)
        self._game, self._suggestion, self._begin = game, suggestion, begin
        self.attention.point_now()

    @property
    def first_focus(self) -> WidgetKey:
        return self._suggestion.temper

    @property
    def is_narrated(self) -> bool:
        return self._game.has_small_child

    @property
    def lines(self) -> tuple[Line, ...]:
        return question_for(self._suggestion), PRESS_THE_YELLOW_ONE

    @property
    def reminders(self) -> tuple[Line, ...]:
        return TEMPERS[self._suggestion.temper].line, FOLLOW_THE_PAW

    def escape(self) -> Destination:
        return To.HOME

    def widgets(self) -> list[Widget]:
        area = self.context.area
        row = around((area.centerx, area.centery + 70), min(area.w - 40, 1100), 420)
        boxes = columns(row, len(Temper), 20)
        back = self.button(Control.BACK, around((50, 46), 68), self.escape)
        return [*map(self._poster, Temper, boxes), back]

    def paint_under(self, painter: Painter) -> None:
        area = self.context.area
        paint_parlour(painter, area, area.centery + 190)
        question = self.lines[0].written(self.context.words)
        width = min(painter.text_width(question, 38) + 90, area.w - 200)
        plate = around((area.centerx, area.centery - 250), width, 100)
        painter.card(plate, CREAM, 50, 3)
        painter.text(question, plate.inflate(-60, -6), 38)

    def _poster(self, temper: Temper, box: FRect) -> Widget:
        words, is_suggested = TEMPERS[temper], temper is self._suggestion.temper
        return Poster(
            temper,
            box.inflate(0, 44 * is_suggested),
            lambda: ToPlay(self._begin(replace(self._game, together=temper))),
            partial(_paint_bello, temper),
            label=self.translate(words.name),
            line=words.line,
            note=self.translate(words.rule),
            fill=GOLD if is_suggested else CREAM,
        )


def _paint_bello(temper: Temper, painter: Painter, box: FRect) -> None:
    """Paints him large, over one, two or three bones that say how hard he is to beat."""
    painter.card(box, SKIES[temper], 0, 0)
    painter.sprite(f"temper-{temper}", (box.centerx, box.centery - 30), min(box.w - 16, 250))
    bones = list(Temper).index(temper) + 1
    for place in columns(around((box.centerx, box.bottom - 36), 62 * bones), bones):
        painter.sprite("mark-paw-dog", place.center, 54)
