"""The rooms that the family can play in, and the one that is chosen."""

from contextlib import suppress
from dataclasses import replace

from minz_game.play.family.autosaver import Autosaver
from minz_game.play.family.draft import BARE, Draft
from minz_game.play.family.preferences import Preferences
from minz_game.play.family.workshop import Workshop
from minz_game.rules.board import Board
from minz_game.storage.disk.folders import Folders
from minz_game.storage.files.bin import BinnedRoom, binned_rooms
from minz_game.storage.files.rooms import ListedRoom, all_rooms, delete_room, room_by_key, save_room


class Rooms:
    """Lists, chooses, keeps, deletes and brings back rooms."""

    def __init__(
        self, folders: Folders, autosaver: Autosaver, preferences: Preferences, board: Board | None
    ) -> None:
        self._folders, self._autosaver, self._preferences = folders, autosaver, preferences
        self.workshop = Workshop(folders, autosaver)
        self.board = board or room_by_key(folders, preferences.settings.room).board
        """The room of the next game."""

    def listed(self) -> list[ListedRoom]:
        """Returns the shipped rooms, then the family's own."""
        return all_rooms(self._folders)

    def choose(self, room: ListedRoom) -> None:
        self.board = room.board
        self._preferences.change(replace(self._preferences.settings, room=room.key))

    def keep(self, board: Board) -> bool:
        """Saves the room and chooses it. False if the disk refuses; it can still be played."""
        self.board = board
        with suppress(OSError):
            self.choose(save_room(self._folders, board))
            return True
        return False

    def keep_draft(self) -> bool:
        """Makes the draft a room, in the place of the one that it changes."""
        draft = self.workshop.draft
        replaced = draft.replaces(self.listed())
        if is_saved := self.keep(draft.board):
            if replaced:
                self.delete(replaced)
            self.workshop.replace(Draft(BARE), is_saved=True)
        return is_saved

    def delete(self, room: ListedRoom) -> bool:
        """Puts the room in the bin. Returns False if it has to stay."""
        is_deleted = delete_room(self._folders, room.key)
        if is_deleted and room.board == self.board:
            self.choose(room_by_key(self._folders, ""))
        return is_deleted

    def binned(self) -> list[BinnedRoom]:
        self._autosaver.flush()
        return binned_rooms(self._folders)

    def bring_back(self, binned: BinnedRoom) -> None:
        """Takes a room out of the bin. A draft becomes the draft again. Raises OSError."""
        if binned.is_draft:
            self.workshop.bring_back(binned)
        else:
            self.choose(save_room(self._folders, binned.board))
            binned.path.unlink(missing_ok=True)
