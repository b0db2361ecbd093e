"""Simulated people, from careless to careful. Each is a bot, as the public `match` takes it."""

from collections.abc import Callable
from random import Random

from minz_game.ai import easy, medium
from minz_game.ai.stepwise import options
from minz_game.play.game.deciding import waits_for_person
from minz_game.play.game.match import Bot
from minz_game.rules.actions import Action, SendCat
from minz_game.rules.movement import farther_refuge, feeding_squares
from minz_game.rules.start import food_at_start
from minz_game.rules.state import GameState, Phase
from minz_game.rules.turn import legal_actions

Habit = Callable[[GameState, Random], Action]


def at_random(state: GameState, chance: Random) -> Action:
    return chance.choice(legal_actions(state))


def eats(state: GameState, chance: Random) -> Action:
    """Takes a fish in reach, and otherwise moves at random."""
    moves = legal_actions(state)
    fish = [move for move in moves if move.to in feeding_squares(state)]
    return chance.choice(fish if fish and state.phase is Phase.MOVE_CAT else moves)


def weakest(state: GameState, chance: Random) -> Action:
    return (eats if chance.random() < 0.8 else at_random)(state, chance)


def thinks(state: GameState, chance: Random) -> Action:
    return medium.choose(state, options(state), chance)


def half_attentive(state: GameState, chance: Random) -> Action:
    """Always eats, and thinks in half of the turns: those with an even dog die."""
    return (eats if state.dice.dog % 2 else thinks)(state, chance)


def careful(state: GameState, chance: Random) -> Action:
    """Thinks, but for one slip in ten."""
    return (thinks if chance.random() < 0.9 else eats)(state, chance)


def never_catches(state: GameState, chance: Random) -> Action:
    choices = options(state)
    peaceful = {move: after for move, after in choices.items() if not after.caught}
    return easy.choose(state, peaceful or choices, chance)


def minds_the_cat_only(state: GameState, chance: Random) -> Action:
    return (at_random if state.phase is Phase.MOVE_DOG else thinks)(state, chance)


def improves(state: GameState, chance: Random) -> Action:
    """Plays as the weakest until two fifths of the food are gone, and then as medium."""
    return (weakest if state.food > 0.6 * food_at_start(state.setup) else thinks)(state, chance)


def tires(state: GameState, chance: Random) -> Action:
    return (thinks if state.food > 0.6 * food_at_start(state.setup) else weakest)(state, chance)


def bot(habit: Habit, seed: int = 0) -> Bot:
    """Returns a bot with this habit. In a seat with a helper, the dull moves are made for it."""
    chance = Random(f"{habit.__name__} {seed}")

    def choose(state: GameState) -> Action:
        if waits_for_person(state):
            return habit(state, chance)
        return SendCat(farther_refuge(state)) if state.caught else thinks(state, chance)

    return choose
