"""The start screen: five cats on their cushions, and one big button."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from minz_game.play.family.dressing_room import DressingRoom
from minz_game.play.family.host import Host
from minz_game.play.family.rooms import Rooms
from minz_game.play.family.saved_games import SavedGames
from minz_game.play.game.history import state_of
from minz_game.play.game.switched_on import switched_on
from minz_game.rules.setup import Cat
from minz_game.rules.state import GameState
from minz_game.ui.board.figures import paint_bowl
from minz_game.ui.board.poses import Pose
from minz_game.ui.board.thumbnail import paint_game_thumbnail, paint_room_thumbnail
from minz_game.ui.kit.common_buttons import (
    sound_button,
)
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, ToPlay
from minz_game.ui.kit.parlour import BELLO, WIDE, paint_parlour, parlour_things
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import GoldButton, PictureCard
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around, columns
from minz_game.ui.paint.painter import Painter
from minz_game.ui.scenery.things import Placed
from minz_game.ui.scenes.start.seat_cards import SeatCards
from minz_game.words.controls import Control
from minz_game.words.narration.line import Line
from minz_game.words.narration.screen_lines import HELLO, HOW_TO_START


class StartScene(Scene):
    stands_alone = True

    def __init__(
        self,
        context: Context,
        host: Host,
        games: SavedGames,
        rooms: Rooms,
        dressing_room: DressingRoom,
    ) -> None:
        super().__init__(context)
        self._host, self._games, self._rooms = host, games, rooms
        self._dressing_room = dressing_room
        self._seats = SeatCards(self, lambda: self._cards)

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
        return self._seats.is_moving

    def update(self, seconds: float) -> None:
        self._seats.update(seconds)

    def escape(self) -> Destination | None:
        return self.gated(lambda: Control.SETTINGS)()

    def widgets(self) -> list[Widget]:
        return [*self._corner_buttons(), *self._seats.widgets(), *self._bottom_row()]

    def things(self) -> list[Placed]:
        area, (x, top) = self.context.area, self._top
        bello = [BELLO.standing((x + 524, top + 718), 128)] if area.w >= WIDE else []
        return [*parlour_things(area, top + 352, 232), *bello, *self._seats.things()]

    def paint_under(self, painter: Painter) -> None:
        area, (x, top) = self.context.area, self._top
        paint_parlour(painter, area, top + 352)
        painter.sprite("carpet", (x, top + 540), 1270)
        painter.sprite("logo", (x, top + 120), 690)
        if area.w >= WIDE:
            paint_bowl(painter, Pose((x - 520, top + 690), 104))
        self._seats.paint_under(painter)
        self.paint_things(painter)

    def paint_over(self, painter: Painter) -> None:
        self._seats.paint_over(painter)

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
        state = state_of(self._games.running) if self._games.running else None
        return state if state and not state.outcome else None

    def _corner_buttons(self) -> list[Widget]:
        left, right = 46, self.context.area.right - 46
        return [
            self.link(Control.TUTORIAL, around((left, 46), 66)),
            self.link(Control.RULES, around((left, 122), 66)),
            self.link(
                Control.WARDROBE,
                around((left, 198), 66),
                picture="parcel" if self._dressing_room.waiting else "",
            ),
            sound_button(self, around((right, 46), 66)),
            self.link(Control.SETTINGS, around((right, 122), 66)),
        ]

    def _bottom_row(self) -> Iterator[Widget]:
        x, top = self._top
        y = top + 658
        box, room = (
            around((x - 316, y), 112, 96),
            partial(paint_room_thumbnail, self._rooms.board),
        )
        yield self.link(Control.ROOMS, box, PictureCard, picture=room)
        box, on = around((x - 206, y), 74), bool(switched_on(self._host.setup()))
        yield self.link(Control.HOUSE_RULES, box, on=on)
        gold, state = around((x, y), 280, 92), self._unfinished
        if state:
            game = partial(_paint_continue, state)
            yield self.button(Control.CONTINUE, gold, self._continue, GoldButton, picture=game)
            yield self.button(Control.PLAY, around((x + 206, y), 74), self._play)
        else:
            yield self.button(Control.PLAY, gold, self._play, GoldButton, picture="icon-play")
        yield self.link(Control.SHELF, around((x + (296 if state else 206), y), 74))

    def _play(self) -> Destination:
        return ToPlay(self._host.begin())

    def _continue(self) -> Destination | None:
        game = self._games.running
        return ToPlay(self._host.resume(game)) if game else None


def _paint_continue(state: GameState, painter: Painter, box: FRect) -> None:
    paint_game_thumbnail(state, painter, around((box.centerx - 56, box.centery), 110, box.h))
    painter.sprite("icon-play", (box.centerx + 52, box.centery), box.h)
