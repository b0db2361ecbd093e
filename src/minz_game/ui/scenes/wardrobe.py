"""Dressing up: a cat before the mirror, and the wardrobe with all that has been found."""

from functools import partial

from pygame import FRect

from minz_game.play.family.dressing_room import DressingRoom
from minz_game.play.family.presents import found
from minz_game.rules.setup import Cat, Seat
from minz_game.ui.board.figures import FEET
from minz_game.ui.board.poses import Mood
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, ToUnwrap
from minz_game.ui.kit.page import Page
from minz_game.ui.kit.widgets.button import BareButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around, columns, grid
from minz_game.ui.paint.dressing import in_outline
from minz_game.ui.paint.easing import arc
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM
from minz_game.words.catalogue import name_of
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line
from minz_game.words.narration.present_lines import (
    A_PRESENT_FOR,
    ALL_FOUND,
    HOW_TO_EARN,
    PRESS_THE_PARCEL,
    WHAT_TO_WEAR,
)
from minz_game.words.presents import PRESENTS, Present

WARDROBE = 600
SHELVES = FRect(42, 80, 516, 486)
"""Inside the picture of the wardrobe."""
ACROSS, DOWN = 6, 5
HOP_SECONDS = 0.4


class WardrobeScene(Page):
    title = Control.WARDROBE

    def __init__(self, context: Context, dressing_room: DressingRoom) -> None:
        super().__init__(context)
        self._dressing_room = dressing_room
        self._cat = context.people.awake_people[0].cat
        self._hop = 1.0
        """How far the cat is through its hop of joy."""

    @property
    def first_focus(self) -> WidgetKey:
        """A parcel, then the newest find for a cat that wears nothing, then the way back."""
        if self._dressing_room.waiting:
            return Control.UNWRAP
        is_bare = self._cat not in self._dressing_room.outfits
        return self._found[-1] if self._found and is_bare else Control.BACK

    @property
    def lines(self) -> tuple[Line, ...]:
        if waiting := self._dressing_room.waiting:
            return (A_PRESENT_FOR.of(self._dressing_room.cat_of(waiting[0])),)
        return (WHAT_TO_WEAR if self._found else HOW_TO_EARN,)

    @property
    def reminders(self) -> tuple[Line, ...]:
        """Only for a parcel: a child who is trying things on needs no prompting."""
        return (PRESS_THE_PARCEL,) if self._dressing_room.waiting else ()

    @property
    def is_moving(self) -> bool:
        return self._hop < 1

    def update(self, seconds: float) -> None:
        self._hop = min(1, self._hop + seconds / HOP_SECONDS)

    def widgets(self) -> list[Widget]:
        seats = zip(
            map(self.context.people.seat_of, Cat),
            columns(self._cats.inflate(-12, -12), len(Cat)),
            strict=True,
        )
        places = grid(SHELVES.move(self._wardrobe.topleft), ACROSS, DOWN)
        widgets = [
            self.back_button(),
            *(self._face(seat, box) for seat, box in seats),
            *(self._on_shelf(present, places[index]) for index, present in enumerate(PRESENTS)),
        ]
        if self._dressing_room.waiting:
            box = around((self._cats.right - 52, self._cats.top - 62), 112)
            widgets.append(self.button(Control.UNWRAP, box, self._unwrap, BareButton))
        return widgets

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        x, floor = self._cats.centerx, self._cats.top - 10
        painter.sprite("wardrobe", self._wardrobe.center, WARDROBE)
        painter.sprite("mirror", (x, floor), 300, anchor=(0.5, 1))
        painter.sprite(f"cushion-{self._cat}", (x, floor - 44), 270)
        lift = 0 if self.context.settings.reduced_motion else 28 * arc(self._hop)
        mood = Mood.HAPPY if self.is_moving else Mood.PLAIN
        painter.sprite(f"cat-{self._cat}{mood}", (x, floor - 44 - lift), 286, anchor=FEET)
        painter.card(self._cats)
        note = around((x, self._row.y + 38), self._cats.w - 16, 92)
        painter.card(note)
        painter.text(self._more_to_find.written(self.context.words), note.inflate(-24, -6), 22)
        plate = around((self._wardrobe.centerx, self._wardrobe.bottom - 12), 128, 38)
        painter.card(plate, CREAM, 19)
        painter.text(f"{len(self._found)} / {len(PRESENTS)}", plate, 24)

    @property
    def _row(self) -> FRect:
        return around(self.body.center, min(self.body.w, 1040), WARDROBE)

    @property
    def _wardrobe(self) -> FRect:
        return FRect(self._row.right - WARDROBE, self._row.y - 8, WARDROBE, WARDROBE)

    @property
    def _cats(self) -> FRect:
        return FRect(self._row.x, self._row.bottom - 84, self._row.w - WARDROBE, 80).inflate(-4, 0)

    @property
    def _found(self) -> list[Present]:
        return list(found(self._dressing_room.wardrobe, PRESENTS))

    @property
    def _more_to_find(self) -> Line:
        return HOW_TO_EARN if len(self._found) < len(PRESENTS) else ALL_FOUND

    def _face(self, seat: Seat, box: FRect) -> Widget:
        cat, choose = seat.cat, partial(self._choose, seat.cat)
        return BareButton(cat, box, choose, f"face-{cat}", cat is self._cat, label=name_of(seat))

    def _on_shelf(self, present: Present, place: FRect) -> Widget:
        box = FRect(place.topleft, (place.w, place.h - 12))
        if present not in self._found:
            return BareButton(present, box, self._tell_how, in_outline(present.picture))
        name = present.line.written(self.context.words)
        return BareButton(
            present,
            box,
            partial(self._try_on, present),
            present.picture,
            self._wears(present),
            label=name,
        )

    def _wears(self, present: Present) -> bool:
        return self._dressing_room.outfits.get(self._cat) == present.key

    def _choose(self, cat: Cat) -> None:
        self._cat, self._hop = cat, 0
        self.context.sounds.play(f"miaow-{cat}")

    def _try_on(self, present: Present) -> None:
        """Or takes it off again."""
        self._hop = 0
        if self._wears(present):
            self._dressing_room.dress(self._cat, "")
        else:
            self._dressing_room.dress(self._cat, present.key)
            self.narrator.say(present.line)

    def _tell_how(self) -> None:
        self.narrator.say(HOW_TO_EARN)

    def _unwrap(self) -> Destination:
        parcel = self._dressing_room.waiting[0]
        self._cat = self._dressing_room.cat_of(parcel)
        return ToUnwrap(parcel)
