"""The tutorial: a few short scripts that are played on the real rules."""

from enum import Enum, auto
from typing import NamedTuple

from minz_game.play.history import Step, take_step
from minz_game.play.playable import Trail
from minz_game.play.prompt import Prompt, prompt_for
from minz_game.rules.actions import CIRCLE, Action, MoveCat, MoveDog, Roll, SendCat
from minz_game.rules.board import Board
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.rules.squares import Place
from minz_game.rules.state import GameState, Position, state_at
from minz_game.rules.turn import apply, legal_actions

ROOM = (
    "#SSS###",
    "..s...#",
    "......#",
    "Tc..r.#",
    "...B.aA",
)


class Topic(Enum):
    WALK = auto()
    EAT = auto()
    CIRCLE = auto()
    DOG = auto()
    CHAIR = auto()
    SENT_HOME = auto()


class Ask(NamedTuple):
    """The learner's part: one of these actions, or any legal one if there are none."""

    actions: tuple[Action, ...] = ()


class Script(NamedTuple):
    cats: tuple[Place, Place]
    dog: Place
    before: tuple[Action, ...]
    """Played unseen, to reach the middle of a turn."""
    lines: tuple[Ask | Action, ...]


def script_for(topic: Topic) -> Script:
    match topic:
        case Topic.WALK:
            return Script(("sofa", "sofa"), "e4", (), (Ask((Roll(3, 1),)), Ask()))
        case Topic.EAT:
            lines = Ask((Roll(3, 1),)), Ask((MoveCat("d4"),))
            return Script(("b3", "sofa"), "f2", (), lines)
        case Topic.CIRCLE:
            return Script(("b3", "sofa"), "e4", (), (Ask((Roll(CIRCLE, 1),)), Ask()))
        case Topic.DOG:
            catch = Ask((MoveDog("c4"),)), Ask()
            return Script(("a2", "c4"), "e3", (Roll(1, 3), MoveCat("a3")), catch)
        case Topic.CHAIR:
            # Maunz sends Bello as near as he can get, and the cat on the chair is safe.
            climb = Ask((Roll(2, 1),)), Ask((MoveCat("b4"),)), MoveDog("d3")
            return Script(
                ("c3", "sofa"), "e3", (), (*climb, Roll(1, 2), MoveCat("c2"), MoveDog("c4"))
            )
        case Topic.SENT_HOME:
            minz_first = Roll(1, 1), MoveCat("c4"), MoveDog("e3")
            caught = Roll(1, 3), MoveCat("a3"), MoveDog("c4"), SendCat("sofa")
            return Script(("c3", "a2"), "f3", minz_first, (*caught, Ask((Roll(2, 1),)), Ask()))


class Lesson:
    def __init__(self, topic: Topic) -> None:
        script = script_for(topic)
        setup = Setup(
            Board("", ROOM),
            (Seat(Cat.MINZ), Seat(Cat.MAUNZ, PlayedBy.EASY)),
            HouseRules(short_game=True),
        )
        self.topic = topic
        self.state: GameState = state_at(
            setup, Position(script.cats, (0, 0), setup.food, script.dog, "d5", 0)
        )
        for action in script.before:
            self.state = apply(self.state, action)[0]
        self.trails: list[Trail] = []
        self._lines = list(script.lines)

    @property
    def is_learnt(self) -> bool:
        return not self._lines

    @property
    def prompt(self) -> Prompt | None:
        if self._lines and isinstance(line := self._lines[0], Ask):
            return prompt_for(self.state, line.actions or legal_actions(self.state))
        return None

    def choose(self, action: Action) -> None:
        self._lines[0] = action

    def advance(self) -> Step | None:
        if not self._lines or isinstance(line := self._lines[0], Ask):
            return None
        del self._lines[0]
        step = take_step(self.state, line)
        self.state = step.after
        return step
