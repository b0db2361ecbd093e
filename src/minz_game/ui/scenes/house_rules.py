"""One illustrated page for all the house rules, the helper and real dice."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from minz_game.play.seating import with_seat
from minz_game.rules.limits import MAX_HEAD_START
from minz_game.rules.setup import Cat, Seat
from minz_game.storage.settings import Settings
from minz_game.ui.kit.page import Page
from minz_game.ui.kit.widgets.button import CardButton, Picture
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import SAND

CATS_WIDTH = 470


class Switch(NamedTuple):
    key: str
    picture: Picture
    on: bool
    then: Settings
    """The settings after a click."""
    label: str = ""


class HouseRulesScene(Page):
    picture = "icon-house-rules"

    @property
    def heading(self) -> str:
        return self.say("House rules")

    def widgets(self) -> list[Widget]:
        top = FRect(self.body.topleft, (self.body.w, 128))
        placed = list(zip(self._table_switches(), boxes.columns(top, 3, 12), strict=True))
        by_seat = [self._seat_switches(seat) for seat in self.context.settings.seats]
        for row, switches in zip(self._rows[1:], zip(*by_seat, strict=True), strict=True):
            placed += zip(switches, _cat_columns(row), strict=True)
        remember = self.context.remember
        return [
            self.back_button(),
            *(
                CardButton(key, box, partial(remember, then), picture, on, label=label)
                for (key, picture, on, then, label), box in placed
            ),
        ]

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        head, *rows = self._rows
        painter.card(head.union(rows[-1]).inflate(20, 20))
        painter.text(
            self.say("For each cat"), FRect(head.x + 16, head.y, 380, head.h), 32, align="left"
        )
        for cat, box in zip(Cat, _cat_columns(head), strict=True):
            mood = "-asleep" if cat in self.context.settings.asleep else ""
            painter.sprite(f"cat-{cat}{mood}", box.center, 94)
        rules = (
            ("icon-stop-early", self.say("May stop early beside the bowl, and eat")),
            ("icon-head-start", self.say("A head start of up to three fish")),
            (
                "icon-helper",
                self.say(
                    "A helper moves Bello when he can catch nobody, and sends caught cats home"
                ),
            ),
        )
        for (icon, words), row in zip(rules, rows, strict=True):
            painter.card(row, SAND, 14, 0)
            painter.sprite(icon, (row.x + 50, row.centery), 76)
            painter.text(
                words, FRect(row.x + 100, row.y, row.w - CATS_WIDTH - 116, row.h), 24, align="left"
            )

    @property
    def _rows(self) -> list[FRect]:
        body = self.body
        return boxes.rows(FRect(body.x + 10, body.y + 156, body.w - 20, body.h - 168), 4, 6)

    def _table_switches(self) -> list[Switch]:
        settings, say = self.context.settings, self.say
        rules = settings.house_rules
        short = replace(settings, house_rules=replace(rules, short_game=not rules.short_game))
        dog = replace(
            settings, house_rules=replace(rules, dog_always_moves=not rules.dog_always_moves)
        )
        real = replace(settings, real_dice=not settings.real_dice)
        return [
            Switch(
                "short game",
                "icon-short-game",
                rules.short_game,
                short,
                say("The short game: half the food"),
            ),
            Switch(
                "dog always",
                "icon-dog-always",
                rules.dog_always_moves,
                dog,
                say("Bello moves even if the cat is shut in"),
            ),
            Switch(
                "real dice",
                "icon-real-dice",
                settings.real_dice,
                real,
                say("Real dice: roll your own"),
            ),
        ]

    def _seat_switches(self, seat: Seat) -> list[Switch]:
        change = partial(with_seat, self.context.settings)
        early = change(replace(seat, stops_early=not seat.stops_early))
        ahead = change(replace(seat, head_start=(seat.head_start + 1) % (MAX_HEAD_START + 1)))
        helped = change(replace(seat, helper=not seat.helper))
        return [
            Switch(
                f"{seat.cat} early",
                partial(_paint_switch, "icon-stop-early", seat.stops_early),
                seat.stops_early,
                early,
            ),
            Switch(
                f"{seat.cat} ahead",
                partial(_paint_head_start, seat.head_start),
                seat.head_start > 0,
                ahead,
            ),
            Switch(
                f"{seat.cat} helper",
                partial(_paint_switch, "icon-helper", seat.helper),
                seat.helper,
                helped,
            ),
        ]


def _cat_columns(row: FRect) -> list[FRect]:
    return boxes.columns(
        boxes.around((row.right - CATS_WIDTH / 2 - 10, row.centery - 2), CATS_WIDTH, 82),
        len(Cat),
        12,
    )


def _paint_switch(icon: str, on: bool, painter: Painter, box: FRect) -> None:
    painter.sprite(icon, box.center, box.h * 0.9, alpha=1 if on else 0.3)


def _paint_head_start(fish: int, painter: Painter, box: FRect) -> None:
    for index, place in enumerate(boxes.columns(box, MAX_HEAD_START)):
        painter.sprite("fish" if index < fish else "fish-eaten", place.center, 44, angle=-90)
