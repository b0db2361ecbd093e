"""The lessons: one tiny game on the real rules, in which the dice and the rival follow a script."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from minz_game.play.game.playable import Trail
from minz_game.play.game.prompt import Mark, Prompt, choice_for, prompt_for
from minz_game.rules.actions import CIRCLE, Action, MoveBowl, MoveCat, MoveDog, Roll, SendCat
from minz_game.rules.board import Board
from minz_game.rules.outcome import Ending
from minz_game.rules.replay import Transition, take_action
from minz_game.rules.setup import Cat, GivenStart, PlayedBy, Seat, Setup
from minz_game.rules.squares import SOFA
from minz_game.rules.start import first_state
from minz_game.rules.state import GameState
from minz_game.rules.turn import apply, legal_actions

ROOM = (
    "#SSS###",
    "..s...#",
    "......#",
    "Tc..r.#",
    "...B.aA",
)
LEARNER = 0


class Cue(Enum):
    """What the learner is told."""

    ROLL = auto()
    WALK = auto()
    BONE = auto()
    RIVALS_TURN = auto()
    ROLL_AGAIN = auto()
    EAT = auto()
    CATCH = auto()
    SEND = auto()
    DANGER = auto()
    FISH_KEPT = auto()
    CHAIR = auto()
    HELPER = auto()
    BELLO_TRIES = auto()
    SAFE = auto()
    CIRCLE = auto()
    BONE_AGAIN = auto()
    RIVALS_CIRCLE = auto()
    WALK_FIRST = auto()
    LAST_FISH = auto()
    WON = auto()


Move = Action | Mark
"""This very action, or any that has this mark."""


class Beat(NamedTuple):
    cue: Cue
    moves: tuple[Move, ...]
    is_learners: bool


def ask(cue: Cue, move: Move) -> Beat:
    return Beat(cue, (move,), is_learners=True)


def show(cue: Cue, *moves: Move) -> Beat:
    return Beat(cue, moves, is_learners=False)


# Each lesson ends where a turn does.
LESSONS = (
    (
        ask(Cue.ROLL, Roll(3, 2)),
        ask(Cue.WALK, Mark.PAW),
        ask(Cue.BONE, Mark.BONE),
        show(Cue.RIVALS_TURN, Roll(2, 1), MoveCat("c3"), Mark.BONE),
    ),
    (
        ask(Cue.ROLL_AGAIN, Roll(1, 2)),
        ask(Cue.EAT, Mark.FISH),
        ask(Cue.CATCH, Mark.CATCH),
        ask(Cue.SEND, Mark.REFUGE),
    ),
    # In two beats, so that the warning is over before the catch is told.
    (show(Cue.DANGER, Roll(2, 2), Mark.PAW), show(Cue.DANGER, Mark.CATCH, SendCat(SOFA))),
    (
        ask(Cue.FISH_KEPT, Roll(4, 2)),
        ask(Cue.CHAIR, MoveCat("b4")),
        show(Cue.HELPER, Mark.BONE),
        show(Cue.BELLO_TRIES, Roll(2, 3), Mark.FISH, MoveDog("c4")),
    ),
    (
        ask(Cue.SAFE, Roll(CIRCLE, 2)),
        ask(Cue.CIRCLE, Mark.BOWL),
        ask(Cue.BONE_AGAIN, Mark.BONE),
        show(Cue.RIVALS_CIRCLE, Roll(CIRCLE, 1), MoveBowl("c4"), Mark.BONE),
    ),
    (ask(Cue.WALK_FIRST, Roll(2, 1)), ask(Cue.LAST_FISH, Mark.FISH)),
)
BEATS = (*(beat for lesson in LESSONS for beat in lesson), show(Cue.WON))
MOVES = tuple(move for beat in BEATS for move in beat.moves)


def lessons_setup() -> Setup:
    """Returns the tiny game: three fish, and the rolls that the script names."""
    seats = Seat(Cat.MINZ, stops_early=True, small_child=True), Seat(Cat.MAUNZ, PlayedBy.FRIEND)
    race = Setup(Board("", ROOM), seats)
    rolls = tuple(move for move in MOVES if isinstance(move, Roll))
    return replace(race, given=GivenStart(first_state(race).position._replace(food=3), rolls))


class Lessons:
    """Only those choices are offered from which the script can be played to its end."""

    def __init__(self) -> None:
        self.state = first_state(lessons_setup())
        self.trails: list[Trail] = []
        self._beat = 0
        self._chosen: Action | None = None
        self._leads_on: dict[GameState, bool] = {}
        self._offer = self._offered()

    @property
    def cue(self) -> Cue:
        return BEATS[self._beat].cue

    @property
    def learnt(self) -> int:
        """How many of the lessons are over."""
        past = BEATS[: self._beat]
        return sum(lesson[-1] in past for lesson in LESSONS)

    @property
    def is_learners_beat(self) -> bool:
        return BEATS[self._beat].is_learners

    @property
    def is_beat_played(self) -> bool:
        return self.state.actions_taken == sum(len(beat.moves) for beat in BEATS[: self._beat + 1])

    @property
    def prompt(self) -> Prompt | None:
        waits = self.is_learners_beat and not self.is_beat_played and self._chosen is None
        return self._offer if waits else None

    def choose(self, action: Action) -> None:
        self._chosen = action

    def advance(self) -> Transition | None:
        if self._offer is None or self.is_beat_played or self.prompt:
            return None
        step = take_action(self.state, self._chosen or self._offer.suggested.action)
        self.state, self._chosen = step.after, None
        self._offer = self._offered()
        return step

    def go_on(self) -> None:
        """To the next cue, once this one has been played and heard."""
        self._beat += 1

    def _offered(self) -> Prompt | None:
        actions = [] if self.state.outcome else list(self._ways_on(self.state))
        return prompt_for(self.state, actions) if actions else None

    def _ways_on(self, state: GameState) -> Iterator[Action]:
        if state.actions_taken == len(MOVES):
            return
        move = MOVES[state.actions_taken]
        for action in legal_actions(state):
            fits = choice_for(state, action).mark is move if type(move) is Mark else action == move
            if fits and self._can_be_finished(apply(state, action)[0]):
                yield action

    def _can_be_finished(self, state: GameState) -> bool:
        if state.outcome:
            won = state.outcome.ending is Ending.BOWL_EMPTY and state.winners == (LEARNER,)
            return won and state.actions_taken == len(MOVES)
        if state not in self._leads_on:
            self._leads_on[state] = next(self._ways_on(state), None) is not None
        return self._leads_on[state]
