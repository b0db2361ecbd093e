"""A game being played: people choose, computers think, and every change is saved."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from minz_game.ai.hint import Hint
from minz_game.ai.levels import REMEMBERED, choose_turn
from minz_game.play.game.deciding import is_persons_choice, is_rolling, waits_for_person
from minz_game.play.game.history import History
from minz_game.play.game.kind_hint import kind_hint
from minz_game.play.game.playable import LastRoll, Trail
from minz_game.play.game.prompt import Prompt, prompt_for
from minz_game.play.game.thinker import Question, Thinker
from minz_game.rules.actions import Action, Roll
from minz_game.rules.events import CatWalked, DogWalked
from minz_game.rules.replay import Transition
from minz_game.rules.setup import PlayedBy, Setup
from minz_game.rules.state import Actor, GameState, Phase
from minz_game.rules.turn import legal_actions, who_acts
from minz_game.rules.whole_turns import Turn, is_mid_turn
from minz_game.storage.formats.saved_game import SavedGame


class Saver(Protocol):
    """Saves a game without making the caller wait."""

    @property
    def busy(self) -> bool: ...

    def save(self, game: SavedGame) -> None: ...


class Session:
    """One game in play: it prompts people, lets computers think, and saves each action."""

    def __init__(
        self,
        game: SavedGame,
        thinker: Thinker,
        saver: Saver,
        reward: Callable[[SavedGame, GameState], None] = lambda _game, _state: None,
    ) -> None:
        self._history = History(game)
        self._thinker = thinker
        self._saver = saver
        self._reward = reward
        self._decided: list[Action] = []
        self._thought: Question[Turn] | None = None
        self._hint: Question[Hint] | None = None
        self._newcomers: set[int] = set()
        """The seats that have changed hands since the actions to redo were played."""
        self._first_setup = game.setup
        self.prompt: Prompt | None = None
        self.failure = ""
        """Why the computer could not think, as where numpy does not load. Medium stands in."""
        self._look_ahead()

    @property
    def game(self) -> SavedGame:
        return self._history.game

    @property
    def state(self) -> GameState:
        return self._history.state

    @property
    def trails(self) -> list[Trail]:
        """The routes of the last whole turn."""
        trails: list[Trail] = []
        turn_is_whole = False
        for transition in self._history.transitions_backwards():
            turn_is_whole = turn_is_whole or not is_mid_turn(transition.after)
            for event in transition.events if turn_is_whole else ():
                if isinstance(event, CatWalked):
                    trails.append(Trail(event.player, event.route))
                elif isinstance(event, DogWalked):
                    trails.append(Trail(None, event.route))
            if turn_is_whole and is_rolling(transition.before):
                break
        return trails

    def roll_before(self, shown: GameState) -> LastRoll | None:
        """Returns the roll of the last turn that is over in `shown`, which may lag behind."""
        is_over = False
        for transition in self._history.transitions_backwards():
            if transition.after.actions_taken <= shown.actions_taken:
                is_over = is_over or not is_mid_turn(transition.after)
                if is_over and isinstance(transition.action, Roll):
                    return LastRoll(transition.before.player, transition.action)
        return None

    def choose(self, action: Action) -> None:
        self._decided = [action]
        self.prompt = None

    def advance(self) -> Transition | None:
        """Takes the next action, if it is known and the last save has landed."""
        if self._thought is not None and self._thought.answer is not None:
            self._decided = list(self._thought.answer.actions)
            self._thought = None
        elif self._thought is not None and self._thought.failure:
            self._stand_in(self._thought.failure)
        self._suggest_the_hinted_place()
        # Waiting for the last save means that a crash costs at most one action.
        if not self._decided or self._saver.busy:
            return None
        transition = self._history.take(self._decided[0])
        if transition.after.outcome:
            # Before the game is saved as finished, so that no crash loses its presents.
            self._reward(self.game, transition.after)
        self._changed(still_decided=self._decided[1:])
        return transition

    def ask_for_hint(self) -> None:
        if self._hint is None and self.prompt is not None and not self.prompt.is_roll:
            self._hint = self._thinker.ask(partial(kind_hint, self.state))

    def put_hint_away(self) -> None:
        if self._hint is not None:
            self._hint.stale = True
        self._hint = None

    @property
    def hint_failure(self) -> str:
        return self._hint.failure if self._hint else ""

    @property
    def hint(self) -> Hint | None:
        return self._hint.answer if self._hint else None

    @property
    def awaits_hint(self) -> bool:
        return self._hint is not None and not (self._hint.answer or self._hint.failure)

    @property
    def can_undo(self) -> bool:
        return self._undo_cursor() < self.game.cursor or self.game.finished_early

    @property
    def can_redo(self) -> bool:
        return not self.game.finished_early and self.game.cursor < len(self.game.actions)

    @property
    def undo_takes_from(self) -> int | None:
        """The other person whose move undo would take back, if it is not the mover's own."""
        earlier = self._history.state_after(self._undo_cursor())
        if self._people < 2 or self.game.finished_early or not is_persons_choice(earlier):
            return None
        is_own = earlier.player == self.state.player and not self.state.outcome
        return None if is_own else earlier.player

    @property
    def setup_for_another_game(self) -> Setup:
        """This set-up again. If computers finished for everyone, people get their seats back."""
        return self.game.setup if self._people else self._first_setup

    def undo(self) -> None:
        self._history.go_to(self._undo_cursor())
        self._changed()

    def redo(self) -> None:
        end = len(self.game.actions)
        self._history.go_to(self._first_choice(range(self.game.cursor + 1, end), otherwise=end))
        self._changed()

    def hand_over(self, player: int, played_by: PlayedBy) -> None:
        """Gives a seat to a person or a computer for the rest of the game."""
        seats = list(self.game.setup.seats)
        if seats[player].played_by is played_by:
            return
        seats[player] = replace(seats[player], played_by=played_by)
        self._history.reseat(replace(self.game.setup, seats=tuple(seats)))
        self._newcomers.add(player)
        self._changed()

    def finish_early(self) -> None:
        if not self.state.outcome:
            self._history.finish_early()
            self._changed()

    @property
    def _people(self) -> int:
        return sum(seat.is_person for seat in self.game.setup.seats)

    def _undo_cursor(self) -> int:
        """Returns where undo would go: to the last choice of a person."""
        cursor, first = self.game.cursor, self.game.inherited
        if self.game.finished_early or not self._people:
            return cursor
        # Before a person's first choice, undo goes to where the game first waited for anyone.
        waits = (
            at for at in range(first, cursor) if waits_for_person(self._history.state_after(at))
        )
        return self._first_choice(range(cursor - 1, first - 1, -1), otherwise=next(waits, cursor))

    def _first_choice(self, cursors: range, otherwise: int) -> int:
        choices = (at for at in cursors if is_persons_choice(self._history.state_after(at)))
        return next(choices, otherwise)

    def _changed(self, still_decided: list[Action] | None = None) -> None:
        self._saver.save(self.game)
        if self._thought is not None:
            self._thought.stale = True
        self._thought = None
        self.put_hint_away()
        self._decided = still_decided or []
        if not self.can_redo:
            self._newcomers.clear()
        self._look_ahead()

    def _look_ahead(self) -> None:
        """Prompts a person, or sets about finding the next action while the last is shown."""
        state = self.state
        self.prompt = None
        if waits_for_person(state):
            rolls_ours = is_rolling(state) and not state.setup.real_dice
            actions = (self._history.next_roll(),) if rolls_ours else legal_actions(state)
            self.prompt = prompt_for(state, actions)
        elif self.can_redo and state.player not in self._newcomers:
            # What was undone is played again as it was, until someone chooses otherwise.
            self._decided = [self.game.actions[self.game.cursor]]
        elif is_rolling(state):
            self._decided = [self._history.next_roll()]
        elif who_acts(state) is Actor.BELLO:
            self._decided = list(legal_actions(state))
        elif state.phase is Phase.SEND_CAT and state.seat.is_person:
            self._decide_plainly()
        elif who_acts(state) is Actor.SEAT and not self._decided:
            level = state.seat.played_by
            self._think(PlayedBy.MEDIUM if level is PlayedBy.PERSON else level)

    def _suggest_the_hinted_place(self) -> None:
        """On the circle, makes the hint's place the first of those that are marked."""
        prompt, hint = self.prompt, self.hint
        if prompt and prompt.places and hint and hint.move != prompt.suggested.action:
            self.prompt = prompt_for(self.state, legal_actions(self.state), advised=hint.move)

    def _decide_plainly(self) -> None:
        self._decided = [prompt_for(self.state, legal_actions(self.state)).suggested.action]

    def _think(self, level: PlayedBy) -> None:
        self._level = level
        earlier = self._history.earlier_states(REMEMBERED)
        work = partial(choose_turn, self.state, level, self.game.seed, earlier)
        self._thought = self._thinker.ask(work)

    def _stand_in(self, failure: str) -> None:
        """Asks medium in place of a computer that failed, or else makes the plainest move."""
        self.failure, self._thought = failure, None
        if self._level is PlayedBy.MEDIUM:
            self._decide_plainly()
        else:
            self._think(PlayedBy.MEDIUM)
