"""The team-mates that look no further than this turn: easy and medium."""

from random import Random
from typing import Final

from minz_game.ai import easy
from minz_game.ai.prospects import rolls_to_food
from minz_game.ai.stepwise import Options, best
from minz_game.rules.actions import Action
from minz_game.rules.state import GameState
from minz_game.rules.whole_turns import turns

SEES_DANGER: Final = 0.5
# Medium weighs everything in rolls of the die.
ROLLS_PER_FISH: Final = 10
ROLLS_PER_CATCH: Final = 20


def is_caught(before: GameState, after: GameState) -> bool:
    """Returns whether Bello has caught a cat between these two states."""
    return after.dog_eaten > before.dog_eaten


def answered(state: GameState) -> GameState:
    """Returns the end of the turn in which the cat or the bowl has moved."""
    return next(turns(state)).end


def choose_easy(state: GameState, choices: Options, chance: Random) -> Action:
    """Goes for the bowl as easy does in the race, and in half of the turns looks out for Bello."""
    if chance.random() < SEES_DANGER:
        safe = {move: to for move, to in choices.items() if not is_caught(state, answered(to))}
        choices = safe or choices
    return easy.choose(state, choices, chance)


def choose_medium(state: GameState, choices: Options, chance: Random) -> Action:
    """Escapes Bello if it can, then eats if it can, and then gets near to its next fish."""

    def worth(moved: GameState) -> float:
        end = answered(moved)
        lead = ROLLS_PER_FISH * sum(end.eaten) - ROLLS_PER_CATCH * end.dog_eaten
        return lead + ROLLS_PER_CATCH * bool(end.winners) - rolls_to_food(end, state.player)

    return best(choices, worth, chance)
