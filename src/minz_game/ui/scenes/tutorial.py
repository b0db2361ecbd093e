"""Learning by playing: a tiny game on the real table, with a caption that is read aloud."""

from collections.abc import Callable

from pygame import FRect

from minz_game.play.game.session import Session
from minz_game.play.teaching.lessons import Lessons
from minz_game.play.teaching.scripts import LEARNER, ROOM, Cue, race_script
from minz_game.ui.board.figures import FEET
from minz_game.ui.kit.common_buttons import sound_button
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToPlay
from minz_game.ui.kit.inputs import Input, Key
from minz_game.ui.kit.page import paint_backdrop
from minz_game.ui.kit.widgets.button import GoldButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import CREAM, GOLD, INK, SAND
from minz_game.ui.table.layout import Layout, fish_strip, table_layout
from minz_game.ui.table.preloading import preload
from minz_game.ui.table.table import Table
from minz_game.ui.table.table_scene import TableScene
from minz_game.words.controls import Control
from minz_game.words.lessons import CAPTIONS, WELL_DONE, Caption
from minz_game.words.narration.line import Line
from minz_game.words.narration.screen_lines import GO_ON, HOW_TO_START

BANNER = 104
LETTERS_READ_A_SECOND = 18


class TutorialScene(TableScene):
    def __init__(self, context: Context, begin: Callable[[], Session] | None = None) -> None:
        """With `begin`, the lessons lead straight into that game."""
        super().__init__(context)
        self._begin = begin
        self.lessons = Lessons(race_script())
        self.table = Table(self, self.lessons, self._layout, announces=False)
        self._left_to_read = 0.0
        self.attention.point_now()

    @property
    def first_focus(self) -> WidgetKey | None:
        return Control.AFTER_LESSONS if self._is_won else self.table.first_focus

    @property
    def paw_key(self) -> WidgetKey | None:
        return Control.AFTER_LESSONS if self._is_won else self.table.paw_key

    @property
    def is_moving(self) -> bool:
        return not self._is_won and self.table.is_moving

    @property
    def is_narrated(self) -> bool:
        return True

    @property
    def lines(self) -> tuple[Line, ...]:
        return (self._caption.line, *([WELL_DONE, *self.reminders] if self._is_won else []))

    @property
    def reminders(self) -> tuple[Line, ...]:
        """During the game, the table gives the help."""
        return (HOW_TO_START if self._begin else GO_ON,) if self._is_won else ()

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        self._left_to_read -= seconds
        if self._may_go_on:
            self._go_on()
        # A learner never waits for the paw.
        if self.paw_key and not self.attention.is_pointing:
            self.attention.point_now()

    def handle(self, event: Input) -> Destination | None:
        if isinstance(event, Key) and event.confirms:
            self._stop_waiting()
        return super().handle(event)

    def miss(self, at: Point) -> None:
        if self._is_won:
            self.attention.nudge()
            self.voice.guide.help()
        else:
            self._stop_waiting()
            super().miss(at)

    def escape(self) -> Destination:
        return To.HOME

    def widgets(self) -> list[Widget]:
        banner = self._banner
        back, skip = (
            boxes.around((x, banner.centery), 68) for x in (banner.x - 42, banner.right + 42)
        )
        widgets = [
            *self.table.widgets(),
            self.button(Control.BACK, back, self.escape),
            self.button(Control.SKIP_LESSONS, skip, self._leave),
            sound_button(self, self._layout().buttons[-1]),
        ]
        if self._is_won:
            box = boxes.around((self._podium.centerx, self._podium.bottom - 58), 250, 84)
            icon = "icon-play" if self._begin else "icon-yes"
            widgets.append(GoldButton(Control.AFTER_LESSONS, box, self._leave, icon, is_move=True))
        return widgets

    def paint_under(self, painter: Painter) -> None:
        paint_backdrop(painter, self.context.area)
        self.table.paint(painter, self.pointed_at)
        if self._is_won:
            painter.card(self.context.area, INK, 0, 0, alpha=0.6)
            self._paint_podium(painter)
        else:
            self._paint_what_is_meant(painter)
        self._paint_banner(painter)

    def preload(self, painter: Painter) -> None:
        preload(painter, self._layout(), self.table.view, self.lessons.state)

    @property
    def _caption(self) -> Caption:
        return CAPTIONS[self.lessons.cue]

    @property
    def _text(self) -> str:
        return self._caption.line.written(self.context.words)

    @property
    def _is_won(self) -> bool:
        return self.lessons.cue is Cue.WON

    @property
    def _may_go_on(self) -> bool:
        """What plays by itself stays until it has been heard, or read."""
        if self._is_won or not self.lessons.is_beat_played or self.table.is_animating:
            return False
        is_told = self._left_to_read <= 0 and not self.narrator.is_speaking
        return is_told or self.lessons.is_learners_beat

    def _go_on(self) -> None:
        learnt = self.lessons.learnt
        self.lessons.go_on()
        self._left_to_read = len(self._text) / LETTERS_READ_A_SECOND
        self.attention.reset()
        if self.lessons.learnt > learnt:
            self.context.sounds.play("fanfare" if self._is_won else "chime")

    def _stop_waiting(self) -> None:
        if not self._is_won and self.lessons.is_beat_played and not self.table.is_animating:
            self._left_to_read = 0
            self.narrator.hush()

    def _leave(self) -> Destination:
        return ToPlay(self._begin()) if self._begin else To.HOME

    @property
    def _banner(self) -> FRect:
        area = self.context.area
        return boxes.around((area.centerx, BANNER / 2 + 2), min(area.w - 168, 1040), BANNER - 12)

    @property
    def _podium(self) -> FRect:
        return boxes.around(self._layout().room.center, 460, 400)

    def _layout(self) -> Layout:
        area = self.context.area
        return table_layout((0, BANNER, area.w, area.h - BANNER), 2, ROOM, cards_beside=True)

    def _paint_banner(self, painter: Painter) -> None:
        banner = self._banner
        painter.card(banner, CREAM, 26)
        painter.sprite(self._caption.picture, (banner.x + 52, banner.centery), 66)
        words = FRect(banner.x + 98, banner.y + 4, banner.w - 236, banner.h - 8)
        painter.text(self._text, words, 26, align="left")
        dots = boxes.grid(FRect(banner.right - 134, banner.y + 8, 120, 76), 3, 2, 4)
        for index, box in enumerate(dots):
            is_learnt = index < self.lessons.learnt
            painter.card(boxes.around(box.center, 34), GOLD if is_learnt else SAND, 17, 2)
            if is_learnt:
                painter.sprite("icon-yes", box.center, 24)

    def _paint_what_is_meant(self, painter: Painter) -> None:
        cells = self.table.view.painter(painter)
        x, y = self.table.still.cast.cats[LEARNER].feet
        if bubble := self._caption.bubble:
            cells.sprite("mark-bubble", (x, y - 1.16), 0.76)
            cells.sprite(bubble, (x, y - 1.23), 0.52)
        elif self.lessons.cue is Cue.FISH_KEPT:
            cells.sprite("fish", (x - 0.5, y - 0.3), 0.7, angle=-70)
            strip = fish_strip(self._layout().cards[LEARNER]).inflate(14, 14)
            painter.card(strip.inflate(4, 4), "none", 22, 11, INK)
            painter.card(strip, "none", 20, 7, GOLD)

    def _paint_podium(self, painter: Painter) -> None:
        """Each cat above its fish, so that a child sees who has more."""
        podium, state = self._podium, self.lessons.state
        painter.card(podium, CREAM, 30, 3)
        for player, seat in enumerate(state.setup.seats):
            has_won, fish = player in state.winners, state.eaten[player]
            x, y = podium.centerx + (-96 if has_won else 116), podium.y + 216
            if has_won:
                painter.sprite(f"mark-turn-{seat.cat}", (x, y - 84), 196)
            painter.sprite(f"cat-{seat.cat}", (x, y), 176 if has_won else 136, anchor=FEET)
            if has_won:
                painter.sprite("crown", (x + 8, y - 170), 68)
            for index in range(fish):
                painter.sprite("fish", (x + (index - (fish - 1) / 2) * 76, y + 46), 72)
