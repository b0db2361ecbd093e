"""The five cats on their cushions, each above a card that says who plays it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from minz_game.play.family import seating
from minz_game.rules.setup import Cat, Seat
from minz_game.ui.board.figures import FEET
from minz_game.ui.board.poses import Mood
from minz_game.ui.kit.common_buttons import (
    icon_of,
)
from minz_game.ui.kit.parlour import STROKE
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.widget import Widget
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.easing import arc
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, TAUPE
from minz_game.ui.scenery.things import Placed
from minz_game.words.catalogue import name_of
from minz_game.words.narration.seat_lines import THIS_IS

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
        for seat, card in self._with_cards:
            painter.sprite(icon_of(seat), (card.centerx, card.y + 80), 56)
            name = painter.shortened(name_of(seat), 24, card.w - 12)
            painter.text(name, FRect(card.x, card.y, card.w, 53), 24)
            if seat.is_small_child:
                painter.sprite("icon-small-child", (card.x + 14, card.bottom - 12), 34)

    @property
    def _with_cards(self) -> list[tuple[Seat, FRect]]:
        return list(zip(map(self._context.people.seat_of, Cat), self._cards(), strict=True))

    def _paint_cat(self, painter: Painter, cat: Cat, card: FRect) -> None:
        asleep = cat not in self._context.people.awake
        x, y = card.centerx, card.top - 44
        painter.sprite(f"cushion-{'empty' if asleep else cat}", (x, y - 2), min(196, card.w + 4))
        lift = 0 if self._context.settings.reduced_motion else 26 * arc(self._hops.get(cat, 0))
        mood = Mood.ASLEEP if asleep or _stroke(card) in self._scene.stirred else Mood.PLAIN
        painter.sprite(f"cat-{cat}{mood}", (x, y - lift), 186, anchor=FEET)
        painter.card(card, TAUPE if asleep else CREAM)

    def _seat_widgets(self, seat: Seat, card: FRect) -> list[Widget]:
        body = around((card.centerx, card.top - 138), 150, 148)
        return [Widget(seat.cat, body, partial(self._toggle, seat.cat), line=THIS_IS.of(seat.cat))]

    def _toggle(self, cat: Cat) -> None:
        self._context.change_people(seating.toggled(self._context.people, cat))
        if cat in self._context.people.awake:
            self._hops[cat] = 0
            self._context.sounds.play(f"miaow-{cat}")


def _stroke(card: FRect) -> Placed:
    return STROKE.standing(card.midtop, card.w)
