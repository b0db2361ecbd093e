"""The saved games, by picture, players and date."""

from functools import cached_property, partial
from pathlib import Path

from pygame import FRect

from minz_game.play.family.host import Host
from minz_game.play.family.outbox import Outbox
from minz_game.play.family.rooms import Rooms
from minz_game.play.family.saved_games import SavedGames
from minz_game.rules.board import Board
from minz_game.storage.files.rooms import is_shipped
from minz_game.storage.files.snapshot import Snapshot
from minz_game.storage.formats.saved_game import SavedGame
from minz_game.storage.problems import FileError
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, Reaction, ToMessage, ToPlay, ToReview
from minz_game.ui.kit.file_gallery import FileGallery
from minz_game.ui.kit.messages import after_keeping_room, question, trouble
from minz_game.ui.kit.sharing import share
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Part, Widget, WidgetKey
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.scenes.shelf.game_card import paint_game_card
from minz_game.words.controls import Control
from minz_game.words.narration.screen_lines import BIN_THE_GAME


class ShelfScene(FileGallery):
    """A card for each saved game, the one played last first, or else what is in the bin."""

    title = Control.SHELF
    across = 2

    def __init__(
        self, context: Context, games: SavedGames, host: Host, rooms: Rooms, outbox: Outbox
    ) -> None:
        super().__init__(context, outbox)
        self._games, self._host, self._rooms = games, host, rooms
        self._binned: list[Path] = []
        self._paths: list[Path] | None = None
        self._read: dict[Path, Snapshot] = {}

    @property
    def count(self) -> int:
        return len(self._paths or ())

    @property
    def has_binned(self) -> bool:
        return bool(self._binned)

    def look_again(self) -> None:
        self._binned, self._read = self._games.binned(), {}
        self._paths = self._binned if self.in_bin else self._games.paths()

    def empty_bin(self) -> bool:
        return self._games.empty_bin()

    @property
    def is_moving(self) -> bool:
        return self._paths is None or self._unread is not None

    def update(self, seconds: float) -> None:
        """Reads only the page that is shown, and one game a frame."""
        if self._paths is None and not self._games.busy:
            self.look_again()
        elif path := self._unread:
            self._read[path] = self._games.read(path)

    def item_widgets(self, index: int, box: FRect) -> list[Widget]:
        assert self._paths is not None
        path = self._paths[index]
        key, file = (Part.GAME, index), self._read.get(path)
        if file is None:
            return [CardButton(key, box, lambda: None, "icon-shelf", enabled=False)]
        card = self._card(key, box, file)
        if self.in_bin:
            card.react = partial(self._bring_back, file)
            return [card, *self.corner_buttons(index, box, {Control.BRING_BACK: card.react})]
        offers: dict[Control, Reaction] = {}
        if game := file.game:
            offers[Control.REVIEW] = partial(ToReview, game)
            offers[Control.SHARE] = partial(self._share, game)
        offers[Control.DELETE] = partial(self._ask_to_delete, file)
        widgets = [card, *self.corner_buttons(index, box, offers)]
        if game and self._is_new_room(board := game.setup.board):
            corner = boxes.around((box.x + 38, box.y + 40), 54)
            add = partial(self._add_room, board)
            widgets.append(self.button(Control.ADD_ROOM, corner, add, which=index))
        return widgets

    def paint_under(self, painter: Painter) -> None:
        super().paint_under(painter)
        if self._paths == []:
            x, y = self.body.center
            painter.sprite("cushion-empty", (x, y + 216), 260)
            painter.sprite("cat-hugo-asleep", (x, y + 100), 240)
            plate = boxes.around((x, y - 110), 620, 100)
            painter.card(plate, radius=30)
            painter.text(
                self.translate("Every game that you play is kept here."),
                plate.inflate(-40, -10),
                30,
            )

    @property
    def _unread(self) -> Path | None:
        paths = [self._paths[index] for index in self.showing] if self._paths else []
        return next((path for path in paths if path not in self._read), None)

    def _card(self, key: WidgetKey, box: FRect, file: Snapshot) -> Widget:
        found, words = file.content, self.context.words
        if isinstance(found, FileError):
            explain, label = partial(trouble, found, words), self.translate("Cannot be opened")
            return CardButton(key, box, explain, _paint_unreadable, label=label)
        picture = partial(paint_game_card, found, words)
        return CardButton(key, box, partial(self._open, file), picture)

    def _share(self, game: SavedGame) -> Destination:
        return share(self.context, self.outbox, partial(self.outbox.share_game, game))

    def _is_new_room(self, board: Board) -> bool:
        """Whether the family has no room with these squares. A shared one has no name."""
        return not is_shipped(board) and board.rows not in self._plans

    def _add_room(self, board: Board) -> Destination:
        board = self._rooms.named(board, self.translate("A friend's room"))
        if not self._rooms.keep(board):
            return after_keeping_room(self.context.words, is_saved=False)
        self._plans.add(board.rows)
        added = self.translate("“{name}” is now one of your rooms.")
        return ToMessage("icon-rooms", added.format(name=board.name))

    @cached_property
    def _plans(self) -> set[tuple[str, ...]]:
        return {room.board.rows for room in self._rooms.listed()}

    def _bring_back(self, file: Snapshot) -> Destination | None:
        try:
            path = self._games.bring_back(file)
        except OSError:
            return self.cannot_bring_back()
        self.turn_to(in_bin=False)
        if self._paths and path in self._paths:
            self.show(self._paths.index(path))
        return None

    def _open(self, file: Snapshot) -> Destination:
        return ToPlay(self._host.open_as_shown(file))

    def _ask_to_delete(self, file: Snapshot) -> Destination:
        return question(
            self.context.words, "icon-delete", BIN_THE_GAME, partial(self._delete, file)
        )

    def _delete(self, file: Snapshot) -> Destination | None:
        self._paths, self._read = None, {}
        if self._games.delete(file):
            return None
        return ToMessage("icon-warning", self.translate("This game cannot be deleted just now."))


def _paint_unreadable(painter: Painter, box: FRect) -> None:
    painter.sprite("icon-warning", box.center, 110)
