"""The room that is being built. It outlives the editor's screen; the disk only follows it."""

from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from minz_game.play.family.draft import BARE, Draft
from minz_game.play.family.saving.autosaver import Autosaver
from minz_game.rules.board import Board
from minz_game.storage.disk.folders import DRAFT_SUFFIX, Folders
from minz_game.storage.disk.locks import Claim
from minz_game.storage.disk.whole_files import move
from minz_game.storage.files.drafts import (
    claim_left_draft,
    claim_new_draft,
    original_of,
    store_draft,
)
from minz_game.storage.files.rooms import ListedRoom


class Workshop:
    """Holds the one draft, and keeps its file up to date."""

    def __init__(self, folders: Folders, autosaver: Autosaver) -> None:
        self._folders, self._autosaver = folders, autosaver
        self._claim = Claim(folders.locks)
        self._path: Path | None = None
        self._stored: Board | None = None

    @cached_property
    def draft(self) -> Draft:
        """The room being built. At first it is what an earlier run left half built."""
        if left := claim_left_draft(self._folders, self._claim):
            self._path, self._stored = left
            return Draft(self._stored, original_of(self._folders, self._path), untouched=BARE)
        return Draft(BARE)

    def is_in_the_way_of(self, room: ListedRoom) -> bool:
        return self.draft.is_touched and (room.shipped or room.key != self.draft.original)

    def take_up(self, room: ListedRoom | None) -> None:
        """Begins to change a room. With none, goes on with what is half built, or a new one."""
        if room is None:
            if not self.draft.is_touched and self.draft.untouched != BARE:
                self.replace(Draft(BARE))
        elif self.is_in_the_way_of(room) or not self.draft.is_touched:
            copy = Draft(replace(room.board, name=""))
            self.replace(copy if room.shipped else Draft(room.board, room.key))

    def replace(self, draft: Draft, is_saved: bool = False) -> None:
        """Begins another draft. The last goes to the bin, unless it was saved as a room."""
        if self.draft.is_touched and not is_saved:
            self._write(self._folders.bin_place(DRAFT_SUFFIX), self.draft.board)
        if self._path:
            self._write(self._path, None)
        self.draft, self._path, self._stored = draft, None, None

    def bring_back(self, path: Path, board: Board) -> None:
        """Swaps a draft in the bin with what is half built. Raises OSError."""
        self.replace(Draft(BARE))
        self._autosaver.flush()
        self._path = move(path, claim_new_draft(self._folders, self._claim, original=""))
        self.draft, self._stored = Draft(board, untouched=BARE), board

    def store(self) -> None:
        """Writes the draft if it has changed."""
        board = self.draft.board if self.draft.is_touched else None
        if board != self._stored:
            self._stored = board
            self._path = self._path or claim_new_draft(
                self._folders, self._claim, self.draft.original
            )
            self._write(self._path, board)

    def close(self) -> None:
        self._claim.release()

    def _write(self, path: Path, board: Board | None) -> None:
        self._autosaver.write(path, partial(store_draft, path, board))
