"""The start screen: five cats on their cushions, and one big button."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from minz_game.play import seating
from minz_game.play.library import Library, state_of
from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.figures import FEET, paint_bowl
from minz_game.ui.board.poses import Pose
from minz_game.ui.board.thumbnail import paint_game_thumbnail, paint_room_thumbnail
from minz_game.ui.kit.common_buttons import paint_bolts, player_options, sound_button
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToPlay
from minz_game.ui.kit.page import WIDE, paint_parlour
from minz_game.ui.kit.parlour import BELLO, STROKE, parlour_things
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import GoldButton, PictureCard
from minz_game.ui.kit.widgets.picker import Option, picker
from minz_game.ui.kit.widgets.text_field import TextField
from minz_game.ui.kit.widgets.widget import Part, Widget, WidgetKey
from minz_game.ui.paint.boxes import around, columns
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, TAUPE, colour_of
from minz_game.ui.scenery.things import Placed
from minz_game.ui.table.motion.still import arc
from minz_game.words.controls import Control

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
    def is_moving(self) -> bool:
        return bool(self._hops)

    def update(self, seconds: float) -> None:
        hops = ((cat, part + seconds / HOP_SECONDS) for cat, part in self._hops.items())
        self._hops = {cat: part for cat, part in hops if part < 1}

    def escape(self) -> Destination:
        return To.SETTINGS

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
        mood = "-asleep" if asleep or _stroke(card) in self.stirred else ""
        painter.sprite(f"cat-{cat}{mood}", (x, y - lift), 186, anchor=FEET)
        if asleep:
            painter.sprite("icon-asleep", (x + 70, y - 146), 44)
        painter.card(card, TAUPE if asleep else CREAM)

    def _seat_widgets(self, seat: Seat, card: FRect) -> list[Widget]:
        settings, cat = self.context.settings, seat.cat
        asleep = cat in settings.asleep
        now = None if asleep else seat.played_by
        options = player_options(self, cat, now, partial(self._wake, seat))
        sleep = partial(self.context.change, seating.put_to_sleep(settings, cat))
        may_sleep = seating.may_sleep(settings, cat)
        label = self.say("Not playing") if may_sleep else self.say("At least two cats must play")
        options.append(Option((Part.ASLEEP, cat), "icon-asleep", label, asleep, sleep, may_sleep))
        colour = TAUPE if asleep else colour_of(cat)
        return [
            Widget(
                cat, around((card.centerx, card.top - 138), 150, 148), partial(self._next, seat)
            ),
            TextField(
                (Part.NAME, cat),
                FRect(card.x + 2, card.y + 1, card.w - 4, 53),
                lambda: None,
                seat.name,
                partial(self._rename, seat),
                placeholder=cat.capitalize(),
                sprite=f"badge-{cat}",
                label=self.say("Type your name"),
            ),
            *picker(FRect(card.x + 7, card.y + 54, card.w - 14, 58), options, colour),
        ]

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
            around((x - 386, y), 112, 96),
            partial(paint_room_thumbnail, self._library.board),
        )
        yield self.button(Control.ROOMS, box, lambda: To.ROOMS, PictureCard, picture=room)
        box, on = around((x - 280, y), 74), seating.has_house_rules(settings)
        yield self.button(Control.HOUSE_RULES, box, lambda: To.HOUSE_RULES, on=on)
        on = seating.is_small_childs_game(settings)
        toggle = partial(self.context.change, seating.with_small_childs_game(settings, not on))
        yield self.button(Control.SMALL_CHILD, around((x - 194, y), 74), toggle, on=on)
        yield self.button(Control.PLAY, around((x, y), 280, 92), self._play, GoldButton)
        if state := self._unfinished:
            box, game = around((x + 248, y), 180, 96), partial(_paint_continue, state)
            yield self.button(Control.CONTINUE, box, self._continue, PictureCard, picture=game)
        box = around((x + (390 if state else 194), y), 74)
        yield self.button(Control.SHELF, box, lambda: To.SHELF)

    def _wake(self, seat: Seat, played_by: PlayedBy) -> None:
        self.context.change(seating.woken(self.context.settings, seat, played_by))
        self._greet(seat.cat)

    def _next(self, seat: Seat) -> None:
        self.context.change(seating.next_choice(self.context.settings, seat))
        self._greet(seat.cat)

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
    paint_game_thumbnail(state, painter, FRect(box.topleft, (box.w - 58, box.h)))
    painter.sprite("icon-next", (box.right - 27, box.centery), 50)
