"""The saved games, by picture, players and date."""

from functools import partial
from pathlib import Path

from pygame import FRect

from minz_game.play.library import Library, state_of
from minz_game.storage.problems import FileError
from minz_game.storage.saved_game import SavedGame
from minz_game.storage.snapshot import Snapshot
from minz_game.ui.board.thumbnail import paint_game_thumbnail
from minz_game.ui.kit.book import Gallery, corner_box
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, ToMessage, ToPlay, ToReview
from minz_game.ui.kit.messages import trouble
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Part, Widget
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.words.catalogue import date_of, name_of
from minz_game.words.controls import Control


class ShelfScene(Gallery):
    title = Control.SHELF

    def __init__(self, context: Context, library: Library) -> None:
        super().__init__(context)
        self._library = library
        self._paths: list[Path] | None = None
        self._read: dict[Path, Snapshot] = {}

    @property
    def count(self) -> int:
        return len(self._paths or ())

    @property
    def is_moving(self) -> bool:
        return self._paths is None or self._unread is not None

    def update(self, seconds: float) -> None:
        """Reads only the page that is shown, and one game a frame."""
        if self._paths is None and not self._library.busy:
            self._paths = self._library.shelf.paths()
        elif path := self._unread:
            self._read[path] = self._library.read(path)

    def item_widgets(self, index: int, box: FRect) -> list[Widget]:
        assert self._paths is not None
        path = self._paths[index]
        key, file = (Part.GAME, index), self._read.get(path)
        if file is None:
            return [CardButton(key, box, lambda: None, "icon-shelf", enabled=False)]
        found, ask = file.content, partial(self._ask_to_delete, file)
        delete = self.button(Control.DELETE, corner_box(box, 1), ask, which=index)
        if isinstance(found, FileError):
            explain, label = (
                partial(trouble, found, self.context.words),
                self.say("Cannot be opened"),
            )
            return [CardButton(key, box, explain, _paint_unreadable, label=label), delete]
        return [
            CardButton(key, box, partial(self._open, file), partial(self._paint_game, found)),
            self.button(Control.REVIEW, corner_box(box, 0), partial(ToReview, found), which=index),
            delete,
        ]

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        if self._paths == []:
            x, y = self.body.center
            painter.sprite("cushion-empty", (x, y + 216), 260)
            painter.sprite("cat-hugo-asleep", (x, y + 100), 240)
            plate = boxes.around((x, y - 110), 620, 100)
            painter.card(plate, radius=30)
            painter.text(
                self.say("Every game that you play is kept here."), plate.inflate(-40, -10), 30
            )

    @property
    def _unread(self) -> Path | None:
        paths = [self._paths[index] for index in self.showing] if self._paths else []
        return next((path for path in paths if path not in self._read), None)

    def _paint_game(self, game: SavedGame, painter: Painter, box: FRect) -> None:
        state = state_of(game)
        paint_game_thumbnail(state, painter, FRect(box.x, box.y, box.w - 60, box.h - 94))
        seats = state.setup.seats
        row = boxes.around((box.centerx, box.bottom - 72), min(box.w, len(seats) * 78), 36)
        for player, place in enumerate(boxes.columns(row, len(seats))):
            painter.sprite(f"face-{seats[player].cat}", (place.centerx - 12, place.centery), 34)
            painter.label(
                str(state.eaten[player]), (place.centerx + 6, place.centery), 22, anchor=(0, 0.5)
            )
            if player in state.winners:
                painter.sprite("crown", (place.centerx - 12, place.y + 1), 24)
        names = painter.shortened(", ".join(map(name_of, seats)), 22, box.w)
        painter.label(names, (box.centerx, box.bottom - 39), 22)
        date = date_of(game.changed, self.context.words)
        painter.text(date, FRect(box.x, box.bottom - 27, box.w, 27), 22)

    def _open(self, file: Snapshot) -> Destination:
        return ToPlay(self._library.open_as_shown(file))

    def _ask_to_delete(self, file: Snapshot) -> Destination:
        return ToMessage(
            "icon-delete", self.say("Delete this game for good?"), partial(self._delete, file)
        )

    def _delete(self, file: Snapshot) -> Destination | None:
        self._paths, self._read = None, {}
        if self._library.delete_game(file):
            return None
        return ToMessage("icon-warning", self.say("This game cannot be deleted just now."))


def _paint_unreadable(painter: Painter, box: FRect) -> None:
    painter.sprite("icon-warning", box.center, 110)
