"""A game as a list of actions and a cursor. Undo, redo and replay only move the cursor."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache

from minz_game.play.game.dice import roll
from minz_game.rules.actions import Action
from minz_game.rules.replay import Transition, replay, take_action
from minz_game.rules.setup import Setup
from minz_game.rules.start import first_state
from minz_game.rules.state import GameState
from minz_game.rules.turn import finish_early
from minz_game.storage.formats.saved_game import SavedGame, new_id


def new_saved_game(setup: Setup, seed: int, inherited: tuple[Action, ...] = ()) -> SavedGame:
    """Returns a new game, or one that plays on from the actions of another."""
    now = datetime.now(UTC)
    return SavedGame(new_id(), now, now, setup, seed, inherited, len(inherited), len(inherited))


class History:
    """A saved game, replayed so that the state after any of its actions is at hand."""

    def __init__(self, game: SavedGame) -> None:
        self.game = game
        self._first_state = first_state(game.setup)
        self._transitions = list(replay(self._first_state, game.actions))

    @property
    def state(self) -> GameState:
        state = self.state_after(self.game.cursor)
        return finish_early(state) if self.game.finished_early else state

    def state_after(self, cursor: int) -> GameState:
        return self._transitions[cursor - 1].after if cursor else self._first_state

    def earlier_states(self, most: int) -> list[GameState]:
        """Returns up to `most` of the states before the present one, in order."""
        return [transition.before for transition in self._transitions[: self.game.cursor][-most:]]

    def transitions_backwards(self) -> Iterator[Transition]:
        return (self._transitions[index] for index in reversed(range(self.game.cursor)))

    def next_roll(self) -> Action:
        return roll(self.state, self.game.seed, self.state.rolls_made)

    def take(self, action: Action) -> Transition:
        transition = take_action(self.state, action)
        actions, cursor = self.game.actions, self.game.cursor
        # Playing an undone action again keeps the rest to redo; any other drops it.
        if actions[cursor : cursor + 1] != (action,):
            self.game = replace(self.game, actions=(*actions[:cursor], action))
            self._transitions[cursor:] = [transition]
        self.go_to(cursor + 1)
        return transition

    def go_to(self, cursor: int) -> None:
        self._become(replace(self.game, cursor=cursor, finished_early=False))

    def finish_early(self) -> None:
        self._become(replace(self.game, finished_early=True))

    def reseat(self, setup: Setup) -> None:
        """Changes who plays a cat."""
        self._become(replace(self.game, setup=setup))
        self._first_state = first_state(setup)
        self._transitions = list(replay(self._first_state, self.game.actions))

    def _become(self, game: SavedGame) -> None:
        self.game = replace(game, changed=datetime.now(UTC))


@lru_cache(maxsize=8)
def state_of(game: SavedGame) -> GameState:
    """Returns the game's state at its cursor. It is cached, since the shelf asks every frame."""
    return History(game).state
