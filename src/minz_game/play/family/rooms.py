"""The rooms that the family can play in, and the one that is chosen."""

from contextlib import suppress
from dataclasses import replace

from minz_game.play.family.draft import BARE, Draft, free_name
from minz_game.play.family.preferences import Preferences
from minz_game.play.family.saving.autosaver import Autosaver
from minz_game.play.family.workshop import Workshop
from minz_game.rules.board import Board
from minz_game.storage.disk.folders import Folders
from minz_game.storage.files.bin import BinnedRoom, binned_rooms, delete_for_good
from minz_game.storage.files.rooms import (
    ListedRoom,
    all_rooms,
    delete_room,
    room_by_key,
    room_names,
    save_room,
    twin_of,
)


class Rooms:
    """Lists, chooses, keeps, deletes and brings back rooms."""

    def __init__(
        self, folders: Folders, autosaver: Autosaver, preferences: Preferences, board: Board | None
    ) -> None:
        self._folders, self._autosaver, self._preferences = folders, autosaver, preferences
        self.workshop = Workshop(folders, autosaver)
        self.board = board or room_by_key(folders, preferences.settings.room).board
        """The room of the next game."""
        self._is_fixed = board is not None

    def listed(self) -> list[ListedRoom]:
        """Returns the shipped rooms, then the family's own."""
        return all_rooms(self._folders)

    def choose(self, room: ListedRoom) -> None:
        self.board = room.board
        self._preferences.change(replace(self._preferences.settings, room=room.key))

    def move_on(self) -> None:
        """Chooses the next of the shipped rooms, unless the command line has named one."""
        if not self._is_fixed:
            shipped = [room for room in self.listed() if room.shipped]
            now = next((at for at, room in enumerate(shipped) if room.board == self.board), -1)
            self.choose(shipped[(now + 1) % len(shipped)])

    def keep(self, board: Board) -> bool:
        """Saves the room and chooses it. False if the disk refuses; it can still be played."""
        self.board = board
        with suppress(OSError):
            self.choose(save_room(self._folders, board))
            return True
        return False

    def has(self, board: Board) -> bool:
        return twin_of(self._folders, board) is not None

    def named(self, board: Board, usual: str) -> Board:
        """Gives a room with no name the usual one, numbered if another room has that."""
        if board.name.strip():
            return board
        return replace(board, name=free_name(usual, list(room_names(self._folders).values())))

    def replaced_by_draft(self) -> ListedRoom | None:
        """Returns the room that saving the draft would replace, or None if it is a new room.

        A room with both a new name and new squares is new, wherever it began.
        """
        board = self.workshop.draft.board
        original = room_by_key(self._folders, self.workshop.draft.original)
        is_akin = original.board.name == board.name or original.board.rows == board.rows
        return original if is_akin and not original.shipped and not self.has(board) else None

    def keep_draft(self) -> bool:
        """Makes the draft a room, in the place of the one that it changes."""
        draft, replaced = self.workshop.draft, self.replaced_by_draft()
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

    def empty_bin(self) -> bool:
        """Deletes the rooms and drafts in the bin for good. Returns False if any has to stay."""
        return delete_for_good(binned.path for binned in self.binned())

    def bring_back(self, binned: BinnedRoom) -> None:
        """Takes a room out of the bin. A draft becomes the draft again. Raises OSError."""
        if binned.board is None:
            raise OSError(f"{binned.path} cannot be read.")
        if binned.is_draft:
            self.workshop.bring_back(binned.path, binned.board)
        else:
            self.choose(save_room(self._folders, binned.board))
            binned.path.unlink(missing_ok=True)
