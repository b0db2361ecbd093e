"""Plays a script of lessons on the real rules."""

from collections.abc import Iterator
from itertools import accumulate

from minz_game.play.game.playable import Trail
from minz_game.play.game.prompt import Mark, Prompt, Safety, choice_for, prompt_for
from minz_game.play.teaching.scripts import LEARNER, Beat, Cue, Script
from minz_game.rules.actions import Action
from minz_game.rules.outcome import Ending
from minz_game.rules.paths import Path
from minz_game.rules.replay import Transition, take_action
from minz_game.rules.start import first_state
from minz_game.rules.state import GameState
from minz_game.rules.turn import apply, legal_actions


class Lessons:
    """Offers the choices from which the script can still be played to its end.

    It also offers those that walk into danger. That catch is played out, and then taken back.
    """

    def __init__(self, script: Script, beat: int = 0) -> None:
        """Starts at `beat`, by playing the earlier ones with the paw's choices."""
        self.script = script
        self.state = first_state(script.setup)
        self.trails: list[Trail] = []
        self.beat = 0
        scripted = (each for lesson in script.lessons for each in lesson)
        self._beats = *scripted, Beat(script.won, (), is_learners=False)
        self._moves = [move for each in self._beats for move in each.moves]
        self._chosen: Action | None = None
        self._before_straying: GameState | None = None
        self._leads_on: dict[GameState, bool] = {}
        self._offer = self._offered()
        while self.beat < beat and not self.is_won:
            if self.is_beat_played or not self._offer:
                self.go_on()
            else:
                self._take(self._offer.suggested.action)

    @property
    def cue(self) -> Cue:
        return Cue.ASTRAY if self._before_straying else self._beats[self.beat].cue

    @property
    def is_won(self) -> bool:
        return self.cue is self.script.won

    @property
    def learnt(self) -> int:
        """How many of the lessons are over."""
        return sum(end <= self.beat for end in accumulate(map(len, self.script.lessons)))

    @property
    def is_learners_beat(self) -> bool:
        return not self._before_straying and self._beats[self.beat].is_learners

    @property
    def is_beat_played(self) -> bool:
        if self._before_straying:
            return self.state.outcome is not None
        moves = sum(len(each.moves) for each in self._beats[: self.beat + 1])
        return self.state.actions_taken == moves

    @property
    def prompt(self) -> Prompt | None:
        waits = self.is_learners_beat and not self.is_beat_played and self._chosen is None
        return self._offer if waits else None

    @property
    def danger_route(self) -> Path:
        """The way that Bello would take to catch the learner, while she is to choose."""
        answers = (each.answer for each in self.prompt.choices) if self.prompt else ()
        return next((each.route for each in answers if each and each.catches), ())

    def choose(self, action: Action) -> None:
        self._chosen = action

    def advance(self) -> Transition | None:
        if self._offer is None or self.is_beat_played or self.prompt:
            return None
        return self._take(self._chosen or self._offer.suggested.action)

    def go_on(self) -> None:
        """Goes to the next cue, or back to where the learner strayed."""
        if self._before_straying:
            self.state, self._before_straying = self._before_straying, None
            self._offer = self._offered()
        else:
            self.beat += 1

    def _take(self, action: Action) -> Transition:
        if _is_dangerous(self.state, action):
            self._before_straying = self.state
        transition = take_action(self.state, action)
        self.state, self._chosen = transition.after, None
        self._offer = self._offered()
        return transition

    def _offered(self) -> Prompt | None:
        state, actions = self.state, legal_actions(self.state)
        if state.outcome:
            return None
        if self._before_straying:
            return prompt_for(state, actions)
        ways_on = list(self._ways_on(state))
        dangers = [each for each in actions if _is_dangerous(state, each)]
        return prompt_for(state, ways_on + dangers if state.player == LEARNER else ways_on)

    def _ways_on(self, state: GameState) -> Iterator[Action]:
        if state.actions_taken == len(self._moves):
            return
        move = self._moves[state.actions_taken]
        for action in legal_actions(state):
            fits = choice_for(state, action).mark is move if type(move) is Mark else action == move
            if fits and self._can_be_finished(apply(state, action)[0]):
                yield action

    def _can_be_finished(self, state: GameState) -> bool:
        if state.outcome:
            won = state.outcome.ending is Ending.BOWL_EMPTY and state.outcome.shares[LEARNER] == 1
            return won and state.actions_taken == len(self._moves)
        if state not in self._leads_on:
            self._leads_on[state] = next(self._ways_on(state), None) is not None
        return self._leads_on[state]


def _is_dangerous(state: GameState, action: Action) -> bool:
    return choice_for(state, action).safety is Safety.DANGER
