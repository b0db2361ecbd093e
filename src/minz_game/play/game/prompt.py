"""What a person may choose now. Mouse, keyboard, hints and lessons all go by it."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from minz_game.rules.actions import DOG_FACES, Action, MoveBowl, MoveCat, MoveDog, SendCat
from minz_game.rules.movement import clearest, dog_routes, farther_refuge, feeding_squares
from minz_game.rules.paths import Path
from minz_game.rules.squares import Place
from minz_game.rules.state import GameState, Phase
from minz_game.rules.turn import routes


class Mark(Enum):
    DICE = auto()
    PAW = auto()
    FISH = auto()
    BONE = auto()
    CATCH = auto()
    BOWL = auto()
    REFUGE = auto()
    STEP = auto()
    BACK = auto()


class Choice(NamedTuple):
    action: Action
    mark: Mark
    target: Place = ""
    """Where to click. Empty for a roll."""
    route: Path = ()

    @property
    def is_step(self) -> bool:
        """A step is no move yet. Its action is only a move that it leads towards."""
        return self.mark in (Mark.STEP, Mark.BACK)


class Prompt(NamedTuple):
    choices: tuple[Choice, ...]
    suggested: Choice
    """The plain choice, for the pointing paw and the keyboard's first focus."""

    @property
    def is_roll(self) -> bool:
        return self.suggested.mark is Mark.DICE

    def marked(self, mark: Mark) -> list[Choice]:
        return [choice for choice in self.choices if choice.mark is mark]


def prompt_for(state: GameState, actions: Iterable[Action]) -> Prompt:
    choices = tuple(choice_for(state, action) for action in actions)
    return Prompt(choices, plainest(state, choices))


def choice_for(state: GameState, action: Action) -> Choice:
    match action:
        case MoveCat(to):
            mark = Mark.FISH if to in feeding_squares(state) else Mark.PAW
            return Choice(action, mark, to, clearest(routes(state).to(to), state))
        case MoveDog(to):
            mark = Mark.CATCH if to in state.cats else Mark.BONE
            return Choice(action, mark, to, clearest(routes(state).to(to), state))
        case MoveBowl(to):
            return Choice(action, Mark.BOWL, to)
        case SendCat(to):
            return Choice(action, Mark.REFUGE, to)
        case _:
            return Choice(action, Mark.DICE)


def moving_piece(state: GameState) -> Place:
    """Where the piece stands that is to move next."""
    if state.phase is Phase.MOVE_BOWL:
        return state.bowl
    return state.dog if state.phase in (Phase.MOVE_DOG, Phase.SEND_CAT) else state.cat


def can_catch(state: GameState) -> bool:
    """Whether the dog's move, which is now, can end on a cat."""
    return any(map(routes(state).reaches, state.cats))


def dog_reach(state: GameState) -> set[Place]:
    """The squares on which the dog could end with some roll, whoever moves him."""
    return {
        end for face in DOG_FACES for end in replace(dog_routes(state, face), no_end=None).ends()
    }


def plainest(state: GameState, choices: tuple[Choice, ...]) -> Choice:
    for choice in choices:
        if choice.mark in (Mark.DICE, Mark.FISH, Mark.CATCH):
            return choice
    if state.phase is Phase.SEND_CAT:
        return max(choices, key=lambda choice: choice.target == farther_refuge(state))
    if state.phase is Phase.MOVE_CAT:
        to_bowl = state.board.steps_from(state.bowl)
        return min(choices, key=lambda choice: to_bowl[choice.target])
    to_cat = state.board.steps_from(state.cat)
    if state.phase is Phase.MOVE_BOWL:
        # Beside the cat is too near: only a move feeds it.
        return min(choices, key=lambda choice: abs(to_cat[choice.target] - 3))
    return max(choices, key=lambda choice: to_cat[choice.target])
