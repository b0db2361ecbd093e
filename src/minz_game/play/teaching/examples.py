"""The positions that the rule book shows. Their moves and routes come from the real rules."""

from dataclasses import replace
from typing import NamedTuple

from minz_game.play.game.prompt import Prompt, prompt_for
from minz_game.play.teaching.scripts import ROOM
from minz_game.play.teaching.topics import Topic
from minz_game.rules.actions import CIRCLE, Action, MoveCat, MoveDog, Roll
from minz_game.rules.board import Board
from minz_game.rules.replay import replay
from minz_game.rules.setup import Setup, Temper
from minz_game.rules.squares import SOFA, Place
from minz_game.rules.start import first_state, seats_for, state_at
from minz_game.rules.state import GameState
from minz_game.rules.turn import legal_actions
from minz_game.storage.formats.rooms import living_room

WITH_A_DINING_TABLE = "#SSS###", "..s...#", "..TT..#", "....r.#", "...B.aA"
WITH_TWO_CHAIRS = "#SSS###", "..s...#", "......#", "c.c.r.#", "...B.aA"


class Example(NamedTuple):
    """The picture of one page."""

    state: GameState
    move: Action | None = None
    """The move whose route is drawn."""
    barred: tuple[Place, ...] = ()
    """Where the animal that moves may not go."""

    @property
    def prompt(self) -> Prompt | None:
        """What the table would offer here, if the dice have been rolled."""
        return prompt_for(self.state, legal_actions(self.state)) if self.state.dice else None


def example_of(topic: Topic) -> Example:
    match topic:
        case Topic.GOAL:
            return Example(_after(("c5", "e3"), "f2"))
        case Topic.SETTING_UP | Topic.ROOM | Topic.FOOD | Topic.TEAM_FOOD | Topic.TEMPERS:
            return Example(first_state(Setup(living_room(), seats_for(3))))
        case Topic.WALK:
            return Example(_after(("a2", SOFA), "e4", Roll(3, 1)), MoveCat("c3"))
        case Topic.DINING_TABLE:
            state = _after(("b3", SOFA), "f4", Roll(5, 1), room=WITH_A_DINING_TABLE)
            return Example(state, MoveCat("e3"), barred=("c3", "d3"))
        case Topic.SOFA:
            return Example(_after(("a2", "e3"), "e4", Roll(3, 1)), MoveCat("d2"), barred=(SOFA,))
        case Topic.EAT:
            return Example(_after(("b3", SOFA), "f2", Roll(3, 1)), MoveCat("d4"))
        case Topic.CIRCLE:
            return Example(_after(("b3", SOFA), "f3", Roll(CIRCLE, 1)))
        case Topic.DOG:
            return Example(_after(("a2", "c4"), "e3", Roll(1, 3), MoveCat("a3")), MoveDog("c4"))
        case Topic.CHAIR:
            state = _after(("a3", SOFA), "d4", Roll(1, 4), MoveCat("a4"), room=WITH_TWO_CHAIRS)
            return Example(state, MoveDog("b4"), barred=("c4",))
        case Topic.CAUGHT:
            return Example(_after(("a2", "d3"), "e3", Roll(1, 1), MoveCat("a3"), MoveDog("d3")))
        case Topic.SHUT_IN:
            return Example(_after((SOFA, "e4"), "c2"))
        case Topic.TEAM:
            return Example(_together(("c5", "d4"), "f2"))
        case Topic.CHASE:
            return Example(_together(("a2", SOFA), "f3", Roll(1, 3), MoveCat("a3")), MoveDog("c3"))
        case Topic.DANGER:
            return Example(_together(("c3", SOFA), "f3", Roll(1, 2)))
        case Topic.FRIENDS:
            return Example(_together(("c3", "d3"), "f3", Roll(1, 2)))
        case Topic.PUZZLE:
            return Example(_together(("b3", "a2"), "f2", Roll(3, 1)), MoveCat("d4"))
        case Topic.SNACK:
            return Example(_together(("c3", "a3"), "f3", Roll(1, 2), MoveCat("d3"), MoveDog("d3")))


def _after(
    cats: tuple[Place, Place], dog: Place, *actions: Action, room: tuple[str, ...] = ROOM
) -> GameState:
    return _played(Setup(Board("", room), seats_for(2)), cats, dog, actions)


def _together(cats: tuple[Place, Place], dog: Place, *actions: Action) -> GameState:
    seats = tuple(replace(seat, danger_marks=True) for seat in seats_for(2))
    return _played(Setup(Board("", ROOM), seats, together=Temper.PLAYFUL), cats, dog, actions)


def _played(
    setup: Setup, cats: tuple[Place, Place], dog: Place, actions: tuple[Action, ...]
) -> GameState:
    state = state_at(setup, first_state(setup).position._replace(cats=cats, dog=dog))
    return [state, *(transition.after for transition in replay(state, actions))][-1]
