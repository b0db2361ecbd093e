"""The five cats on their cushions, each above a card that says who plays it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from minz_game.play.family import seating
from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.storage.formats.settings import Settings
from minz_game.ui.board.figures import FEET
from minz_game.ui.board.poses import Mood
from minz_game.ui.kit.common_buttons import (
    computer_option,
    icon_of,
    paint_bolts,
    person_option,
)
from minz_game.ui.kit.parlour import STROKE
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import Button
from minz_game.ui.kit.widgets.picker import Option, picker
from minz_game.ui.kit.widgets.text_field import TextField
from minz_game.ui.kit.widgets.widget import Part, Widget
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.easing import arc
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, TAUPE, colour_of
from minz_game.ui.scenery.things import Placed
from minz_game.words.narration.seat_lines import A_BIGGER_PLAYER, A_SMALL_CHILD, ASLEEP, THIS_IS

HOP_SECONDS = 0.35


class SeatCards:
    def __init__(self, scene: Scene, cards: Callable[[], list[FRect]]) -> None:
        self._scene, self._context, self._cards = scene, scene.context, cards
        self._hops: dict[Cat, float] = {}

    @property
    def is_moving(self) -> bool:
        return bool(self._hops)

    def update(self, seconds: float) -> None:
        hops = ((cat, part + seconds / HOP_SECONDS) for cat, part in self._hops.items())
        self._hops = {cat: part for cat, part in hops if part < 1}

    def widgets(self) -> list[Widget]:
        return [each for seat, card in self._with_cards for each in self._seat_widgets(seat, card)]

    def things(self) -> list[Placed]:
        return [_stroke(card) for card in self._cards()]

    def paint_under(self, painter: Painter) -> None:
        for seat, card in self._with_cards:
            self._paint_cat(painter, seat.cat, card)

    def paint_over(self, painter: Painter) -> None:
        settings = self._context.settings
        for seat, card in self._with_cards:
            if seat.cat not in settings.asleep:
                paint_bolts(painter, (card.centerx, card.bottom + 1), seat.played_by)
            if seat.cat not in settings.asleep and seat.is_small_child:
                painter.sprite("icon-small-child", (card.x + 14, card.bottom - 12), 34)

    @property
    def _with_cards(self) -> list[tuple[Seat, FRect]]:
        return list(zip(self._context.settings.seats, self._cards(), strict=True))

    def _paint_cat(self, painter: Painter, cat: Cat, card: FRect) -> None:
        asleep = cat in self._context.settings.asleep
        x, y = card.centerx, card.top - 44
        painter.sprite(f"cushion-{'empty' if asleep else cat}", (x, y - 2), min(196, card.w + 4))
        lift = 0 if self._context.settings.reduced_motion else 26 * arc(self._hops.get(cat, 0))
        mood = Mood.ASLEEP if asleep or _stroke(card) in self._scene.stirred else Mood.PLAIN
        painter.sprite(f"cat-{cat}{mood}", (x, y - lift), 186, anchor=FEET)
        painter.card(card, TAUPE if asleep else CREAM)

    def _seat_widgets(self, seat: Seat, card: FRect) -> list[Widget]:
        settings, cat = self._context.settings, seat.cat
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
                label=self._scene.translate("Type your name"),
            ),
            *picker(row, self._players(seat), TAUPE if asleep else colour_of(cat)),
            self._sleep_button(cat, around((card.right - 30, card.top - 32), 56)),
        ]

    def _players(self, seat: Seat) -> list[Option]:
        """A small child, a bigger player or a computer."""
        settings, cat = self._context.settings, seat.cat
        now = None if cat in settings.asleep else seat.played_by
        is_child = now is not None and seat.is_small_child
        as_child, as_bigger = (
            partial(self._seat, cat, seating.for_person(settings, seat, child))
            for child in (True, False)
        )
        picture = icon_of(seat) if is_child else "icon-small-child"
        bigger = person_option(
            self._scene, seat, now is PlayedBy.PERSON and not is_child, as_bigger
        )
        return [
            Option(
                (Part.CHILD, cat),
                picture,
                self._scene.translate("A small child"),
                is_child,
                as_child,
                line=A_SMALL_CHILD,
            ),
            bigger._replace(label=self._scene.translate("A bigger player"), line=A_BIGGER_PLAYER),
            computer_option(
                self._scene, cat, now, lambda to: self._seat(cat, seating.woken(settings, seat, to))
            ),
        ]

    def _sleep_button(self, cat: Cat, box: FRect) -> Widget:
        settings = self._context.settings
        sleep = partial(self._context.change, seating.put_to_sleep(settings, cat))
        may, on = seating.may_sleep(settings, cat), cat in settings.asleep
        label = (
            self._scene.translate("Not playing")
            if may
            else self._scene.translate("At least two cats must play")
        )
        return Button(
            (Part.ASLEEP, cat), box, sleep, "icon-asleep", on, label=label, enabled=may, line=ASLEEP
        )

    def _seat(self, cat: Cat, settings: Settings) -> None:
        self._context.change(settings)
        self._greet(cat)

    def _greet(self, cat: Cat) -> None:
        if cat not in self._context.settings.asleep:
            self._hops[cat] = 0
            self._context.sounds.play(f"miaow-{cat}")

    def _rename(self, seat: Seat, name: str) -> None:
        self._context.change(seating.with_seat(self._context.settings, replace(seat, name=name)))


def _stroke(card: FRect) -> Placed:
    return STROKE.standing(card.midtop, card.w)
