"""Choosing a room by its picture, or going on to build one."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from minz_game.play.library import Library
from minz_game.storage.rooms import ListedRoom
from minz_game.ui.board.thumbnail import paint_room_thumbnail
from minz_game.ui.kit.book import Gallery, corner_box
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Destination, To, ToEditor, ToMessage
from minz_game.ui.kit.widgets.button import CardButton
from minz_game.ui.kit.widgets.widget import Part, Widget
from minz_game.ui.paint.painter import Painter
from minz_game.words.controls import Control


class RoomsScene(Gallery):
    title = Control.ROOMS

    def __init__(self, context: Context, library: Library) -> None:
        super().__init__(context)
        self._library = library
        self._rooms = library.rooms()

    @property
    def count(self) -> int:
        return 1 + len(self._rooms)

    def item_widgets(self, index: int, box: FRect) -> list[Widget]:
        if index == 0:
            return [self.button(Control.BUILD, box, ToEditor, CardButton, picture=_paint_build)]
        room = self._rooms[index - 1]
        choose, picture = partial(self._choose, room), partial(self._paint_room, room)
        card = CardButton(
            (Part.ROOM, index), box, choose, picture, room.board == self._library.board
        )
        edit = self.button(Control.EDIT, corner_box(box, 1), partial(self._edit, room), which=index)
        if room.shipped:
            return [card, replace(edit, label=self.say("Change a copy"))]
        ask = partial(self._ask_to_delete, room)
        return [card, edit, self.button(Control.DELETE, corner_box(box, 2), ask, which=index)]

    def _paint_room(self, room: ListedRoom, painter: Painter, box: FRect) -> None:
        paint_room_thumbnail(room.board, painter, FRect(box.x, box.y, box.w - 60, box.h - 34))
        # Only the shipped names are ours to translate.
        name = self.say(room.board.name) if room.shipped else room.board.name
        painter.label(painter.shortened(name, 24, box.w), (box.centerx, box.bottom - 14), 24)

    def _choose(self, room: ListedRoom) -> Destination:
        self._library.choose_room(room)
        return To.BACK

    def _edit(self, room: ListedRoom) -> Destination:
        if not self._library.workshop.is_in_the_way_of(room):
            return ToEditor(room)
        question = self.say("Another room is half built. Give it up, and change this one?")
        return ToMessage("icon-edit", question, partial(ToEditor, room), badge="icon-delete")

    def _ask_to_delete(self, room: ListedRoom) -> Destination:
        return ToMessage(
            "icon-delete", self.say("Delete this room for good?"), partial(self._delete, room)
        )

    def _delete(self, room: ListedRoom) -> Destination | None:
        if not self._library.delete_room(room):
            return ToMessage("icon-warning", self.say("This room cannot be deleted just now."))
        self._rooms = self._library.rooms()
        return None


def _paint_build(painter: Painter, box: FRect) -> None:
    x, y = box.center
    painter.sprite("sofa", (x - 24, y - 30), 190)
    painter.sprite("chair", (x - 70, y + 50), 70)
    painter.sprite("rug", (x + 6, y + 60), 70)
    painter.sprite("icon-edit", (x + 84, y + 34), 96)
