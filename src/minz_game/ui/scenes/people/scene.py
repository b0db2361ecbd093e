"""The grown-ups' page of who plays: a tab for each cat, and all about its player below."""

from functools import partial
from math import ceil

from pygame import FRect

from minz_game.play.family import members
from minz_game.play.family.aids import aids_for, with_next_aid
from minz_game.presentation.portraits import Portrait
from minz_game.rules.house_rules import HouseRule
from minz_game.rules.setup import LEVELS, Cat, Seat
from minz_game.storage.formats.people import People, Person
from minz_game.ui.kit.common_buttons import icon_of
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Reaction
from minz_game.ui.kit.page import ROUND, Page
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.picker import Option, picker
from minz_game.ui.kit.widgets.text_field import TextField
from minz_game.ui.kit.widgets.widget import Part, Widget
from minz_game.ui.paint.boxes import around, columns, grid
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import SAND, WHITE
from minz_game.ui.scenes.people.pictures import paint_aid, paint_removed, paint_tab
from minz_game.words.controls import Control
from minz_game.words.house_rules import picture_and_words
from minz_game.words.levels import level_name

TABS_HEIGHT = 132
ROW_HEIGHT = 84
PORTRAIT = 102
AIDS_ACROSS = 2
REMOVED_SHOWN = 2


class PeopleScene(Page):
    """Adds, names and removes people, and sets their portraits, aids and the computers' levels."""

    title = Control.PEOPLE

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._cat = context.people.awake_people[0].cat
        self._first_removed = 0

    def widgets(self) -> list[Widget]:
        tabs = columns(FRect(self.body.topleft, (self.body.w, TABS_HEIGHT)), len(Cat), 10)
        person = self._people.owner_of(self._cat)
        return [
            self.back_button(),
            *map(self._tab, Cat, tabs),
            *(self._about_person(person) if person else self._about_computer()),
            *self._aids(first_row=2 if person else 3),
        ]

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        painter.card(self._panel, SAND)
        if self._people.owner_of(self._cat):
            painter.card(self._name_box, WHITE, 16, 1.5)

    @property
    def _people(self) -> People:
        return self.context.people

    @property
    def _panel(self) -> FRect:
        top = self.body.y + TABS_HEIGHT + 16
        return FRect(self.body.x, top, self.body.w, self.body.bottom - top)

    @property
    def _name_box(self) -> FRect:
        return columns(self._row(0), 3, 14)[0]

    def _row(self, number: int) -> FRect:
        inside = self._panel.inflate(-36, -36)
        return FRect(inside.x, inside.y + number * (ROW_HEIGHT + 16), inside.w, ROW_HEIGHT)

    def _tab(self, cat: Cat, box: FRect) -> Widget:
        picture = partial(paint_tab, self._people.seat_of(cat))
        return CardButton(cat, box, partial(self._show, cat), picture, cat is self._cat)

    def _about_person(self, person: Person) -> list[Widget]:
        people, (_, child, remove) = self._people, columns(self._row(0), 3, 14)
        name = TextField(
            (Part.NAME, person.cat),
            self._name_box,
            lambda: None,
            person.name,
            lambda typed: self._change_player(name=typed),
            placeholder=self.translate("Type a name"),
        )
        portraits = [
            Option(
                (Part.PERSON, portrait),
                f"icon-face-{portrait}",
                "",
                portrait is person.portrait,
                partial(self._change_player, portrait=portrait),
            )
            for portrait in Portrait
        ]
        grows = self._to(members.as_small_child(people, person, not person.small_child))
        return [
            name,
            self.button(Control.SMALL_CHILD, child, grows, CardButton, on=person.small_child),
            self.button(
                Control.REMOVE_PERSON,
                remove,
                lambda: self.context.change_people(members.removed(people, person)),
                CardButton,
                enabled=members.may_remove(people),
            ),
            *picker(around(self._row(1).center, 124 * len(Portrait), PORTRAIT), portraits),
        ]

    def _about_computer(self) -> list[Widget]:
        now = self._people.seat_of(self._cat).played_by
        row = self._row(0)
        add, *places = columns(
            FRect(row.topleft, (row.w - ROUND - 14, row.h)), 1 + REMOVED_SHOWN, 14
        )
        levels = [
            CardButton(
                (Part.COMPUTER, level),
                box,
                partial(self._change_player, level=level),
                icon_of(Seat(self._cat, level)),
                level is now,
                label=level_name(level, self.context.words),
            )
            for level, box in zip(
                LEVELS, grid(self._row(1).union(self._row(2)), 2, 2, 14), strict=True
            )
        ]
        return [
            self.button(Control.ADD_PERSON, add, self._add, CardButton),
            *self._removed(places),
            *levels,
        ]

    def _removed(self, places: list[FRect]) -> list[Widget]:
        """Returns a card that brings back each removed person, and an arrow if some do not fit."""
        removed, arrow = list(enumerate(self._people.removed)), []
        if len(removed) > len(places):
            box = around((self._row(0).right - ROUND / 2, places[0].centery), ROUND)
            arrow = [self.button(Control.LATER, box, self._turn)]
            first = self._first_removed % len(removed)
            removed = removed[first:] + removed[:first]
        cards = [
            CardButton(
                (Control.BRING_BACK, index),
                box,
                self._to(members.brought_back(self._people, person, self._cat)),
                partial(paint_removed, person.seat, self.translate("Bring back")),
            )
            for (index, person), box in zip(removed, places, strict=False)
        ]
        return [*cards, *arrow]

    def _aids(self, first_row: int) -> list[Widget]:
        aids, top = aids_for(self._people.player_of(self._cat)), self._row(first_row)
        rest = FRect(top.topleft, (top.w, self._panel.bottom - 22 - top.y))
        down = ceil(len(aids) / AIDS_ACROSS)
        return list(map(self._aid, aids, grid(rest, AIDS_ACROSS, down, 14)))

    def _aid(self, aid: HouseRule, box: FRect) -> Widget:
        value = aid.value_in(self._people.seat_of(self._cat))
        react = self._to(with_next_aid(self._people, self._cat, aid))
        label = self.translate(picture_and_words(aid)[1])
        return CardButton(aid, box, react, partial(paint_aid, aid, value), bool(value), label=label)

    def _to(self, people: People) -> Reaction:
        return partial(self.context.change_people, people)

    def _change_player(self, **changes: object) -> None:
        self.context.change_people(self._people.with_player(self._cat, **changes))

    def _show(self, cat: Cat) -> None:
        self._cat = cat

    def _add(self) -> None:
        """Adds a person, whose name can be typed at once."""
        self.context.change_people(members.joined(self._people, self._cat))
        self.interaction.focus = Part.NAME, self._cat

    def _turn(self) -> None:
        self._first_removed += REMOVED_SHOWN
