"""A game as a list of actions and a cursor. Undo, redo and replay only move the cursor."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from minz_game.play.game.dice import roll
from minz_game.rules.actions import Action, Roll, RollForStart
from minz_game.rules.events import Events
from minz_game.rules.setup import Setup
from minz_game.rules.state import GameState, first_state
from minz_game.rules.turn import apply, count_the_food
from minz_game.storage.formats.saved_game import SavedGame, new_id


class Transition(NamedTuple):
    """One action, and what it did."""

    before: GameState
    action: Action
    after: GameState
    events: Events


def take_action(state: GameState, action: Action) -> Transition:
    return Transition(state, action, *apply(state, action))


def replay(setup: Setup, actions: Iterable[Action]) -> list[Transition]:
    steps: list[Transition] = []
    for action in actions:
        steps.append(take_action(steps[-1].after if steps else first_state(setup), action))
    return steps


def new_saved_game(setup: Setup, seed: int, inherited: tuple[Action, ...] = ()) -> SavedGame:
    """A new game, or one that plays on from the actions of another."""
    now = datetime.now(UTC)
    return SavedGame(new_id(), now, now, setup, seed, inherited, len(inherited), len(inherited))


class History:
    def __init__(self, game: SavedGame) -> None:
        self.game = game
        self._first_state = first_state(game.setup)
        self._steps = replay(game.setup, game.actions)

    @property
    def state(self) -> GameState:
        state = self.state_after(self.game.cursor)
        return count_the_food(state)[0] if self.game.finished_early else state

    def state_after(self, cursor: int) -> GameState:
        return self._steps[cursor - 1].after if cursor else self._first_state

    def earlier_states(self, most: int) -> list[GameState]:
        """The last so many before the present one, in order."""
        return [step.before for step in self._steps[: self.game.cursor][-most:]]

    def transitions_backwards(self) -> Iterator[Transition]:
        return (self._steps[index] for index in reversed(range(self.game.cursor)))

    def next_roll(self) -> Roll | RollForStart:
        played = self.game.actions[: self.game.cursor]
        rolls = sum(isinstance(action, (Roll, RollForStart)) for action in played)
        return roll(self.state, self.game.seed, rolls)

    def take(self, action: Action) -> Transition:
        step = take_action(self.state, action)
        actions, cursor = self.game.actions, self.game.cursor
        # Playing an undone action again keeps the rest to redo; any other drops it.
        if actions[cursor : cursor + 1] != (action,):
            self.game = replace(self.game, actions=(*actions[:cursor], action))
            self._steps[cursor:] = [step]
        self.go_to(cursor + 1)
        return step

    def go_to(self, cursor: int) -> None:
        self._become(replace(self.game, cursor=cursor, finished_early=False))

    def finish_early(self) -> None:
        self._become(replace(self.game, finished_early=True))

    def reseat(self, setup: Setup) -> None:
        """Changes who plays a cat."""
        self._become(replace(self.game, setup=setup))
        self._first_state = first_state(setup)
        self._steps = replay(setup, self.game.actions)

    def _become(self, game: SavedGame) -> None:
        self.game = replace(game, changed=datetime.now(UTC))


@lru_cache(maxsize=8)
def state_of(game: SavedGame) -> GameState:
    """Remembered, since the pictures of saved games ask in every frame."""
    return History(game).state
