"""What a person may choose now. Mouse, keyboard, hints and lessons all go by it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from minz_game.rules.actions import DOG_FACES, Action, MoveBowl, MoveCat, MoveDog, Roll, SendCat
from minz_game.rules.dog_answer import DogAnswer, dog_answer
from minz_game.rules.events import DogNapped
from minz_game.rules.movement import clearest, dog_routes, farther_refuge, feeding_squares
from minz_game.rules.paths import Path
from minz_game.rules.squares import Place
from minz_game.rules.state import GameState, Phase
from minz_game.rules.turn import routes
from minz_game.rules.variants.choice import variant_for

PLACES_SUGGESTED = 3
# Beside the cat is too near for the bowl: only a move feeds it.
BEST_STEPS_TO_THE_BOWL = 3
STEPS_BETWEEN_PLACES = 3


class Mark(Enum):
    """What a choice does, which decides its picture."""

    DICE = auto()
    PAW = auto()
    FISH = auto()
    BONE = auto()
    CATCH = auto()
    BOWL = auto()
    REFUGE = auto()
    STEP = auto()
    BACK = auto()


class Safety(Enum):
    """How a move leaves the cat, where Bello answers it by himself."""

    CLEAR = auto()
    DANGER = auto()
    """He would catch the cat."""
    FRIEND = auto()
    """The cat would end with another, and so be safe."""


class Choice(NamedTuple):
    """One thing that can be clicked, and all that the table shows of it."""

    action: Action
    mark: Mark
    target: Place = ""
    """Where to click. Empty for a roll."""
    route: Path = ()
    answer: DogAnswer | None = None
    """Where Bello would then go by himself. None in a race, or if he would stay."""
    safety: Safety = Safety.CLEAR

    @property
    def is_step(self) -> bool:
        """Whether this is one step of a walk. Its action is only a move that it leads towards."""
        return self.mark in (Mark.STEP, Mark.BACK)


class Prompt(NamedTuple):
    """The choices that are open to a person, and those of them that the table recommends."""

    choices: tuple[Choice, ...]
    suggested: Choice
    """The plain choice, for the pointing paw and the keyboard's first focus."""
    places: tuple[Choice, ...] = ()
    """On the circle, the few places that are marked for the bowl. `suggested` is the first."""

    @property
    def is_roll(self) -> bool:
        return self.suggested.mark is Mark.DICE

    def marked(self, mark: Mark) -> list[Choice]:
        return [choice for choice in self.choices if choice.mark is mark]


def prompt_for(
    state: GameState, actions: Iterable[Action], advised: Action | None = None
) -> Prompt:
    """Returns the prompt that offers these actions. It suggests the `advised` one, if given."""
    choices = tuple(choice_for(state, action) for action in actions)
    suggested = choice_for(state, advised) if advised else plainest(state, choices)
    places = _places(state, suggested, choices) if suggested.mark is Mark.BOWL else ()
    return Prompt(choices, suggested, places)


def choice_for(state: GameState, action: Action) -> Choice:
    match action:
        case MoveCat(to):
            mark = Mark.FISH if to in feeding_squares(state) else Mark.PAW
            route = clearest(routes(state).to(to), state)
            return _answered(state, Choice(action, mark, to, route))
        case MoveDog(to):
            mark = Mark.CATCH if to in state.cats else Mark.BONE
            return Choice(action, mark, to, clearest(routes(state).to(to), state))
        case MoveBowl(to):
            return _answered(state, Choice(action, Mark.BOWL, to))
        case SendCat(to):
            return Choice(action, Mark.REFUGE, to)
        case _:
            return Choice(action, Mark.DICE)


def moving_piece(state: GameState) -> Place:
    """Returns where the piece stands that is to move next."""
    if state.phase is Phase.MOVE_BOWL:
        return state.bowl
    return state.dog if state.phase in (Phase.MOVE_DOG, Phase.SEND_CAT) else state.cat


def can_catch(state: GameState) -> bool:
    """Returns whether the dog's move, which is now, can end on a cat."""
    return any(map(routes(state).reaches, state.cats))


@lru_cache(maxsize=8)
def dog_reach(state: GameState) -> frozenset[Place]:
    """Returns the squares on which Bello could catch a cat.

    In a race that is with any roll, whoever moves him. Where he moves by himself, it is the
    mover's cat, and once his die is cast only that face counts.
    """
    if not state.setup.together:
        all_routes = (replace(dog_routes(state, face), no_end=None) for face in DOG_FACES)
        return frozenset(end for each in all_routes for end in each.ends())
    rolls = [state.dice] if state.dice else [Roll(1, face) for face in DOG_FACES]
    chases = [state._replace(phase=Phase.MOVE_DOG, dice=roll) for roll in rolls]
    return frozenset(
        square
        for square in state.board.dog_walkways.neighbours
        if any(routes(chase.with_cat_on(state.player, square)).reaches(square) for chase in chases)
    )


def dog_sleeps(state: GameState) -> bool:
    """Returns whether Bello sleeps through the roll that lies on the table."""
    return isinstance(variant_for(state.setup.together).why_dog_stays(state), DogNapped)


def is_unkind(state: GameState, choice: Choice) -> bool:
    """Returns whether nobody should be urged to this choice.

    It catches a small child, or leads a person who relies on the table's help into danger.
    """
    if choice.mark is Mark.CATCH:
        seats = state.setup.seats
        return any(seats[player].is_small_child for player in state.cats_on(choice.target))
    is_guided = state.seat.is_small_child or state.seat.danger_marks
    return is_guided and choice.safety is Safety.DANGER


def kind_choices(state: GameState, choices: Sequence[Choice]) -> Sequence[Choice]:
    """Returns the choices that may be urged: those that are not unkind, or else all of them."""
    return [choice for choice in choices if not is_unkind(state, choice)] or choices


def plainest(state: GameState, choices: Sequence[Choice]) -> Choice:
    """Returns what a beginner would choose: a fish, a catch, or the way to the bowl."""
    choices = kind_choices(state, choices)
    for choice in choices:
        if choice.mark in (Mark.DICE, Mark.FISH, Mark.CATCH):
            return choice
    to_bowl, to_cat = state.board.steps_from(state.bowl), state.board.steps_from(state.cat)
    if state.phase is Phase.MOVE_CAT:
        return min(choices, key=lambda choice: to_bowl[choice.target])
    if state.phase is Phase.MOVE_BOWL:
        return min(choices, key=lambda choice: abs(to_cat[choice.target] - BEST_STEPS_TO_THE_BOWL))
    if state.phase is Phase.SEND_CAT:
        return max(choices, key=lambda choice: choice.target == farther_refuge(state))
    return max(choices, key=lambda choice: to_cat[choice.target])


def _answered(state: GameState, choice: Choice) -> Choice:
    """Returns the choice with Bello's answer to it, if he moves by himself in this game."""
    if not state.setup.together:
        return choice
    answer = dog_answer(state, choice.action)
    if answer and answer.catches:
        return choice._replace(answer=answer, safety=Safety.DANGER)
    has_company = any(player != state.player for player in state.cats_on(choice.target))
    return choice._replace(answer=answer, safety=Safety.FRIEND if has_company else Safety.CLEAR)


def _places(state: GameState, first: Choice, choices: Sequence[Choice]) -> tuple[Choice, ...]:
    """Returns the suggested place and the next plainest, well apart where there is room."""
    places, others = [first], [each for each in kind_choices(state, choices) if each != first]

    def is_apart(choice: Choice) -> bool:
        steps = state.board.steps_from(choice.target)
        return all(steps[place.target] >= STEPS_BETWEEN_PLACES for place in places)

    while others and len(places) < PLACES_SUGGESTED:
        places.append(plainest(state, list(filter(is_apart, others)) or others))
        others.remove(places[-1])
    return tuple(places)
