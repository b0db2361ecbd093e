"""Choosing a room by its picture, or going on to build one."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from minz_game.play.family.outbox import Outbox
from minz_game.play.family.rooms import Rooms
from minz_game.rules.board import Board
from minz_game.storage.files.bin import BinnedRoom
from minz_game.storage.files.rooms import ListedRoom
from minz_game.ui.board.thumbnail import paint_room_thumbnail
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, Reaction, To, ToEditor, ToMessage
from minz_game.ui.kit.file_gallery import FileGallery
from minz_game.ui.kit.messages import question
from minz_game.ui.kit.sharing import share
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Part, Widget
from minz_game.ui.paint.painter import Painter
from minz_game.words.controls import Control
from minz_game.words.narration.screen_lines import BIN_THE_ROOM, GIVE_UP_THE_DRAFT
from minz_game.words.rooms import room_name


class RoomsScene(FileGallery):
    """A card that leads to the editor, then one for each room, or else what is in the bin."""

    title = Control.ROOMS

    def __init__(self, context: Context, rooms: Rooms, outbox: Outbox) -> None:
        super().__init__(context, outbox)
        self._rooms = rooms
        self._is_away = False
        self.look_again()

    @property
    def count(self) -> int:
        return len(self._binned) if self.in_bin else 1 + len(self._listed)

    @property
    def has_binned(self) -> bool:
        return bool(self._binned)

    def look_again(self) -> None:
        self._listed, self._binned = self._rooms.listed(), self._rooms.binned()

    def empty_bin(self) -> bool:
        return self._rooms.empty_bin()

    def let_go(self) -> None:
        super().let_go()
        self._is_away = True

    def update(self, seconds: float) -> None:
        """Looks again on coming back, since the editor may have put a draft in the bin."""
        if self._is_away:
            self._is_away = False
            self.look_again()

    def item_widgets(self, index: int, box: FRect) -> list[Widget]:
        if self.in_bin:
            return self._binned_widgets(self._binned[index], index, box)
        if index == 0:
            return [self.button(Control.BUILD, box, ToEditor, CardButton, picture=_paint_build)]
        room = self._listed[index - 1]
        choose, picture = partial(self._choose, room), partial(self._paint_room, room.board)
        card = CardButton((Part.ROOM, index), box, choose, picture, room.board == self._rooms.board)
        offers: dict[Control, Reaction] = {Control.EDIT: partial(self._edit, room)}
        if room.shipped:
            [edit] = self.corner_buttons(index, box, offers)
            return [card, replace(edit, label=self.translate("Change a copy"))]
        write_copy = partial(self.outbox.share_room, room.board)
        offers[Control.SHARE] = partial(share, self.context, self.outbox, write_copy)
        offers[Control.DELETE] = partial(self._ask_to_delete, room)
        return [card, *self.corner_buttons(index, box, offers)]

    def _binned_widgets(self, binned: BinnedRoom, index: int, box: FRect) -> list[Widget]:
        bring_back = partial(self._bring_back, binned)
        if binned.board is None:
            return [CardButton((Part.ROOM, index), box, bring_back, "icon-warning")]
        picture = partial(self._paint_draft if binned.is_draft else self._paint_room, binned.board)
        card = CardButton((Part.ROOM, index), box, bring_back, picture)
        return [card, *self.corner_buttons(index, box, {Control.BRING_BACK: bring_back})]

    def _paint_room(self, board: Board, painter: Painter, box: FRect) -> None:
        paint_room_thumbnail(board, painter, FRect(box.x, box.y, box.w - 60, box.h - 34))
        name = room_name(board, self.context.words)
        painter.label(painter.shortened(name, 24, box.w), (box.centerx, box.bottom - 14), 24)

    def _paint_draft(self, board: Board, painter: Painter, box: FRect) -> None:
        self._paint_room(
            replace(board, name=board.name or self.translate("Half built")), painter, box
        )
        painter.sprite("icon-edit", (box.right - 29, box.bottom - 66), 46)

    def _bring_back(self, binned: BinnedRoom) -> Destination | None:
        try:
            self._rooms.bring_back(binned)
        except OSError:
            return self.cannot_bring_back()
        self.turn_to(in_bin=False)
        if binned.is_draft:
            return ToEditor()
        self.show(1 + [room.board for room in self._listed].index(self._rooms.board))
        return None

    def _choose(self, room: ListedRoom) -> Destination:
        self._rooms.choose(room)
        return To.BACK

    def _edit(self, room: ListedRoom) -> Destination:
        if not self._rooms.workshop.is_in_the_way_of(room):
            return ToEditor(room)
        edit = partial(ToEditor, room)
        return question(self.context.words, "icon-edit", GIVE_UP_THE_DRAFT, edit, "icon-delete")

    def _ask_to_delete(self, room: ListedRoom) -> Destination:
        return question(
            self.context.words, "icon-delete", BIN_THE_ROOM, partial(self._delete, room)
        )

    def _delete(self, room: ListedRoom) -> Destination | None:
        if not self._rooms.delete(room):
            return ToMessage(
                "icon-warning", self.translate("This room cannot be deleted just now.")
            )
        self.look_again()
        return None


def _paint_build(painter: Painter, box: FRect) -> None:
    x, y = box.center
    painter.sprite("sofa", (x - 24, y - 30), 190)
    painter.sprite("chair", (x - 70, y + 50), 70)
    painter.sprite("rug", (x + 6, y + 60), 70)
    painter.sprite("icon-edit", (x + 84, y + 34), 96)
