"""A game as it is kept: its set-up, its seed, its actions and a cursor."""

import os
from dataclasses import dataclass
from datetime import datetime

from minz_game.rules.actions import Action
from minz_game.rules.setup import Setup


@dataclass(frozen=True)
class SavedGame:
    id: str
    """32 hexadecimal digits."""
    started: datetime
    changed: datetime
    setup: Setup
    seed: int
    actions: tuple[Action, ...] = ()
    cursor: int = 0
    """How many of the actions are in play. Those after it were undone and can be redone."""
    inherited: int = 0
    """How many actions came from the game that this one plays on from. Undo stops there."""
    finished_early: bool = False
    """The players stopped at the cursor and counted the food."""

    @property
    def is_shared_copy(self) -> bool:
        """Whether it began as a copy to send, which has a bare day for its start."""
        return self.started.tzinfo is None


def new_id() -> str:
    return os.urandom(16).hex()
