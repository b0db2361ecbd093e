"""The start screen: five cats on their cushions, and one big button."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from minz_game.play import seating
from minz_game.play.aids import has_house_rules
from minz_game.play.history import state_of
from minz_game.play.library import Library
from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.rules.state import GameState, Phase
from minz_game.storage.settings import Settings
from minz_game.ui.board.figures import FEET, paint_bowl
from minz_game.ui.board.poses import Mood, Pose
from minz_game.ui.board.thumbnail import paint_game_thumbnail, paint_room_thumbnail
from minz_game.ui.kit.common_buttons import (
    computer_option,
    icon_of,
    paint_bolts,
    person_option,
    sound_button,
)
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToGate, ToPlay
from minz_game.ui.kit.parlour import BELLO, STROKE, WIDE, paint_parlour, parlour_things
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import Button, GoldButton, PictureCard
from minz_game.ui.kit.widgets.picker import Option, picker
from minz_game.ui.kit.widgets.text_field import TextField
from minz_game.ui.kit.widgets.widget import Part, Widget, WidgetKey
from minz_game.ui.paint.boxes import around, columns
from minz_game.ui.paint.easing import arc
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, TAUPE, colour_of
from minz_game.ui.scenery.things import Placed
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line
from minz_game.words.narration.screen_lines import HELLO, HOW_TO_START
from minz_game.words.narration.seat_lines import A_BIGGER_PLAYER, A_SMALL_CHILD, ASLEEP, THIS_IS

HOP_SECONDS = 0.35


class StartScene(Scene):
    def __init__(self, context: Context, library: Library) -> None:
        super().__init__(context)
        self._library = library
        self._hops: dict[Cat, float] = {}

    @property
    def first_focus(self) -> WidgetKey | None:
        return Control.CONTINUE if self._unfinished else Control.PLAY

    @property
    def greeting(self) -> tuple[Line, ...]:
        return () if self.narrator.has_spoken else (HELLO,)

    @property
    def lines(self) -> tuple[Line, ...]:
        return (HOW_TO_START,)

    @property
    def is_moving(self) -> bool:
        return bool(self._hops)

    def update(self, seconds: float) -> None:
        hops = ((cat, part + seconds / HOP_SECONDS) for cat, part in self._hops.items())
        self._hops = {cat: part for cat, part in hops if part < 1}

    def escape(self) -> Destination:
        return ToGate(lambda: To.SETTINGS) if self.context.is_gate_shut else To.SETTINGS

    def widgets(self) -> list[Widget]:
        seats = zip(self.context.settings.seats, self._cards, strict=True)
        return [
            *self._corner_buttons(),
            *(widget for seat, card in seats for widget in self._seat_widgets(seat, card)),
            *self._bottom_row(),
        ]

    def things(self) -> list[Placed]:
        area, (x, top) = self.context.area, self._top
        bello = [BELLO.standing((x + 524, top + 718), 128)] if area.w >= WIDE else []
        return [*parlour_things(area, top + 352, 232), *bello, *map(_stroke, self._cards)]

    def paint_under(self, painter: Painter) -> None:
        area, (x, top) = self.context.area, self._top
        paint_parlour(painter, area, top + 352)
        painter.sprite("carpet", (x, top + 540), 1270)
        painter.sprite("logo", (x, top + 120), 690)
        if area.w >= WIDE:
            paint_bowl(painter, Pose((x - 520, top + 690), 104))
        for seat, card in zip(self.context.settings.seats, self._cards, strict=True):
            self._paint_cat(painter, seat.cat, card)
        self.paint_things(painter)

    def paint_over(self, painter: Painter) -> None:
        settings = self.context.settings
        for seat, card in zip(settings.seats, self._cards, strict=True):
            if seat.cat not in settings.asleep:
                paint_bolts(painter, (card.centerx, card.bottom + 1), seat.played_by)
            if seat.cat not in settings.asleep and seat.is_small_child:
                painter.sprite("icon-small-child", (card.x + 14, card.bottom - 12), 34)

    @property
    def _top(self) -> tuple[float, float]:
        """The middle of the top edge of the picture, which is 720 high."""
        return self.context.area.centerx, self.context.area.centery - 360

    @property
    def _cards(self) -> list[FRect]:
        x, top = self._top
        width = min(self.context.area.w - 16, 1044)
        return columns(around((x, top + 523), width, 122), len(Cat), 6 if width < 1000 else 16)

    @property
    def _unfinished(self) -> GameState | None:
        """The position of the game that can be continued."""
        state = state_of(self._library.running) if self._library.running else None
        return state if state and state.phase is not Phase.OVER else None

    def _paint_cat(self, painter: Painter, cat: Cat, card: FRect) -> None:
        asleep = cat in self.context.settings.asleep
        x, y = card.centerx, card.top - 44
        painter.sprite(f"cushion-{'empty' if asleep else cat}", (x, y - 2), min(196, card.w + 4))
        lift = 0 if self.context.settings.reduced_motion else 26 * arc(self._hops.get(cat, 0))
        mood = Mood.ASLEEP if asleep or _stroke(card) in self.stirred else Mood.PLAIN
        painter.sprite(f"cat-{cat}{mood}", (x, y - lift), 186, anchor=FEET)
        painter.card(card, TAUPE if asleep else CREAM)

    def _seat_widgets(self, seat: Seat, card: FRect) -> list[Widget]:
        settings, cat = self.context.settings, seat.cat
        asleep = cat in settings.asleep
        body = around((card.centerx, card.top - 138), 150, 148)
        name = FRect(card.x + 2, card.y + 1, card.w - 4, 53)
        row = FRect(card.x + 7, card.y + 54, card.w - 14, 58)
        return [
            Widget(
                cat,
                body,
                partial(self._seat, cat, seating.next_choice(settings, seat)),
                line=THIS_IS.of(cat),
            ),
            TextField(
                (Part.NAME, cat),
                name,
                lambda: None,
                seat.name,
                partial(self._rename, seat),
                placeholder=cat.capitalize(),
                sprite=f"badge-{cat}",
                label=self.translate("Type your name"),
            ),
            *picker(row, self._players(seat), TAUPE if asleep else colour_of(cat)),
            self._sleep_button(cat, around((card.right - 30, card.top - 32), 56)),
        ]

    def _players(self, seat: Seat) -> list[Option]:
        """A small child, a bigger player or a computer."""
        settings, cat = self.context.settings, seat.cat
        now = None if cat in settings.asleep else seat.played_by
        is_child = now is not None and seat.is_small_child
        as_child, as_bigger = (
            partial(self._seat, cat, seating.for_person(settings, seat, child))
            for child in (True, False)
        )
        picture = icon_of(seat) if is_child else "icon-small-child"
        bigger = person_option(self, seat, now is PlayedBy.PERSON and not is_child, as_bigger)
        return [
            Option(
                (Part.CHILD, cat),
                picture,
                self.translate("A small child"),
                is_child,
                as_child,
                line=A_SMALL_CHILD,
            ),
            bigger._replace(label=self.translate("A bigger player"), line=A_BIGGER_PLAYER),
            computer_option(
                self, cat, now, lambda to: self._seat(cat, seating.woken(settings, seat, to))
            ),
        ]

    def _sleep_button(self, cat: Cat, box: FRect) -> Widget:
        settings = self.context.settings
        sleep = partial(self.context.change, seating.put_to_sleep(settings, cat))
        may, on = seating.may_sleep(settings, cat), cat in settings.asleep
        label = (
            self.translate("Not playing") if may else self.translate("At least two cats must play")
        )
        return Button(
            (Part.ASLEEP, cat), box, sleep, "icon-asleep", on, label=label, enabled=may, line=ASLEEP
        )

    def _corner_buttons(self) -> list[Widget]:
        left, right = 46, self.context.area.right - 46
        return [
            self.button(Control.TUTORIAL, around((left, 46), 66), lambda: To.TUTORIAL),
            self.button(Control.RULES, around((left, 122), 66), lambda: To.RULES),
            self.button(
                Control.WARDROBE,
                around((left, 198), 66),
                lambda: To.WARDROBE,
                picture="parcel" if self._library.dressing_room.waiting else "",
            ),
            sound_button(self, around((right, 46), 66)),
            self.button(Control.SETTINGS, around((right, 122), 66), lambda: To.SETTINGS),
        ]

    def _bottom_row(self) -> Iterator[Widget]:
        settings, (x, top) = self.context.settings, self._top
        y = top + 658
        box, room = (
            around((x - 316, y), 112, 96),
            partial(paint_room_thumbnail, self._library.board),
        )
        yield self.button(Control.ROOMS, box, lambda: To.ROOMS, PictureCard, picture=room)
        box, on = around((x - 206, y), 74), has_house_rules(settings)
        yield self.button(Control.HOUSE_RULES, box, lambda: To.HOUSE_RULES, on=on)
        gold, state = around((x, y), 280, 92), self._unfinished
        if state:
            game = partial(_paint_continue, state)
            yield self.button(Control.CONTINUE, gold, self._continue, GoldButton, picture=game)
            yield self.button(Control.PLAY, around((x + 206, y), 74), self._play)
        else:
            yield self.button(Control.PLAY, gold, self._play, GoldButton, picture="icon-play")
        yield self.button(
            Control.SHELF, around((x + (296 if state else 206), y), 74), lambda: To.SHELF
        )

    def _seat(self, cat: Cat, settings: Settings) -> None:
        self.context.change(settings)
        self._greet(cat)

    def _greet(self, cat: Cat) -> None:
        if cat not in self.context.settings.asleep:
            self._hops[cat] = 0
            self.context.sounds.play(f"miaow-{cat}")

    def _rename(self, seat: Seat, name: str) -> None:
        self.context.change(seating.with_seat(self.context.settings, replace(seat, name=name)))

    def _play(self) -> Destination:
        return ToPlay(self._library.begin())

    def _continue(self) -> Destination | None:
        game = self._library.running
        return ToPlay(self._library.resume(game)) if game else None


def _stroke(card: FRect) -> Placed:
    return STROKE.standing(card.midtop, card.w)


def _paint_continue(state: GameState, painter: Painter, box: FRect) -> None:
    paint_game_thumbnail(state, painter, around((box.centerx - 56, box.centery), 110, box.h))
    painter.sprite("icon-play", (box.centerx + 52, box.centery), box.h)
