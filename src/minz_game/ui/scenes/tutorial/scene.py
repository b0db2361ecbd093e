"""Learning by playing: a tiny game on the real table, with a caption that is read aloud."""

from enum import Enum, auto

from pygame import FRect

from minz_game.play.family.teacher import Teacher
from minz_game.play.teaching.scripts import Cue
from minz_game.rules.setup import Setup
from minz_game.ui.kit.common_buttons import sound_button
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToNewGame
from minz_game.ui.kit.inputs import Input, Key
from minz_game.ui.kit.page import paint_backdrop
from minz_game.ui.kit.widgets.button import GoldButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import INK
from minz_game.ui.scenes.tutorial.pictures import paint_banner, paint_podium, paint_what_is_meant
from minz_game.ui.table.layout import Layout, layout_for
from minz_game.ui.table.preloading import preload
from minz_game.ui.table.table import Table
from minz_game.ui.table.table_scene import TableScene
from minz_game.words.controls import Control
from minz_game.words.lessons import CAPTIONS, WELL_DONE
from minz_game.words.narration.line import Line
from minz_game.words.narration.screen_lines import GO_ON, HOW_TO_START

BANNER = 104
LETTERS_READ_A_SECOND = 18


class Banner(Enum):
    """The key of the caption, which can be clicked."""

    CAPTION = auto()


class TutorialScene(TableScene):
    """Plays the lessons of one game, and has the teacher keep the learner's place in them."""

    def __init__(
        self, context: Context, teacher: Teacher, game: Setup, leads_on: bool = False
    ) -> None:
        """Opens the lessons where they were left. With `leads_on`, the game follows them."""
        super().__init__(context)
        self._teacher, self._game, self._leads_on = teacher, game, leads_on
        self.lessons = teacher.lessons_for(game)
        self.table = Table(self, self.lessons, self._layout, announces=False)
        self._left_to_read = self._seconds_to_read
        self.attention.point_now()

    @property
    def first_focus(self) -> WidgetKey | None:
        return Control.AFTER_LESSONS if self.lessons.is_won else self.table.first_focus

    @property
    def paw_key(self) -> WidgetKey | None:
        return Control.AFTER_LESSONS if self.lessons.is_won else self.table.paw_key

    @property
    def is_moving(self) -> bool:
        return not self.lessons.is_won and self.table.is_moving

    @property
    def is_narrated(self) -> bool:
        return True

    @property
    def lines(self) -> tuple[Line, ...]:
        praise = (WELL_DONE,) if self.lessons.cue is Cue.WON else ()
        return (self._caption, *praise, *self.reminders)

    @property
    def reminders(self) -> tuple[Line, ...]:
        """How to go on after the win. Until then, the table gives the help."""
        return (HOW_TO_START if self._leads_on else GO_ON,) if self.lessons.is_won else ()

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        self.table.dog_route = self.lessons.danger_route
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
        if self.lessons.is_won:
            self.attention.nudge()
            self.voice.guide.help()
        else:
            self._stop_waiting()
            super().miss(at)

    def escape(self) -> Destination:
        """Leaves the lessons where they are, to go on from there next time."""
        return To.HOME

    def widgets(self) -> list[Widget]:
        banner = self._banner
        back, skip = (
            boxes.around((x, banner.centery), 68) for x in (banner.x - 42, banner.right + 42)
        )
        widgets = [
            *self.table.widgets(),
            self.button(Control.BACK, back, self.escape),
            Widget(Banner.CAPTION, banner, self._read_again, radius=26),
            self.button(Control.SKIP_LESSONS, skip, self._finish),
            sound_button(self, self._layout().buttons[-1]),
        ]
        if self.lessons.is_won:
            box = boxes.around((self._podium.centerx, self._podium.bottom - 58), 250, 84)
            icon = "icon-play" if self._leads_on else "icon-yes"
            widgets.append(GoldButton(Control.AFTER_LESSONS, box, self._finish, icon, is_move=True))
        return widgets

    def paint_under(self, painter: Painter) -> None:
        paint_backdrop(painter, self.context.area)
        self.table.paint(painter, self.pointed_at)
        if self.lessons.is_won:
            painter.card(self.context.area, INK, 0, 0, alpha=0.6)
            paint_podium(painter, self._podium, self.lessons.state)
        else:
            paint_what_is_meant(painter, self.table, self.lessons.cue)
        paint_banner(painter, self._banner, self.lessons, self._caption.written(self.context.words))

    def preload(self, painter: Painter) -> None:
        preload(painter, self._layout(), self.table.view, self.lessons.state)

    @property
    def _caption(self) -> Line:
        return CAPTIONS[self.lessons.cue].line

    @property
    def _seconds_to_read(self) -> float:
        return len(self._caption.written(self.context.words)) / LETTERS_READ_A_SECOND

    @property
    def _may_go_on(self) -> bool:
        """Whether the cue is done. One that plays by itself must first be heard or read."""
        if self.lessons.is_won or not self.lessons.is_beat_played or self.table.is_animating:
            return False
        is_told = self._left_to_read <= 0 and not self.narrator.is_speaking
        return is_told or self.lessons.is_learners_beat

    def _go_on(self) -> None:
        lessons = self.lessons
        learnt, has_strayed = lessons.learnt, lessons.cue is Cue.ASTRAY
        lessons.go_on()
        if has_strayed:
            self.table.jump()
        self._teacher.keep_place(self._game, lessons.beat)
        self._left_to_read = self._seconds_to_read
        self.attention.reset()
        if lessons.learnt > learnt:
            self.context.sounds.play("fanfare" if lessons.is_won else "chime")

    def _read_again(self) -> None:
        self._left_to_read = self._seconds_to_read
        self.narrator.say(self._caption)

    def _stop_waiting(self) -> None:
        if not self.lessons.is_won and self.lessons.is_beat_played and not self.table.is_animating:
            self._left_to_read = 0
            self.narrator.hush()

    def _finish(self) -> Destination:
        self._teacher.keep_place(self._game, 0)
        # A grown-up who looks at the lesson of Together must not take it from a child.
        if self._leads_on or not self._game.together:
            self._teacher.pass_lessons(self._game)
        return ToNewGame(self._game) if self._leads_on else To.HOME

    @property
    def _banner(self) -> FRect:
        area = self.context.area
        return boxes.around((area.centerx, BANNER / 2 + 2), min(area.w - 168, 1040), BANNER - 12)

    @property
    def _podium(self) -> FRect:
        return boxes.around(self._layout().room.center, 560, 400)

    def _layout(self) -> Layout:
        area = self.context.area
        below = FRect(0, BANNER, area.w, area.h - BANNER)
        return layout_for(below, self.lessons.state.setup, cards_beside=True)
