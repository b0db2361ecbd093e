"""What happens in the lessons: two tiny games, in which the dice and the other cat are scripted."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from minz_game.play.game.prompt import Mark
from minz_game.rules.actions import CIRCLE, Action, MoveBowl, MoveCat, MoveDog, Roll, SendCat
from minz_game.rules.board import Board
from minz_game.rules.position import Position
from minz_game.rules.setup import Cat, GivenStart, PlayedBy, Seat, Setup, Temper
from minz_game.rules.squares import SOFA
from minz_game.rules.start import first_state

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
    TEAM = auto()
    RED_SIGN = auto()
    BY_HIMSELF = auto()
    FRIEND = auto()
    SAFE_TOGETHER = auto()
    TEAM_WON = auto()
    ASTRAY = auto()
    """The learner has walked into danger. It is in no script."""


Move = Action | Mark
"""This very action, or any that has this mark."""


class Beat(NamedTuple):
    """One cue, and the moves that are made while it stands."""

    cue: Cue
    moves: tuple[Move, ...]
    is_learners: bool


Lesson = tuple[Beat, ...]


class Script(NamedTuple):
    """A tiny game from its start to the learner's win."""

    setup: Setup
    lessons: tuple[Lesson, ...]
    won: Cue


def race_script() -> Script:
    """Returns the lessons of the race. Each ends where a turn does."""
    lessons = (
        (
            _ask(Cue.ROLL, Roll(3, 2)),
            _ask(Cue.WALK, Mark.PAW),
            _ask(Cue.BONE, Mark.BONE),
            _show(Cue.RIVALS_TURN, Roll(2, 1), MoveCat("c3"), Mark.BONE),
        ),
        (
            _ask(Cue.ROLL_AGAIN, Roll(1, 2)),
            _ask(Cue.EAT, Mark.FISH),
            _ask(Cue.CATCH, Mark.CATCH),
            _ask(Cue.SEND, Mark.REFUGE),
        ),
        # In two beats, so that the warning is over before the catch is told.
        (_show(Cue.DANGER, Roll(2, 2), Mark.PAW), _show(Cue.DANGER, Mark.CATCH, SendCat(SOFA))),
        (
            _ask(Cue.FISH_KEPT, Roll(4, 2)),
            _ask(Cue.CHAIR, MoveCat("b4")),
            _show(Cue.HELPER, Mark.BONE),
            _show(Cue.BELLO_TRIES, Roll(2, 3), Mark.FISH, MoveDog("c4")),
        ),
        (
            _ask(Cue.SAFE, Roll(CIRCLE, 2)),
            _ask(Cue.CIRCLE, Mark.BOWL),
            _ask(Cue.BONE_AGAIN, Mark.BONE),
            _show(Cue.RIVALS_CIRCLE, Roll(CIRCLE, 1), MoveBowl("c4"), Mark.BONE),
        ),
        (_ask(Cue.WALK_FIRST, Roll(2, 1)), _ask(Cue.LAST_FISH, Mark.FISH)),
    )
    seats = Seat(Cat.MINZ, stops_early=True, small_child=True), Seat(Cat.MAUNZ, PlayedBy.FRIEND)
    race = Setup(Board("", ROOM), seats)
    start = first_state(race).position._replace(food=3)
    return Script(replace(race, given=GivenStart(start, _rolls_in(lessons))), lessons, Cue.WON)


def together_script(learner: Seat) -> Script:
    """Returns the lesson of Together, which the learner plays with their own cat."""
    lessons = (
        (_ask(Cue.TEAM, Roll(1, 2)), _ask(Cue.RED_SIGN, MoveCat("c5"))),
        (_show(Cue.BY_HIMSELF, MoveDog("d4"), Roll(2, 2), MoveCat("b5"), MoveDog("c3")),),
        (
            _ask(Cue.ROLL_AGAIN, Roll(1, 3)),
            _ask(Cue.FRIEND, MoveCat("b5")),
            _show(Cue.SAFE_TOGETHER, MoveDog("b3"), Roll(1, 1), MoveCat("c5")),
        ),
    )
    friend = Cat.MAUNZ if learner.cat is Cat.MINZ else Cat.MINZ
    seats = (
        Seat(learner.cat, name=learner.name, portrait=learner.portrait, danger_marks=True),
        Seat(friend, PlayedBy.FRIEND),
    )
    start = Position(cats=("c4", "b3"), eaten=(0, 0), food=2, dog="f4", bowl="d5", player=LEARNER)
    given = GivenStart(start, _rolls_in(lessons))
    setup = Setup(Board("", ROOM), seats, together=Temper.PLAYFUL, given=given)
    return Script(setup, lessons, Cue.TEAM_WON)


def _ask(cue: Cue, move: Move) -> Beat:
    return Beat(cue, (move,), is_learners=True)


def _show(cue: Cue, *moves: Move) -> Beat:
    return Beat(cue, moves, is_learners=False)


def _rolls_in(lessons: tuple[Lesson, ...]) -> tuple[Roll, ...]:
    moves = (move for lesson in lessons for beat in lesson for move in beat.moves)
    return tuple(move for move in moves if isinstance(move, Roll))
