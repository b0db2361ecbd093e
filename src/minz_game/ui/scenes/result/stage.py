"""The picture of the end: the count, then the party or the nap, over the cards of fish."""

import random
from math import sin

from pygame import FRect

from minz_game.play.family.dressing_room import DressingRoom
from minz_game.rules.setup import Cat
from minz_game.rules.state import GameState
from minz_game.ui.board.figures import FEET
from minz_game.ui.board.poses import Mood
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.parlour import WIDE
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.easing import arc
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM
from minz_game.ui.scenes.result.counting import Counting
from minz_game.ui.scenes.result.huddle import paint_huddle
from minz_game.ui.scenes.result.podium import (
    CARD_HEIGHT,
    Portrayal,
    paint_cat_on_cushion,
    paint_name,
    paint_names,
    paint_pile,
    places_in,
)
from minz_game.ui.table.cards import winners_names
from minz_game.words.cheers import headline

PARTY_SECONDS = 6.0
HOP_SECONDS = 0.6
TO_BELLO_SECONDS = 1.2
CONFETTI = 36
# So many animals fill the picture by themselves.
CROWD = 4


class Stage:
    """Paints everything between the parlour and the buttons."""

    def __init__(
        self, context: Context, end: GameState, counting: Counting, dressing_room: DressingRoom
    ) -> None:
        self._context, self._state = context, end
        self._counting, self._dressing_room = counting, dressing_room
        self._party = 0.0
        """The seconds since the crowning."""
        scatter = random.Random(0)
        self._confetti = [(scatter.random(), scatter.random()) for _ in range(CONFETTI)]

    @property
    def is_moving(self) -> bool:
        return self._is_partying or (self._has_bello_won and self._arrived < 1)

    def update(self, seconds: float) -> None:
        """Lets time pass after the crowning."""
        self._party = min(self._party + seconds, PARTY_SECONDS)

    def paint(self, painter: Painter) -> None:
        area, top = self._context.area, self.top
        painter.sprite("carpet", (area.centerx, top + 526), 1270, stretch=(1, 1.2))
        painter.tiled(("bunting",), FRect(0, 0, area.w, 1), 260)
        if count := self._counting.now:
            self._counting.paint(painter, count, (area.centerx, top + 140))
        else:
            # Behind the names and the counts, so that they can always be read.
            self._paint_confetti(painter)
            self._paint_cheer(painter)
        self._paint_animals(painter)
        self._paint_cards(painter)

    @property
    def top(self) -> float:
        return self._context.area.centery - 360

    @property
    def cats(self) -> list[Cat]:
        return [seat.cat for seat in self._state.setup.seats]

    @property
    def places(self) -> list[FRect]:
        area = self._context.area
        row = around((area.centerx, self.top + 534), area.w - 24, CARD_HEIGHT)
        return places_in(row, len(self.cats), has_bello=bool(self._state.setup.together))

    @property
    def _is_partying(self) -> bool:
        is_time = 0 < self._party < PARTY_SECONDS and bool(self._state.winners)
        return is_time and not self._context.settings.reduced_motion

    @property
    def _has_bello_won(self) -> bool:
        return not self._counting.now and not self._state.winners

    @property
    def _arrived(self) -> float:
        """How much of the way to the sleeping Bello the cats have come."""
        is_calm = self._context.settings.reduced_motion
        return 1 if is_calm else min(self._party / TO_BELLO_SECONDS, 1)

    def _paint_animals(self, painter: Painter) -> None:
        area, top, places = self._context.area, self.top, self.places
        if self._has_bello_won:
            cushions = [(place.centerx, place.top - 44) for place in places[:-1]]
            paint_huddle(painter, (area.centerx, top + 440), self.cats, cushions, self._arrived)
            return
        for player, seat in enumerate(self._state.setup.seats):
            paint_cat_on_cushion(painter, places[player], seat, self._portrayal(player))
        mood = Mood.WAGGING if self._is_partying and int(self._party * 5) % 2 else Mood.PLAIN
        if self._state.setup.together:
            x, y = places[-1].centerx, places[-1].top - 36
            painter.sprite("rug", (x, y), min(196, places[-1].w + 4), stretch=(1, 0.34))
            painter.sprite(f"dog{mood}", (x, y), min(places[-1].w, 180), anchor=FEET)
        elif area.w >= WIDE or len(places) < CROWD:
            painter.sprite(f"dog{mood}", (area.centerx + 408, top + 708), 128, anchor=FEET)

    def _paint_cards(self, painter: Painter) -> None:
        """Paints a card for each pile of fish, under those who ate them."""
        count, places, state = self._counting.now, self.places, self._state
        for index, pile in enumerate(self._counting.piles):
            first, *others = [places[player] for player in pile.players] or [places[-1]]
            fish: int | None = pile.fish
            if count and index >= count.pile:
                fish = count.number if index == count.pile else None
            has_won = pile.players[0] in state.winners if pile.players else not state.winners
            paint_pile(painter, first.unionall(others), fish, has_won and not count)
        on_cards = self._dressing_room.parcels_at(state.setup) if self._has_bello_won else {}
        for seat, place in zip(state.setup.seats, places, strict=False):
            paint_names(painter, place, seat, beside_parcel=seat.cat in on_cards)
        if state.setup.together:
            paint_name(painter, places[-1], "Bello")

    def _portrayal(self, player: int) -> Portrayal:
        if count := self._counting.now:
            so_far = [pile.players for pile in self._counting.piles[: count.pile + 1]]
            return Portrayal(any(player in each for each in so_far), is_lit=player in so_far[-1])
        has_won = player in self._state.winners
        is_dressed = self.cats[player] in self._dressing_room.outfits
        lift = 22 * arc(self._party / HOP_SECONDS % 1) if has_won and self._is_partying else 0
        return Portrayal(True, has_won, has_won, is_dressed, lift)

    def _paint_cheer(self, painter: Painter) -> None:
        cheer = headline(self._state, self._context.words, winners_names(painter, self._state))
        at = self._context.area.centerx, self.top + 104
        plate = around(at, min(painter.text_width(cheer, 44) + 100, 760), 78)
        painter.card(plate, CREAM, 39, 3)
        painter.text(cheer, plate.inflate(-50, -6), 44)

    def _paint_confetti(self, painter: Painter) -> None:
        area = self._context.area
        for index, (across, delay) in enumerate(self._confetti if self._is_partying else ()):
            fallen = (self._party - delay * 3) / (PARTY_SECONDS - 3)
            at = across * area.w + 24 * sin(fallen * 9 + index), fallen * (area.h + 40) - 20
            if 0 < fallen < 1:
                painter.sprite(f"confetti-{index % 5 + 1}", at, 26, angle=30 * int(fallen * 24))
