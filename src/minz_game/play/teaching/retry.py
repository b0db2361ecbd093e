"""A weak turn played again, with the same dice. It is saved nowhere."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from minz_game.ai.explaining.either_game import reason_over
from minz_game.ai.reasons import EQUAL_WITHIN, Reason
from minz_game.play.game.playable import Trail
from minz_game.play.game.prompt import Prompt, prompt_for
from minz_game.play.game.thinker import Question, Thinker
from minz_game.play.teaching.review import PlayedTurn, Verdict
from minz_game.rules.actions import Action
from minz_game.rules.replay import Transition, take_action
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import Actor, GameState
from minz_game.rules.turn import finish_early, legal_actions, who_acts
from minz_game.rules.whole_turns import Turn, is_mid_turn


class Standing(Enum):
    """How good the new turn is: the best there is, or else compared with the played one."""

    BEST = auto()
    BETTER = auto()
    ALIKE = auto()
    SAME = auto()
    WEAKER = auto()


class Comparison(NamedTuple):
    """The computer's verdict on the new turn."""

    standing: Standing
    loss: float
    reason: Reason | None = None
    """What the new turn has over the played one, if it is better."""


def compare(turn: PlayedTurn, verdict: Verdict, new: Turn) -> Comparison:
    """Compares the new turn with the played one. It is slow, so ask the thinker for it."""
    # Imported here to keep numpy out of the window's process, whose launch has a budget.
    from minz_game.ai.evaluation import best_and_loss

    if new.actions == turn.moves:
        return Comparison(Standing.SAME, verdict.loss)
    loss = 0.0 if new.actions == verdict.better else best_and_loss(turn.rolled, new)[1]
    if abs(loss - verdict.loss) <= EQUAL_WITHIN:
        return Comparison(Standing.ALIKE, loss)
    if loss > verdict.loss:
        return Comparison(Standing.WEAKER, loss)
    reason = reason_over(turn.rolled, new, Turn(turn.moves, turn.end))
    return Comparison(Standing.BEST if loss <= EQUAL_WITHIN else Standing.BETTER, loss, reason)


class Retry:
    """Lets a person play one turn again at the table, and has the computer compare it."""

    def __init__(self, turn: PlayedTurn, verdict: Verdict, thinker: Thinker) -> None:
        self.turn, self.verdict = turn, verdict
        self.trails: list[Trail] = []
        self.prompt: Prompt | None = None
        self._thinker = thinker
        self.start_over()

    def start_over(self) -> None:
        self._moves: list[Action] = []
        self._chosen: Action | None = None
        self._asked: Question[Comparison] | None = None
        self._reach(_in_a_persons_hands(self.turn.rolled))

    @property
    def has_begun(self) -> bool:
        return bool(self._moves)

    @property
    def comparison(self) -> Comparison | None:
        return self._asked.answer if self._asked else None

    @property
    def failure(self) -> str:
        return self._asked.failure if self._asked else ""

    def choose(self, action: Action) -> None:
        self._chosen, self.prompt = action, None

    def advance(self) -> Transition | None:
        if self._chosen is None:
            return None
        transition, self._chosen = take_action(self.state, self._chosen), None
        self._moves.append(transition.action)
        self._reach(transition.after)
        if not is_mid_turn(transition.after):
            new = Turn(tuple(self._moves), transition.after)
            self._asked = self._thinker.ask(partial(compare, self.turn, self.verdict, new))
        return transition

    def _reach(self, state: GameState) -> None:
        if who_acts(state) is Actor.BELLO:
            self.state, (self._chosen,) = state, legal_actions(state)
        elif is_mid_turn(state):
            self.state, self.prompt = state, prompt_for(state, legal_actions(state))
        else:
            # Only this turn is played again, and its mover and dice stay in view.
            mover, dice = self.turn.before.player, self.turn.dice
            self.state = finish_early(state)._replace(player=mover, dice=dice)


def _in_a_persons_hands(state: GameState) -> GameState:
    """Returns the state with a grown-up in the mover's seat, whose house rules stay."""
    seats = list(state.setup.seats)
    seats[state.player] = replace(
        state.seat, played_by=PlayedBy.PERSON, helper=False, small_child=False
    )
    return state._replace(setup=replace(state.setup, seats=tuple(seats)))
