"""What the table needs of whatever is played on it: a whole game, or a lesson."""

from typing import NamedTuple, Protocol

from minz_game.play.game.prompt import Prompt
from minz_game.rules.actions import Action, Roll
from minz_game.rules.paths import Path
from minz_game.rules.replay import Transition
from minz_game.rules.state import GameState


class Trail(NamedTuple):
    """A route that was walked, and by whose cat. None is the dog."""

    player: int | None
    route: Path


class LastRoll(NamedTuple):
    """The roll of the last turn that is over, and whose it was."""

    player: int
    dice: Roll


class Playable(Protocol):
    """A game as the table sees it."""

    @property
    def state(self) -> GameState: ...

    @property
    def prompt(self) -> Prompt | None:
        """What a person may choose now, or None if no person is to act."""

    @property
    def trails(self) -> list[Trail]:
        """The routes of the last whole turn."""

    def choose(self, action: Action) -> None:
        """Notes a person's choice. `advance` carries it out."""

    def advance(self) -> Transition | None:
        """Takes the next action, if it is known and may be taken now."""
