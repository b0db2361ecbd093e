"""The end of playing: the cats curl up and say goodbye. Nothing here invites another game."""

from typing import NamedTuple

from pygame import FRect

from minz_game.rules.setup import Cat
from minz_game.ui.board.figures import FEET, LYING_GROUND
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To
from minz_game.ui.kit.moon import NIGHT
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import CREAM, INK
from minz_game.words.catalogue import translatable as _
from minz_game.words.controls import Control
from minz_game.words.narration.bedtime_lines import (
    GAME_IS_KEPT,
    GOOD_NIGHT,
    HAVE_A_NAP,
    STILL_ASLEEP,
)
from minz_game.words.narration.line import Line

# The picture is drawn in a box of this size, whatever the window's.
WIDTH, HEIGHT = 1280, 720
FLOOR = 434
STRIPE = 48
SECONDS_TO_CURL_UP = 0.7
"""The cats lie down one after another, and then Bello."""


class Hour(NamedTuple):
    """How the room looks, and what is written and said, by night or by day."""

    window: str
    wall: str
    stripe: str
    skirting: str
    floor: str
    lettering: str
    gloom: float
    """How far the furniture is darkened, from 0 to 1."""
    heading: str
    goodbye: Line


BY_NIGHT = Hour(
    "night", "#4A4E8C", "#525695", "#A8A2CC", "#8D88BC", CREAM, 0.3, _("Good night"), GOOD_NIGHT
)
BY_DAY = Hour(
    "nap", "#F3D3BC", "#F6DAC5", CREAM, "#EFD8AC", INK, 0, _("Time for a nap"), HAVE_A_NAP
)


class Bed(NamedTuple):
    at: Point
    width: float
    is_cushion: bool = True
    is_mirrored: bool = False


BEDS = (
    Bed((990, 412), 250, is_cushion=False),
    Bed((720, 412), 250, is_cushion=False, is_mirrored=True),
    *(Bed((x, 646), 210) for x in (620, 870, 1120)),
)


class BedtimeScene(Scene):
    """Shows the cats lying down one by one. After a restart, all are asleep from the first."""

    stands_alone = True

    def __init__(self, context: Context, is_goodbye: bool, is_game_kept: bool) -> None:
        super().__init__(context)
        self._cats = sorted(Cat, key=lambda cat: cat not in context.people.awake)
        self._is_goodbye, self._is_game_kept = is_goodbye, is_game_kept
        self._hour = BY_NIGHT if context.bedtime.is_night else BY_DAY
        self._sleepers = len(Cat) + 1
        is_watched = is_goodbye and not context.settings.reduced_motion
        self._curled_up = -1.0 if is_watched else self._sleepers
        """How many have lain down. It starts below 0, for a last look at them all."""

    @property
    def first_focus(self) -> WidgetKey:
        return Control.QUIT

    @property
    def paw_key(self) -> None:
        return None

    @property
    def greeting(self) -> tuple[Line, ...]:
        if not self._is_goodbye:
            return (STILL_ASLEEP,)
        return (GAME_IS_KEPT,) * self._is_game_kept + (self._hour.goodbye,)

    @property
    def is_moving(self) -> bool:
        return self._curled_up < self._sleepers

    def update(self, seconds: float) -> Destination | None:
        self._curled_up = min(self._curled_up + seconds / SECONDS_TO_CURL_UP, self._sleepers)
        return None if self.context.bedtime.is_asleep else To.HOME

    def escape(self) -> None:
        """Ignores Esc, since there is nothing to go back to."""

    def widgets(self) -> list[Widget]:
        right = self.context.area.right
        return [
            self.button(Control.QUIT, around((right - 130, 50), 66), lambda: To.QUIT),
            self.button(Control.WAKE, around((right - 50, 50), 66), self._wake),
        ]

    def paint_under(self, painter: Painter) -> None:
        area, hour = self.context.area, self._hour
        unit = min(1, area.w / (WIDTH - 60))
        corner = area.centerx - WIDTH * unit / 2, area.centery - HEIGHT * unit / 2
        floor, picture = corner[1] + FLOOR * unit, painter.within(corner, unit)
        painter.card(FRect(0, floor, area.w, area.h - floor), hour.floor, 0, 0)
        _paint_wall(painter, FRect(0, 0, area.w, floor), hour)
        self._paint_furniture(picture)
        if hour.gloom:
            painter.card(area, NIGHT, 0, 0, alpha=hour.gloom)
        _paint_window(picture, hour)
        self._paint_sleepers(picture)
        picture.text(self.translate(hour.heading), FRect(520, 84, 660, 84), 72, hour.lettering)
        if self._is_game_kept:
            kept = GAME_IS_KEPT.written(self.context.words)
            picture.text(kept, FRect(520, 164, 660, 40), 30, hour.lettering)

    def _paint_furniture(self, painter: Painter) -> None:
        painter.sprite("window-light", (246, FLOOR), 490, anchor=(0.5, 0))
        painter.sprite("sofa", (850, 350), 630)
        painter.sprite("dog-blanket", (246, 606), 410)
        for cat, bed in zip(self._cats, BEDS, strict=True):
            if bed.is_cushion:
                painter.sprite(f"cushion-{cat}", (bed.at[0], bed.at[1] + 2), 224)

    def _paint_sleepers(self, painter: Painter) -> None:
        for index, (cat, bed) in enumerate(zip(self._cats, BEDS, strict=True)):
            # Those who played stay up longest.
            if self._curled_up >= len(Cat) - index:
                name, width, anchor = f"cat-{cat}-curled", bed.width, LYING_GROUND
            else:
                name, width, anchor = f"cat-{cat}-happy", bed.width * 0.72, FEET
            painter.sprite(name, bed.at, width, anchor=anchor, mirrored=bed.is_mirrored)
        if self.is_moving:
            painter.sprite("dog", (246, 620), 200, anchor=FEET)
        else:
            painter.sprite("dog-asleep", (240, 624), 300, anchor=LYING_GROUND, mirrored=True)
            painter.sprite("snore", (388, 486), 58)
            painter.sprite("snore", (852, 262), 46)

    def _wake(self) -> Destination:
        self.context.bedtime.call_off()
        return To.HOME


def _paint_wall(painter: Painter, wall: FRect, hour: Hour) -> None:
    painter.card(wall, hour.wall, 0, 0)
    for x in range(0, int(wall.w), 2 * STRIPE):
        painter.card(FRect(x, 0, STRIPE, wall.h), hour.stripe, 0, 0)
    painter.card(FRect(-10, wall.bottom - 20, wall.w + 20, 22), hour.skirting, 0, 2)


def _paint_window(painter: Painter, hour: Hour) -> None:
    painter.sprite(f"{hour.window}-view", (270, 200), 320)
    if hour is BY_NIGHT:
        painter.sprite("moon", (272, 194), 134)
    for x, is_mirrored in ((132, False), (408, True)):
        painter.sprite("night-curtain", (x, 200), 80, mirrored=is_mirrored)
    painter.card(around((270, 50), 386, 18), "#8A5A44", 9)
