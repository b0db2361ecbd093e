"""A parcel opens: the lid flies off, the present rises, and the cat puts it on."""

from math import sin

from pygame import FRect

from minz_game.play.family.dressing_room import DressingRoom
from minz_game.play.family.presents import found_last
from minz_game.rules.setup import Cat
from minz_game.storage.formats.wardrobe import Parcel
from minz_game.ui.board.figures import FEET
from minz_game.ui.board.poses import Mood
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import GoldButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around, between
from minz_game.ui.paint.easing import arc, ease
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import CREAM
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line
from minz_game.words.narration.present_lines import ALL_FOUND, LOOKS_LOVELY
from minz_game.words.narration.screen_lines import GO_ON
from minz_game.words.presents import PRESENTS

# The seconds at which each thing happens.
OPENS, HAS_RISEN, FLIES, IS_WORN, RESTS = 0.7, 1.2, 2.2, 2.7, 3.2
PARCEL, PRESENT, CAT = 210, 180, 290


class UnwrappingScene(Scene):
    """Opens one parcel, and dresses a cat in the present."""

    is_overlay = True

    def __init__(
        self, context: Context, dressing_room: DressingRoom, parcel: Parcel, cat: Cat
    ) -> None:
        super().__init__(context)
        self._dressing_room, self._cat = dressing_room, cat
        self._is_ours = dressing_room.unwrap(parcel)
        """False if another running copy has opened the parcel."""
        self._present = found_last(dressing_room.wardrobe, PRESENTS)
        self._seconds = 0.0
        context.sounds.play("rustle")

    @property
    def first_focus(self) -> WidgetKey:
        return Control.UNWRAP if self._seconds < OPENS else Control.ALL_RIGHT

    @property
    def lines(self) -> tuple[Line, ...]:
        if self._seconds < OPENS:
            return ()
        is_last = len(self._dressing_room.wardrobe.unwrapped) == len(PRESENTS)
        return self._present.line, ALL_FOUND if is_last else LOOKS_LOVELY

    @property
    def reminders(self) -> tuple[Line, ...]:
        return (GO_ON,) if self.lines else ()

    @property
    def is_moving(self) -> bool:
        return self._seconds < RESTS

    def update(self, seconds: float) -> Destination | None:
        if not self._is_ours:
            return To.BACK
        before, self._seconds = self._seconds, min(self._seconds + seconds, RESTS)
        if before < OPENS <= self._seconds:
            self.context.sounds.play("chime")
        if before < IS_WORN <= self._seconds:
            self._dressing_room.dress(self._cat, self._present.key)
            self.context.sounds.play(f"miaow-{self._cat}")
        return None

    def let_go(self) -> None:
        super().let_go()
        if self._is_ours:
            self._dressing_room.dress(self._cat, self._present.key)

    def widgets(self) -> list[Widget]:
        if self._seconds < OPENS:
            return [Widget(Control.UNWRAP, around(self._parcel_at, PARCEL), self._hurry)]
        # Over no button of the result, so that a click too many does nothing.
        box = around((self._box.right - 106, self._box.bottom - 63), 170, 84)
        return [self.button(Control.ALL_RIGHT, box, lambda: To.BACK, GoldButton)]

    def paint_under(self, painter: Painter) -> None:
        box = self._box
        painter.card(box, CREAM, 36, 3)
        stage = FRect(box.x + 16, box.y + 16, box.w - 32, 420)
        painter.sprite("stage", stage.center, stage.w)
        self._paint_cat(painter)
        if self._seconds < OPENS:
            shake = 3 * round(3 * sin(self._seconds * 28)) if self._is_lively else 0
            painter.sprite("parcel", self._parcel_at, PARCEL, angle=shake)
            return
        self._paint_opened(painter)
        name = self._present.line.written(self.context.words)
        painter.text(name, FRect(box.x + 20, stage.bottom + 8, box.w - 230, 100), 38)

    @property
    def _box(self) -> FRect:
        return around(self.context.area.center, 760, 556)

    @property
    def _parcel_at(self) -> Point:
        return self._box.centerx + 170, self._box.y + 314

    @property
    def _feet(self) -> Point:
        return self._box.centerx - 170, self._box.y + 382

    @property
    def _is_lively(self) -> bool:
        return not self.context.settings.reduced_motion

    def _hurry(self) -> None:
        self.update(OPENS)

    def _part(self, start: float, end: float) -> float:
        """Returns how far a motion has come. With less motion, it is done at once."""
        part = ease((self._seconds - start) / (end - start))
        return part if self._is_lively else float(self._seconds >= start)

    def _paint_cat(self, painter: Painter) -> None:
        feet = self._feet
        mood = Mood.HAPPY if self._seconds >= IS_WORN else Mood.PLAIN
        lift = 30 * arc(self._part(IS_WORN, RESTS))
        painter.sprite(f"cushion-{self._cat}", feet, 280)
        painter.sprite(f"cat-{self._cat}{mood}", (feet[0], feet[1] - lift), CAT, anchor=FEET)

    def _paint_opened(self, painter: Painter) -> None:
        parcel, head = self._parcel_at, (self._feet[0], self._feet[1] - 222)
        risen, flown = self._part(OPENS, HAS_RISEN), self._part(FLIES, IS_WORN)
        shown_at = parcel[0], parcel[1] - 175
        painter.card(around(shown_at, PRESENT + 30), CREAM, PRESENT / 2 + 15, 3, alpha=risen)
        size = 0.4 + 0.6 * risen
        at = between(parcel, shown_at, risen)
        painter.sprite(self._present.picture, at, PRESENT * 0.86, stretch=(size, size))
        painter.sprite("parcel-open", parcel, PARCEL)
        if risen < 1:
            lid = parcel[0] + 110 * risen, parcel[1] - 44 - 190 * risen
            painter.sprite("parcel-lid", lid, PARCEL, angle=-50 * risen, alpha=1 - risen**3)
        if 0 < flown < 1:
            x, y = between(shown_at, head, flown)
            size = 1 - 0.35 * flown
            at = x, y - 40 * arc(flown)
            painter.sprite(self._present.picture, at, PRESENT * 0.86, stretch=(size, size))
