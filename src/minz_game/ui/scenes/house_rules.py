"""One illustrated page for all the house rules, the helper and real dice."""

from functools import partial
from math import ceil

from pygame import FRect

from minz_game.play.family.aids import seat_switches, switched, table_rules, with_next_aid
from minz_game.play.family.seating import awake_seats
from minz_game.play.game.switched_on import REAL_DICE
from minz_game.rules.house_rules import HouseRule, HouseRules, rules_of
from minz_game.rules.setup import Seat
from minz_game.ui.kit.common_buttons import icon_of
from minz_game.ui.kit.page import Page
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import SAND
from minz_game.words.catalogue import name_of
from minz_game.words.controls import Control
from minz_game.words.house_rules import picture_and_words

CATS_WIDTH = 470
ACROSS = 3


class HouseRulesScene(Page):
    title = Control.HOUSE_RULES

    def widgets(self) -> list[Widget]:
        settings, table = (
            self.context.settings,
            table_rules(self.context.settings, self.context.people),
        )
        values = {rule: rule.value_in(table) for rule in rules_of(table)}
        values[REAL_DICE] = settings.real_dice
        cells = boxes.grid(self._top, ACROSS, self._lines, 12)
        widgets = [self.back_button(), *map(self._table_switch, values, values.values(), cells)]
        for rule, row in zip(seat_switches(), self._rows[1:], strict=True):
            widgets += map(partial(self._seat_switch, rule), self._seats, self._columns(row))
        return widgets

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        head, *rows = self._rows
        painter.card(head.union(rows[-1]).inflate(20, 20))
        title = FRect(head.x + 16, head.y, 380, head.h)
        painter.text(self.translate("For each cat"), title, 32, align="left")
        for seat, box in zip(self._seats, self._columns(head), strict=True):
            painter.sprite(f"face-{seat.cat}", (box.centerx - 16, box.centery - 14), 58)
            painter.sprite(icon_of(seat), (box.centerx + 26, box.centery - 6), 36)
            name = painter.shortened(name_of(seat), 22, box.w + 8)
            painter.label(name, (box.centerx, box.centery + 30), 22)
        for (icon, words), row in zip(map(picture_and_words, seat_switches()), rows, strict=True):
            painter.card(row, SAND, 14, 0)
            painter.sprite(icon, (row.x + 50, row.centery), 76)
            beside = FRect(row.x + 100, row.y, row.w - CATS_WIDTH - 116, row.h)
            painter.text(self.translate(words), beside, 24, align="left")

    @property
    def _lines(self) -> int:
        return ceil((len(rules_of(HouseRules)) + 1) / ACROSS)

    @property
    def _top(self) -> FRect:
        return FRect(self.body.topleft, (self.body.w, 60 + 68 * self._lines))

    @property
    def _rows(self) -> list[FRect]:
        body, top = self.body, self._top.bottom + 28
        table = FRect(body.x + 10, top, body.w - 20, body.bottom - 12 - top)
        return boxes.rows(table, 1 + len(seat_switches()), 6)

    @property
    def _seats(self) -> list[Seat]:
        return list(awake_seats(self.context.people))

    def _columns(self, row: FRect) -> list[FRect]:
        middle = row.right - CATS_WIDTH / 2 - 10, row.centery - 2
        cats = boxes.around(middle, CATS_WIDTH, min(82, row.h - 12))
        return boxes.columns(cats, len(self._seats), 12)

    def _table_switch(self, rule: HouseRule, value: int, box: FRect) -> Widget:
        icon, words = picture_and_words(rule)
        react = partial(
            self.context.change, switched(self.context.settings, self.context.people, rule)
        )
        return CardButton(rule, box, react, icon, bool(value), label=self.translate(words))

    def _seat_switch(self, rule: HouseRule, seat: Seat, box: FRect) -> Widget:
        react = partial(
            self.context.change_people, with_next_aid(self.context.people, seat.cat, rule)
        )
        value = rule.value_in(seat)
        return CardButton((rule, seat.cat), box, react, partial(_paint, rule, value), bool(value))


def _paint(rule: HouseRule, value: int, painter: Painter, box: FRect) -> None:
    """A rule that is a number counts fish."""
    if len(rule.values) > 2:
        row = boxes.around(box.center, min(box.w, 100))
        for index, place in enumerate(boxes.columns(row, max(rule.values))):
            painter.sprite("fish" if index < value else "fish-eaten", place.center, 44, angle=-90)
    else:
        painter.sprite(picture_and_words(rule)[0], box.center, box.h * 0.9, alpha=value or 0.3)
