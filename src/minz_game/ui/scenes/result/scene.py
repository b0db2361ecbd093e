"""The fish are counted, then the winners celebrate, and every person gets a parcel."""

import random
from dataclasses import replace
from functools import partial
from math import sin

from pygame import FRect

from minz_game.play.family.dressing_room import DressingRoom
from minz_game.play.game.session import Session
from minz_game.rules.setup import Cat
from minz_game.storage.formats.wardrobe import Parcel
from minz_game.ui.board.figures import FEET
from minz_game.ui.board.poses import Mood
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import (
    Destination,
    Reaction,
    To,
    ToNewGame,
    ToPlay,
    ToReview,
    ToUnwrap,
)
from minz_game.ui.kit.inputs import Input, Key, Press
from minz_game.ui.kit.messages import take_back
from minz_game.ui.kit.parlour import WIDE, paint_parlour, parlour_things
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import BareButton, Button, GoldButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.easing import arc
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import CREAM
from minz_game.ui.scenery.things import Placed
from minz_game.ui.scenes.result.counting import Counting
from minz_game.ui.scenes.result.huddle import paint_huddle
from minz_game.ui.scenes.result.podium import (
    CARD_HEIGHT,
    Portrayal,
    paint_cat_on_cushion,
    paint_name,
    paint_names,
    paint_pile,
    parcel_box,
    places_in,
)
from minz_game.words.cheers import headline
from minz_game.words.controls import Control
from minz_game.words.narration.bedtime_lines import PRESS_THE_MOON
from minz_game.words.narration.line import Line
from minz_game.words.narration.present_lines import PLAY_AGAIN, PRESS_THE_PARCEL
from minz_game.words.narration.result_lines import crowning, present_for

PARTY_SECONDS = 6.0
HOP_SECONDS = 0.6
TO_BELLO_SECONDS = 1.2
# Whoever was clicking to hurry the last move should still get to see who won.
DEAF_SECONDS = 0.8
CONFETTI = 36
# So many cats fill the picture by themselves.
CROWD = 4


class ResultScene(Scene):
    """The end of a race or of a game of Together."""

    stands_alone = True

    def __init__(
        self,
        context: Context,
        session: Session,
        dressing_room: DressingRoom,
    ) -> None:
        super().__init__(context)
        self.session = session
        self._dressing_room = dressing_room
        self._state = session.state
        self._counting = Counting(context, self._state)
        self._deaf_for = DEAF_SECONDS
        self._party = 0.0
        """The seconds since the crowning."""
        scatter = random.Random(0)
        self._confetti = [(scatter.random(), scatter.random()) for _ in range(CONFETTI)]
        if not self._counting.now:
            self._sound_the_result()

    @property
    def first_focus(self) -> WidgetKey | None:
        if self._counting.now:
            return Control.SKIP_COUNTING
        onward = Control.SAY_GOODBYE if self._was_last_game else Control.AGAIN
        return next(((Control.UNWRAP, cat) for cat in self._parcels), onward)

    @property
    def paw_key(self) -> WidgetKey | None:
        return None if self._counting.now else self.first_focus

    @property
    def is_narrated(self) -> bool:
        return any(seat.is_small_child for seat in self._state.setup.seats)

    @property
    def greeting(self) -> tuple[Line, ...]:
        return () if self._counting.now else crowning(self._state)

    @property
    def lines(self) -> tuple[Line, ...]:
        if self._counting.now:
            return ()
        onward = PRESS_THE_MOON if self._was_last_game else PLAY_AGAIN
        return (next((present_for(cat, self._state.setup) for cat in self._parcels), onward),)

    @property
    def reminders(self) -> tuple[Line, ...]:
        return (PRESS_THE_PARCEL,) if self.lines and self._parcels else self.lines

    @property
    def is_moving(self) -> bool:
        is_on_the_way = self._has_bello_won and self._arrived < 1
        return self._counting.now is not None or self._is_partying or is_on_the_way

    def update(self, seconds: float) -> None:
        self._deaf_for = max(0, self._deaf_for - seconds)
        if not self._counting.now:
            self._party = min(self._party + seconds, PARTY_SECONDS)
            return
        self._counting.update(seconds)
        if not self._counting.now:
            self._crown()

    def handle(self, event: Input) -> Destination | None:
        if self._deaf_for and isinstance(event, Press | Key):
            return None
        if isinstance(event, Key) and event.is_undo and self.session.can_undo:
            return None if self._was_last_game else self._undo()
        return super().handle(event)

    def escape(self) -> Destination:
        return To.HOME

    def widgets(self) -> list[Widget]:
        x, y = self.context.area.centerx, self._top + 654
        if self._counting.now:
            # Not where "again" will be, so that one click too many starts no game.
            skip = self.button(Control.SKIP_COUNTING, around((x + 196, y), 62), self._skip)
            return [skip] if self._was_last_game else [*self._ways_out(x, y), skip]
        places = dict(zip(self._cats, self._places, strict=False))
        parcels = [
            self.button(
                Control.UNWRAP,
                parcel_box(places[cat]),
                partial(ToUnwrap, parcel),
                BareButton,
                which=cat,
            )
            for cat, parcel in self._parcels.items()
        ]
        if self._was_last_game:
            kind = Button if parcels else GoldButton
            return [*parcels, self._large_button(Control.SAY_GOODBYE, (x, y), self.escape, kind)]
        # The loudest thing on the screen is what to press next. After a loss, it is another try.
        kind = Button if parcels and self._state.winners else GoldButton
        game = self.session.game
        return [
            *parcels,
            *self._ways_out(x, y),
            self._large_button(Control.AGAIN, (x, y), self._again, kind),
            self.link(Control.WARDROBE, around((x + 206, y), 80)),
            self.button(Control.REVIEW, around((x + 300, y), 62), lambda: ToReview(game)),
        ]

    def _ways_out(self, x: float, y: float) -> list[Widget]:
        session, box = self.session, around((x - 300, y), 62)
        undo = self.button(Control.UNDO, box, self._undo, enabled=session.can_undo)
        undo.is_locked = session.game.finished_early and self.context.is_gate_shut
        return [undo, self.button(Control.HOME, around((x - 206, y), 80), self.escape)]

    def _large_button(
        self, control: Control, at: Point, react: Reaction, kind: type[Button]
    ) -> Widget:
        """It has the first focus, so its name would lie over the counts all the time."""
        return replace(self.button(control, around(at, 280, 92), react, kind), label="")

    def things(self) -> list[Placed]:
        area = self.context.area
        has_room = area.w >= WIDE and len(self._places) < CROWD
        return parlour_things(area, self._top + 352, window_height=150) if has_room else []

    def paint_under(self, painter: Painter) -> None:
        area, top = self.context.area, self._top
        paint_parlour(painter, area, top + 352)
        self.paint_things(painter)
        painter.sprite("carpet", (area.centerx, top + 540), 1270)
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
    def _was_last_game(self) -> bool:
        return self.context.bedtime.is_asleep

    @property
    def _top(self) -> float:
        return self.context.area.centery - 360

    @property
    def _cats(self) -> list[Cat]:
        return [seat.cat for seat in self._state.setup.seats]

    @property
    def _places(self) -> list[FRect]:
        area = self.context.area
        row = around((area.centerx, self._top + 534), area.w - 24, CARD_HEIGHT)
        return places_in(row, len(self._cats), has_bello=bool(self._state.setup.together))

    @property
    def _parcels(self) -> dict[Cat, Parcel]:
        """One for each cat at a time. A parcel that was left wrapped earlier comes up too."""
        return self._dressing_room.parcels_at(self._state.setup)

    @property
    def _is_partying(self) -> bool:
        is_time = 0 < self._party < PARTY_SECONDS and bool(self._state.winners)
        return is_time and not self.context.settings.reduced_motion

    @property
    def _has_bello_won(self) -> bool:
        return not self._counting.now and not self._state.winners

    @property
    def _arrived(self) -> float:
        """How much of the way to the sleeping Bello the cats have come."""
        is_calm = self.context.settings.reduced_motion
        return 1 if is_calm else min(self._party / TO_BELLO_SECONDS, 1)

    def _paint_animals(self, painter: Painter) -> None:
        area, top, places = self.context.area, self._top, self._places
        if self._has_bello_won:
            cushions = [(place.centerx, place.top - 44) for place in places[:-1]]
            paint_huddle(painter, (area.centerx, top + 400), self._cats, cushions, self._arrived)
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
        count, places, state = self._counting.now, self._places, self._state
        for index, pile in enumerate(self._counting.piles):
            first, *others = [places[player] for player in pile.players] or [places[-1]]
            fish: int | None = pile.fish
            if count and index >= count.pile:
                fish = count.number if index == count.pile else None
            has_won = pile.players[0] in state.winners if pile.players else not state.winners
            paint_pile(painter, first.unionall(others), fish, has_won and not count)
        for seat, place in zip(state.setup.seats, places, strict=False):
            paint_names(painter, place, seat)
        if state.setup.together:
            paint_name(painter, places[-1], "Bello")

    def _portrayal(self, player: int) -> Portrayal:
        if count := self._counting.now:
            so_far = [pile.players for pile in self._counting.piles[: count.pile + 1]]
            return Portrayal(any(player in each for each in so_far), is_lit=player in so_far[-1])
        has_won = player in self._state.winners
        is_dressed = self._cats[player] in self._dressing_room.outfits
        lift = 22 * arc(self._party / HOP_SECONDS % 1) if has_won and self._is_partying else 0
        return Portrayal(True, has_won, has_won, is_dressed, lift)

    def _paint_cheer(self, painter: Painter) -> None:
        # Long names are cut, so that five of them fit.
        shorten = partial(painter.shortened, size=22, width=170)
        cheer = headline(self._state, self.context.words, shorten)
        at = self.context.area.centerx, self._top + 104
        plate = around(at, min(painter.text_width(cheer, 44) + 100, 760), 78)
        painter.card(plate, CREAM, 39, 3)
        painter.text(cheer, plate.inflate(-50, -6), 44)

    def _paint_confetti(self, painter: Painter) -> None:
        area = self.context.area
        for index, (across, delay) in enumerate(self._confetti if self._is_partying else ()):
            fallen = (self._party - delay * 3) / (PARTY_SECONDS - 3)
            at = across * area.w + 24 * sin(fallen * 9 + index), fallen * (area.h + 40) - 20
            if 0 < fallen < 1:
                painter.sprite(f"confetti-{index % 5 + 1}", at, 26, angle=30 * int(fallen * 24))

    def _skip(self) -> None:
        self._counting.skip()
        self._crown()

    def _crown(self) -> None:
        self._deaf_for = DEAF_SECONDS
        self.attention.reset()
        self._sound_the_result()
        self.narrator.say(*crowning(self._state))

    def _sound_the_result(self) -> None:
        self.context.sounds.play("fanfare" if self._state.winners else "purr")

    def _again(self) -> Destination:
        return ToNewGame(self.session.setup_for_another_game)

    def _undo(self) -> Destination | None:
        return take_back(self.context.words, self.session, then=lambda: ToPlay(self.session))
