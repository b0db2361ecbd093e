"""Dressing up: a cat before the mirror, and the wardrobe with all that has been found."""

from functools import partial

from pygame import FRect

from minz_game.play.family.dressing_room import DressingRoom
from minz_game.play.family.members import with_cat
from minz_game.play.family.presents import found
from minz_game.rules.setup import Cat
from minz_game.storage.formats.people import Person
from minz_game.storage.formats.wardrobe import Parcel
from minz_game.ui.board.figures import FEET
from minz_game.ui.board.poses import Mood
from minz_game.ui.kit.common_buttons import icon_of
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import ToUnwrap
from minz_game.ui.kit.page import Page
from minz_game.ui.kit.widgets.button import BareButton, GoldButton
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
    A_FREE_CAT,
    A_PRESENT_FOR,
    ALL_COMES_ALONG,
    ALL_FOUND,
    HOW_TO_EARN,
    NOW_YOUR_CAT,
    PRESS_THE_PARCEL,
    WHAT_TO_WEAR,
)
from minz_game.words.presents import PRESENTS, Present

WARDROBE = 600
SHELVES = FRect(42, 80, 516, 486)
"""Where the presents lie, within the picture of the wardrobe."""
ACROSS, DOWN = 6, 5
HOP_SECONDS = 0.4


class WardrobeScene(Page):
    """Lets those who are awake open their own parcels, dress cats, and change to a free cat."""

    title = Control.WARDROBE

    def __init__(self, context: Context, dressing_room: DressingRoom) -> None:
        super().__init__(context)
        self._dressing_room = dressing_room
        awake = context.people.awake_people
        first = next(filter(dressing_room.waiting_for, awake), awake[0])
        self._person_id = first.id
        self._cat = first.cat
        """The cat before the mirror: the person's own, or a free one that they look at."""
        self._has_changed_cat = False
        self._hop = 1.0
        """How far the cat is through its hop of joy."""

    @property
    def first_focus(self) -> WidgetKey:
        """The paw goes to a parcel, then the newest find if one's cat is bare, then back."""
        if self._parcels:
            return Control.UNWRAP
        is_bare = not self._is_free and self._cat not in self._dressing_room.outfits
        return self._found[-1] if self._found and is_bare else Control.BACK

    @property
    def lines(self) -> tuple[Line, ...]:
        if self._is_free:
            return (A_FREE_CAT,)
        if self._has_changed_cat:
            return NOW_YOUR_CAT.of(self._cat), ALL_COMES_ALONG
        if self._parcels:
            return (A_PRESENT_FOR.of(self._cat),)
        return (WHAT_TO_WEAR if self._found else HOW_TO_EARN,)

    @property
    def reminders(self) -> tuple[Line, ...]:
        """Only a parcel has one: a child who is trying things on needs no prompting."""
        return (PRESS_THE_PARCEL,) if self._parcels else ()

    @property
    def is_moving(self) -> bool:
        return self._hop < 1

    def update(self, seconds: float) -> None:
        self._hop = min(1, self._hop + seconds / HOP_SECONDS)

    def widgets(self) -> list[Widget]:
        boxes = columns(self._cats.inflate(-12, -12), len(Cat))
        places = grid(SHELVES.move(self._wardrobe.topleft), ACROSS, DOWN)
        widgets = [
            self.back_button(),
            *map(self._cat_button, Cat, boxes),
            *(self._on_shelf(present, places[index]) for index, present in enumerate(PRESENTS)),
        ]
        beside = self._cats.right - 52, self._cats.top - 62
        if self._parcels:
            unwrap = partial(ToUnwrap, self._parcels[0], self._person)
            widgets.append(self.button(Control.UNWRAP, around(beside, 112), unwrap, BareButton))
        if self._is_free:
            box, picture = around(beside, 96), self._paint_taking
            widgets.append(
                self.button(Control.TAKE_CAT, box, self._take, GoldButton, picture=picture)
            )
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
        painter.text(self._note.written(self.context.words), note.inflate(-24, -6), 22)
        plate = around((self._wardrobe.centerx, self._wardrobe.bottom - 12), 128, 38)
        painter.card(plate, CREAM, 19)
        painter.text(f"{len(self._found)} / {len(PRESENTS)}", plate, 24)

    def paint_over(self, painter: Painter) -> None:
        """Shows under each cat whose it is, and who else has a parcel to open."""
        people = self.context.people
        for cat, box in zip(Cat, columns(self._cats.inflate(-12, -12), len(Cat)), strict=True):
            if owner := people.owner_of(cat):
                painter.sprite(icon_of(owner.seat), (box.x + 14, box.bottom - 4), 36)
                if cat is not self._cat and self._dressing_room.waiting_for(owner):
                    painter.sprite("parcel", (box.right - 14, box.bottom - 4), 32)

    @property
    def _person(self) -> Person:
        return self.context.people.everyone[self._person_id]

    @property
    def _is_free(self) -> bool:
        return self._cat is not self._person.cat

    @property
    def _parcels(self) -> list[Parcel]:
        return [] if self._is_free else self._dressing_room.waiting_for(self._person)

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
    def _note(self) -> Line:
        if self._is_free or self._has_changed_cat or self._parcels:
            return self.lines[0]
        return HOW_TO_EARN if len(self._found) < len(PRESENTS) else ALL_FOUND

    def _cat_button(self, cat: Cat, box: FRect) -> Widget:
        """Returns the cat's button. A sleeper's is off, so their hat and parcels are left alone."""
        people = self.context.people
        return BareButton(
            cat,
            box,
            partial(self._choose, cat),
            f"face-{cat}",
            cat is self._cat,
            label=name_of(people.seat_of(cat)),
            enabled=cat in people.awake or cat in people.free_cats,
        )

    def _paint_taking(self, painter: Painter, box: FRect) -> None:
        painter.sprite(icon_of(self._person.seat), box.center, box.h * 0.85)
        painter.sprite(f"badge-{self._cat}", (box.right, box.bottom - 6), 36)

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
        self._person_id = (self.context.people.owner_of(cat) or self._person).id
        self._cat, self._hop, self._has_changed_cat = cat, 0, False
        self.context.sounds.play(f"miaow-{cat}")

    def _take(self) -> None:
        self.context.change_people(with_cat(self.context.people, self._person, self._cat))
        self._choose(self._cat)
        self._has_changed_cat = True

    def _try_on(self, present: Present) -> None:
        """Puts the present on the cat, or takes it off again."""
        self._hop = 0
        if self._wears(present):
            self._dressing_room.dress(self._cat, "")
        else:
            self._dressing_room.dress(self._cat, present.key)
            self.narrator.say(present.line)

    def _tell_how(self) -> None:
        self.narrator.say(HOW_TO_EARN)
