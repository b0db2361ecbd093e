"""The five cats on their cushions, awake or asleep, each above a plate that says who plays it."""

from functools import partial

from pygame import FRect

from minz_game.play.family import seating
from minz_game.rules.setup import Cat, Seat
from minz_game.ui.board.figures import FEET, LYING_GROUND
from minz_game.ui.kit.common_buttons import icon_of
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around, columns
from minz_game.ui.paint.easing import arc
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, INK, LIT, SOFT_INK, WHITE
from minz_game.ui.scenery.backdrop import top_of
from minz_game.words.narration.home_lines import STAYS_AWAKE
from minz_game.words.narration.seat_lines import THIS_IS

PITCH = 240
"""How far apart the cats are. In a narrower window, they shrink with it."""
HOP_SECONDS = 0.35
PLATE_HEIGHT = 66
GLOW_RIM, SLEEPERS_PLATE = "#FFF1C4", "#EDDDBF"


class CatRow:
    """The cats and their plates. A click on one wakes the cat or puts it to sleep."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._hops: dict[Cat, float] = {}
        """How far each hopping cat has got, from 0 to 1."""

    @property
    def is_moving(self) -> bool:
        return bool(self._hops)

    def update(self, seconds: float) -> None:
        hops = ((cat, part + seconds / HOP_SECONDS) for cat, part in self._hops.items())
        self._hops = {cat: part for cat, part in hops if part < 1}

    def widgets(self) -> list[Widget]:
        return [
            Widget(cat, box, partial(self._touch, cat), line=THIS_IS.of(cat), radius=24)
            for cat, box in self._boxes.items()
        ]

    def paint(self, painter: Painter, pointed_at: WidgetKey | None) -> None:
        people = self._context.people
        for cat, box in self._boxes.items():
            seat, is_awake = people.seat_of(cat), cat in people.awake
            plate = FRect(box.x, box.bottom - PLATE_HEIGHT - 4, box.w, PLATE_HEIGHT)
            above = painter.within(plate.midtop, (box.w + 8) / PITCH)
            if is_awake:
                self._paint_awake(above, cat)
            else:
                _paint_asleep(above, cat)
            if seat.is_small_child:
                above.sprite("icon-small-child", (-78, -46 if is_awake else -34), 66, angle=6)
            _paint_plate(painter, plate, seat, is_awake, cat is pointed_at)

    @property
    def _boxes(self) -> dict[Cat, FRect]:
        area = self._context.area
        width = min(area.w - 16, PITCH * len(Cat)) - 8
        row = FRect(area.centerx - width / 2, top_of(area) + 110, width, 316)
        return dict(zip(Cat, columns(row, len(Cat), 8), strict=True))

    def _paint_awake(self, painter: Painter, cat: Cat) -> None:
        lift = 0 if self._context.settings.reduced_motion else 22 * arc(self._hops.get(cat, 0))
        painter.card(around((0, -134), 224), GLOW_RIM, 112, 0)
        painter.card(around((0, -134), 196), LIT, 98, 0)
        painter.sprite(f"cushion-{cat}", (0, -42), 200)
        painter.sprite(f"cat-{cat}", (0, -38 - lift), 204, anchor=FEET)

    def _touch(self, cat: Cat) -> None:
        context = self._context
        if not seating.may_sleep(context.people, cat):
            context.narrator.say(STAYS_AWAKE)
        context.change_people(seating.toggled(context.people, cat))
        if cat in context.people.awake:
            self._hops[cat] = 0
        context.sounds.play(f"miaow-{cat}" if cat in context.people.awake else "purr")


def _paint_asleep(painter: Painter, cat: Cat) -> None:
    painter.sprite("cushion-empty", (0, -42), 200)
    painter.sprite(f"cat-{cat}-curled", (0, -34), 200, anchor=LYING_GROUND)
    painter.sprite("snore", (28, -152), 46)


def _paint_plate(painter: Painter, room: FRect, seat: Seat, is_awake: bool, is_lit: bool) -> None:
    """Paints the portrait and the typed name over the cat's. A long name widens the plate."""
    name, cats_name = seat.name.strip(), seat.cat.capitalize()
    plate = around(room.center, min(room.w, max(192, painter.text_width(name, 28) + 92)), room.h)
    fill = WHITE if is_lit else CREAM if is_awake else SLEEPERS_PLATE
    painter.card(plate, fill, plate.h / 2, 2.5 if is_awake else 0)
    painter.sprite(icon_of(seat), (plate.x + 38, plate.centery), 52, alpha=1 if is_awake else 0.65)
    x, y, width = plate.x + 70, plate.centery, plate.w - 82
    ink, left = INK if is_awake else SOFT_INK, (0, 0.5)
    if name and name != cats_name:
        size = 28 if painter.text_width(name, 28) < width else 22
        painter.label(painter.shortened(name, size, width), (x, y - 12), size, ink, left)
        painter.label(cats_name, (x, y + 16), 22, SOFT_INK, left)
    else:
        painter.label(cats_name, (x, y), 28, ink, left)
