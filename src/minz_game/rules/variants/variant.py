"""What differs from one game to another: the start, the food, Bello's move and the ending."""

from typing import Protocol

from minz_game.rules.events import Event, Events
from minz_game.rules.movement import Routes
from minz_game.rules.outcome import Ending, Outcome
from minz_game.rules.setup import Setup
from minz_game.rules.state import Actor, GameState

Applied = tuple[GameState, Events]
"""The state after something was done, and what happened on the way."""


class Variant(Protocol):
    """The questions that the rules of a turn put to the game that is being played."""

    name: str
    players: range
    """How many cats may play."""
    dog_mover: Actor

    def food(self, setup: Setup) -> int:
        """Returns how many fish are in the bowl at the start."""

    def opening(self, state: GameState) -> GameState:
        """Returns the game's first state, given the pieces in their places."""

    def dog_follows_shut_in_cat(self, setup: Setup) -> bool:
        """Returns whether Bello still moves when the mover's cat could not."""

    def dog_routes(self, state: GameState, steps: int) -> Routes:
        """Returns where Bello can end with this roll of his die."""

    def why_dog_stays(self, state: GameState) -> Event:
        """Returns the event that explains why Bello has no move."""

    def catch(self, state: GameState) -> Applied:
        """Does what follows by itself when Bello has ended on a cat."""

    def ending_after_catch(self, state: GameState) -> Ending | None:
        """Returns why the catch that was just made ends the game, if it does."""

    def outcome(self, state: GameState, ending: Ending) -> Outcome:
        """Returns who has won, if the game ends now for this reason."""
