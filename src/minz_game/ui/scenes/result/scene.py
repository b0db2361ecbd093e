"""The fish are counted, then the winners celebrate, and every person gets a parcel."""

from dataclasses import replace
from functools import partial

from minz_game.play.family.dressing_room import DressingRoom
from minz_game.play.game.session import Session
from minz_game.rules.setup import Cat
from minz_game.storage.formats.wardrobe import Parcel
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
from minz_game.ui.kit.parlour import paint_parlour, parlour_things
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import BareButton, Button, GoldButton
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.scenery.things import Placed
from minz_game.ui.scenes.result.counting import Counting
from minz_game.ui.scenes.result.podium import parcel_box
from minz_game.ui.scenes.result.stage import CROWD, Stage
from minz_game.words.controls import Control
from minz_game.words.narration.bedtime_lines import PRESS_THE_MOON
from minz_game.words.narration.line import Line
from minz_game.words.narration.present_lines import PLAY_AGAIN, PRESS_THE_PARCEL
from minz_game.words.narration.result_lines import crowning, present_for

# Whoever was clicking to hurry the last move should still get to see who won.
DEAF_SECONDS = 0.8
FLOOR = 318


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
        self._stage = Stage(context, self._state, self._counting, dressing_room)
        self._deaf_for = DEAF_SECONDS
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
        return self._state.setup.has_small_child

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
        return self._counting.now is not None or self._stage.is_moving

    def update(self, seconds: float) -> None:
        self._deaf_for = max(0, self._deaf_for - seconds)
        if not self._counting.now:
            self._stage.update(seconds)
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
        x, y = self.context.area.centerx, self._stage.top + 654
        if self._counting.now:
            # Not where "again" will be, so that one click too many starts no game.
            skip = self.button(Control.SKIP_COUNTING, around((x + 196, y), 62), self._skip)
            return [skip] if self._was_last_game else [*self._ways_out(x, y), skip]
        places = dict(zip(self._stage.cats, self._stage.places, strict=False))
        parcels = [
            self.button(
                Control.UNWRAP,
                parcel_box(places[cat], has_cushion=bool(self._state.winners)),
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
            # Skipping the count leaves the pointer here, and a name would cover the fish.
            replace(self.link(Control.WARDROBE, around((x + 206, y), 80)), label=""),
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
        # Sleepers lie low, however many they are.
        has_room = len(self._stage.places) < CROWD or not self._state.winners
        return parlour_things(self.context.area, self._stage.top + FLOOR) if has_room else []

    def paint_under(self, painter: Painter) -> None:
        paint_parlour(painter, self.context.area, self._stage.top + FLOOR)
        self.paint_things(painter)
        self._stage.paint(painter)

    @property
    def _was_last_game(self) -> bool:
        return self.context.bedtime.is_asleep

    @property
    def _parcels(self) -> dict[Cat, Parcel]:
        """One for each cat at a time. A parcel that was left wrapped earlier comes up too."""
        return self._dressing_room.parcels_at(self._state.setup)

    def _skip(self) -> None:
        self._counting.skip()
        self._crown()

    def _crown(self) -> None:
        self._deaf_for = DEAF_SECONDS
        self.attention.reset()
        self._sound_the_result()
        self.narrator.say(*crowning(self._state))

    def _sound_the_result(self) -> None:
        self.context.sounds.play("fanfare" if self._state.winners else "snore")

    def _again(self) -> Destination:
        return ToNewGame(self.session.setup_for_another_game)

    def _undo(self) -> Destination | None:
        return take_back(self.context.words, self.session, then=lambda: ToPlay(self.session))
