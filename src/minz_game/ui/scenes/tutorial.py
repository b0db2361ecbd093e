"""Learning by playing: six short lessons."""

from pygame import FRect

from minz_game.play.lessons import ROOM, Lesson, Topic
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import BackThen, Destination, To, ToMessage
from minz_game.ui.kit.page import paint_backdrop
from minz_game.ui.kit.widgets.button import GoldButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, GOLD, SAND
from minz_game.ui.table.layout import Layout, table_layout
from minz_game.ui.table.table import Table
from minz_game.ui.table.table_scene import TableScene
from minz_game.words.controls import Control
from minz_game.words.lessons import caption_of, picture_of

BANNER = 104


class TutorialScene(TableScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._begin(Topic.WALK)

    @property
    def first_focus(self) -> WidgetKey | None:
        return Control.NEXT_LESSON if self._is_done else self.table.first_focus

    @property
    def paw_key(self) -> WidgetKey | None:
        return Control.NEXT_LESSON if self._is_done else self.table.paw_key

    @property
    def is_moving(self) -> bool:
        return not self._is_done and self.table.is_moving

    def update(self, seconds: float) -> None:
        before = self.first_focus
        self.table.update(seconds)
        if self.first_focus not in (None, before):
            # A learner gets the pointing paw at once.
            self.attention.nudge()
            if self._is_done:
                self.context.sounds.play("chime")

    def widgets(self) -> list[Widget]:
        back = boxes.around((self._banner.x - 42, self._banner.centery), 68)
        widgets = [*self.table.widgets(), self.button(Control.BACK, back, lambda: To.BACK)]
        if self._is_done:
            icon = "icon-yes" if self.lesson.topic is list(Topic)[-1] else "icon-next"
            key = Control.NEXT_LESSON
            widgets.append(GoldButton(key, self._next_box, self._next, icon, is_move=True))
        return widgets

    def paint_under(self, painter: Painter) -> None:
        paint_backdrop(painter, self.context.area)
        self.table.paint(painter, self.pointed_at)
        banner, topics = self._banner, list(Topic)
        painter.card(banner, CREAM, 26)
        painter.sprite(picture_of(self.lesson.topic), (banner.x + 56, banner.centery), 72)
        words = FRect(banner.x + 106, banner.y + 4, banner.w - 250, banner.h - 8)
        painter.text(caption_of(self.lesson.topic, self.context.words), words, 26, align="left")
        learnt = topics.index(self.lesson.topic) + self._is_done
        for index, box in enumerate(
            boxes.grid(FRect(banner.right - 134, banner.y + 8, 120, 76), 3, 2, 4)
        ):
            painter.card(boxes.around(box.center, 34), GOLD if index < learnt else SAND, 17, 2)
            if index < learnt:
                painter.sprite("icon-yes", box.center, 24)

    @property
    def _is_done(self) -> bool:
        return self.lesson.is_learnt and not self.table.is_animating

    @property
    def _banner(self) -> FRect:
        area = self.context.area
        width = min(area.w - 100, 1080)
        return FRect(area.centerx - width / 2 + 40, 8, width, BANNER - 12)

    @property
    def _next_box(self) -> FRect:
        buttons = self._layout().buttons
        return buttons[0].union(buttons[-1]).inflate(10, -24)

    def _layout(self) -> Layout:
        area = self.context.area
        return table_layout((0, BANNER, area.w, area.h - BANNER), 2, ROOM, cards_beside=True)

    def _begin(self, topic: Topic) -> None:
        self.lesson = Lesson(topic)
        self.table = Table(self, self.lesson, self._layout)
        self.attention.nudge()

    def _next(self) -> Destination | None:
        topics = list(Topic)
        if self.lesson.topic is topics[-1]:
            self.context.sounds.play("fanfare")
            praise = self.say("Well done! Now you know how to play.")
            return BackThen(ToMessage("cat-minz-happy", praise, badge="crown"))
        self._begin(topics[topics.index(self.lesson.topic) + 1])
        return None
