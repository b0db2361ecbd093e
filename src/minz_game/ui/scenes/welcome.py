"""The very first screen: two large pictures, a small child's game and the game as printed."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from minz_game.play.family import first_start
from minz_game.play.teaching.examples import example_of
from minz_game.play.teaching.topics import Topic
from minz_game.rules.setup import Cat
from minz_game.ui.board.figures import FEET, paint_bowl
from minz_game.ui.board.poses import Pose
from minz_game.ui.board.view import BoardView
from minz_game.ui.kit.common_buttons import language_options, sound_button
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, Reaction, To
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.picker import picker
from minz_game.ui.kit.widgets.poster import Poster
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around, columns
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import GOLD, WHITE
from minz_game.ui.scenery.backdrop import backdrop
from minz_game.ui.table.dice import Animal, paint_die
from minz_game.words.controls import Control
from minz_game.words.lessons import PRESS_THE_TEDDY
from minz_game.words.narration.game_lines import FOLLOW_THE_PAW
from minz_game.words.narration.line import Line
from minz_game.words.narration.screen_lines import HELLO

# The pictures are drawn in a box of this size, whatever the window's.
WIDTH, HEIGHT = 480, 370


class WelcomeScene(Scene):
    """Asks a new family which game it wants, under the title of the window's first picture."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.change(first_start.while_undecided(context.settings))
        self.attention.point_now()

    @property
    def first_focus(self) -> WidgetKey:
        return Control.CHILDS_GAME

    @property
    def is_narrated(self) -> bool:
        return True

    @property
    def lines(self) -> tuple[Line, ...]:
        return HELLO, PRESS_THE_TEDDY

    @property
    def reminders(self) -> tuple[Line, ...]:
        return PRESS_THE_TEDDY, FOLLOW_THE_PAW

    def escape(self) -> None:
        """Ignores Esc, since there is nothing to go back to."""

    def widgets(self) -> list[Widget]:
        area = self.context.area
        row = around(
            (area.centerx, area.centery + 44), min(area.w - 40, 1160), min(area.w * 0.5, 540)
        )
        left, right = columns(row, 2, 28)
        child = self.button(Control.CHILDS_GAME, left, self._for_child, Poster, picture=_nursery)
        printed = self.button(Control.PRINTED_GAME, right, self._as_printed, Poster, picture=_box)
        assert isinstance(child, Poster) and isinstance(printed, Poster)
        languages = [
            option._replace(react=partial(self._greet_anew, option.react))
            for option in language_options(self.context)
        ]
        return [
            replace(
                child, fill=GOLD, note=self.translate("A voice teaches it. No reading needed.")
            ),
            replace(printed, note=self.translate("For two to five, people or computers.")),
            *picker(self._flags.inflate(-12, -12), languages),
            sound_button(self, around((area.right - 50, 50), 68)),
        ]

    def paint_under(self, painter: Painter) -> None:
        area = self.context.area
        painter.pieces(backdrop(area, painter.scale))
        painter.card(self._flags, radius=20)

    @property
    def _flags(self) -> FRect:
        return FRect(12, 12, 3 * 64 + 16, 74)

    def _greet_anew(self, choose_language: Reaction) -> None:
        choose_language()
        self.voice.leave()

    def _for_child(self) -> Destination:
        self.context.change_people(first_start.with_small_child(self.context.people))
        self.context.change(first_start.decided(self.context.settings))
        return To.FIRST_LESSONS

    def _as_printed(self) -> Destination:
        self.context.change(first_start.decided(self.context.settings))
        return To.HOME


def _nursery(painter: Painter, box: FRect) -> None:
    """Paints the teddy and Minz, and between them a button for the paw to point at."""
    painter = _paint_room(painter, box, "bedroom-")
    painter.sprite("carpet", (240, 312), 470)
    painter.sprite("icon-small-child", (98, 226), 214, angle=5)
    painter.sprite("cushion-minz", (376, 316), 172)
    painter.sprite("cat-minz-happy", (380, 316), 200, anchor=FEET)
    painter.tiled(("bunting",), FRect(-20, 0, WIDTH + 40, 1), 250)
    paint_bowl(painter, Pose((240, 362), 84))
    painter.card(around((240, 210), 124), WHITE, 62, 0)
    painter.card(around((240, 210), 110), GOLD, 55, 4)
    painter.sprite("icon-play", (243, 210), 80)


def _box(painter: Painter, box: FRect) -> None:
    """Paints the board, its dice, and everyone who can play."""
    painter = _paint_room(painter, box, "")
    state = example_of(Topic.SETTING_UP).state
    BoardView(state.board, FRect(90, 12, 300, 260), painter.scale, frame=6).paint(painter, state)
    paint_die(painter, Animal.CAT, 4, (46, 70), 66, 14)
    paint_die(painter, Animal.DOG, 6, (50, 150), 66, -10)
    painter.sprite("dog", (432, 240), 104, anchor=FEET)
    for index, cat in enumerate(Cat):
        painter.sprite(f"cat-{cat}", (56 + index * 92, 356), 116, anchor=FEET)


def _paint_room(painter: Painter, box: FRect, look: str) -> Painter:
    """Paints a wall and a floor, and gives a painter whose units are the picture's."""
    painter.tiled((f"{look}wall",), box, 110)
    unit = min(box.w / WIDTH, box.h / HEIGHT)
    floor = FRect(box.x, box.bottom - 140 * unit, box.w, 140 * unit)
    painter.tiled((f"{look}floor-light", f"{look}floor-dark"), floor, 80)
    painter.tiled((f"{look}skirting",), FRect(box.x, floor.y - 20, box.w, 1), 90)
    return painter.within((box.centerx - WIDTH * unit / 2, box.bottom - HEIGHT * unit), unit)
