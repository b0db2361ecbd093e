"""The home screen: who is playing, and what. No click here can do harm."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from minz_game.play.family.dressing_room import DressingRoom
from minz_game.play.family.host import Host
from minz_game.play.family.rooms import Rooms
from minz_game.play.family.seating import awake_seats, race_seats
from minz_game.play.family.teacher import Teacher
from minz_game.play.game.history import state_of
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.ui.kit.common_buttons import sound_button
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, ToPlay
from minz_game.ui.kit.moon import paint_moon
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.boxes import around, columns
from minz_game.ui.paint.painter import Painter
from minz_game.ui.scenery.backdrop import backdrop, top_of
from minz_game.ui.scenery.looks import decor_of
from minz_game.ui.scenes.home.card_pictures import paint_puzzles, paint_race, paint_together
from minz_game.ui.scenes.home.cats import CatRow
from minz_game.ui.scenes.home.game_card import GameCard
from minz_game.words.controls import Control
from minz_game.words.narration.home_lines import PICK_A_GAME, WHICH_ANEW, WHO_PLAYS
from minz_game.words.narration.line import Line
from minz_game.words.narration.screen_lines import HELLO

CARDS = Control.RACE, Control.TOGETHER, Control.PUZZLES
CARD_WIDTH, CARD_HEIGHT, CARD_GAP = 384, 258, 20
ROUND, ROUND_PITCH = 68, 80
RIBBON = "#EE7A57"


class HomeScene(Scene):
    """Starting anew takes two clicks: its button lifts the bookmarks, and a card then starts."""

    stands_alone = True

    def __init__(
        self,
        context: Context,
        host: Host,
        rooms: Rooms,
        dressing_room: DressingRoom,
        teacher: Teacher,
    ) -> None:
        super().__init__(context)
        self._host, self._rooms, self._dressing_room = host, rooms, dressing_room
        self._teacher = teacher
        self._cats = CatRow(context)
        self._is_anew = False

    @property
    def first_focus(self) -> WidgetKey:
        """The card of the unfinished game that was played last.

        With none it is the race, or Together for a small child who is past the first lessons.
        """
        games, is_child = self._unfinished, self.context.people.small_child_is_awake
        new = Control.TOGETHER if is_child and not self._teacher.race_lessons_due else Control.RACE
        return max(games, key=lambda card: games[card].changed, default=new)

    @property
    def greeting(self) -> tuple[Line, ...]:
        return () if self.narrator.has_spoken else (HELLO, WHO_PLAYS)

    @property
    def lines(self) -> tuple[Line, ...]:
        return (WHICH_ANEW if self._is_anew else PICK_A_GAME,)

    @property
    def is_moving(self) -> bool:
        return self._cats.is_moving

    def update(self, seconds: float) -> None:
        self._cats.update(seconds)

    def escape(self) -> Destination | None:
        if self._is_anew:
            self._is_anew = False
            return None
        return self.gated(lambda: Control.DOOR)()

    def widgets(self) -> list[Widget]:
        return [*self._round_buttons(), *self._cats.widgets(), *self._cards()]

    def paint_under(self, painter: Painter) -> None:
        area = self.context.area
        painter.pieces(backdrop(area, painter.scale))
        cat = self.interaction.current(self._cats.widgets(), None)
        self._cats.paint(painter, cat.key if cat else None)
        self._paint_ribbons(painter)
        paint_moon(painter, self.context, self._round_box(-3).center)

    @property
    def _unfinished(self) -> dict[Control, SavedGame]:
        """By card, the unfinished games of the people who are awake."""
        games = {
            Control.RACE: self._host.unfinished(together=False),
            Control.TOGETHER: self._host.unfinished(together=True),
        }
        return {card: game for card, game in games.items() if game}

    @property
    def _card_boxes(self) -> dict[Control, FRect]:
        """The two cards that can have a bookmark move apart, for "anew" to stand between them."""
        area, apart = self.context.area, ROUND * bool(self._unfinished)
        width = min(area.w - 32 - apart, len(CARDS) * (CARD_WIDTH + CARD_GAP) - CARD_GAP)
        row = FRect(area.centerx - (width - apart) / 2, top_of(area) + 442, width, CARD_HEIGHT)
        race, *others = columns(row, len(CARDS), CARD_GAP)
        return dict(zip(CARDS, (race.move(-apart, 0), *others), strict=True))

    @property
    def _anew_box(self) -> FRect:
        race = self._card_boxes[Control.RACE]
        return around((race.right + (CARD_GAP + ROUND) / 2, race.y + 48), ROUND)

    def _paint_ribbons(self, painter: Painter) -> None:
        """Ties "anew" to each card whose game it would start again, in the bookmark's colour."""
        x, y = self._anew_box.center
        for card in self._unfinished:
            left = x - ROUND if card is Control.RACE else x
            painter.card(FRect(left, y - 20, ROUND, 40), RIBBON, 0)

    def _round_box(self, place: int) -> FRect:
        """Places count from 0 at the left edge, and from -1 at the right one."""
        x = 50 + place * ROUND_PITCH
        return around((x if place >= 0 else self.context.area.w - 20 + x, 50), ROUND)

    def _round_buttons(self) -> Iterator[Widget]:
        room = f"{decor_of(self._rooms.board.look).prefix}armchair"
        yield self.link(Control.ROOMS, self._round_box(0), picture=room)
        parcel = "parcel" if self._dressing_room.waiting else ""
        yield self.link(Control.WARDROBE, self._round_box(1), picture=parcel)
        yield sound_button(self, self._round_box(-2))
        yield self.link(Control.DOOR, self._round_box(-1))

    def _cards(self) -> Iterator[Widget]:
        people = self.context.people
        looks = {
            Control.RACE: ("#FFDDA8", paint_race, race_seats(people)),
            Control.TOGETHER: ("#BFE3D4", paint_together, awake_seats(people)),
            Control.PUZZLES: (
                "#D5D3F4",
                paint_puzzles,
                [each.seat for each in people.awake_people],
            ),
        }
        for card, box in self._card_boxes.items():
            sky, paint, seats = looks[card]
            game = self._unfinished.get(card)
            carried = None if self._is_anew else game
            cats = [seat.cat for seat in (carried.setup.seats if carried else seats)]
            yield GameCard(
                card,
                box,
                partial(self._play, card),
                partial(paint, cats),
                sky=sky,
                unfinished=state_of(carried) if carried else None,
                badge="icon-new-game" if game and not carried else "",
                label=self.translate(card.label),
                line=Control.CONTINUE.line if carried else card.line,
            )
            if card is Control.RACE and self._unfinished:
                yield self.button(Control.ANEW, self._anew_box, self._switch_anew, on=self._is_anew)

    def _switch_anew(self) -> None:
        self._is_anew = not self._is_anew

    def _play(self, card: Control) -> Destination:
        is_anew, self._is_anew = self._is_anew, False
        carries_on = card in self._unfinished and not is_anew
        session = self._host.carry_on(together=card is Control.TOGETHER) if carries_on else None
        return ToPlay(session) if session else card
