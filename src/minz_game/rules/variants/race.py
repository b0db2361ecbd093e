"""The race, as printed: each cat plays for itself, and every player in turn moves Bello."""

from typing import Any

from minz_game.rules.events import DogShutIn, Event
from minz_game.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from minz_game.rules.movement import Routes, dog_routes
from minz_game.rules.outcome import Ending, Outcome
from minz_game.rules.setup import Setup
from minz_game.rules.state import Actor, GameState, Phase
from minz_game.rules.variants.variant import Applied, Variant


class Race(Variant):
    name = "A race"
    players = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    dog_mover = Actor.SEAT

    def food(self, setup: Setup) -> int:
        fish = (6, 8, 11, 13) if setup.house_rules.short_game else (11, 16, 21, 26)
        return fish[len(setup.seats) - MIN_PLAYERS]

    def opening(self, state: GameState) -> GameState:
        return state._replace(phase=Phase.ROLL_FOR_START, contenders=tuple(range(len(state.cats))))

    def dog_follows_shut_in_cat(self, setup: Setup) -> bool:
        return setup.house_rules.dog_always_moves

    def dog_routes(self, state: GameState, steps: int) -> Routes:
        return dog_routes(state, steps)

    def why_dog_stays(self, state: GameState) -> Event:
        return DogShutIn()

    def catch(self, state: GameState) -> Applied:
        """Leaves the caught cats where they are: the mover chooses where each goes."""
        return state, ()

    def ending_after_catch(self, state: GameState) -> Ending | None:
        return None

    def outcome(self, state: GameState, ending: Ending) -> Outcome:
        """Whoever ate most wins, and those who tie for most win together."""
        players, most = range(len(state.eaten)), max(state.eaten)
        winners = tuple(player for player in players if can_catch_up(state.eaten[player], most, 0))
        shares = tuple((player in winners) / len(winners) for player in players)
        return Outcome(ending, winners, shares)


def can_catch_up(own: Any, rivals: Any, food: Any) -> Any:
    """Whether all the food left would be enough for a share. Takes numbers, or arrays of them."""
    return own + food >= rivals


def goes_on(food: Any) -> Any:
    """Whether a race with so much food left is still played. Takes a number, or an array."""
    return food > 0


def is_settled_for(state: GameState, player: int) -> bool:
    """Whether this player is sure to win alone, or can no longer get a share."""
    own = state.eaten[player]
    best_other = max(eaten for other, eaten in enumerate(state.eaten) if other != player)
    return not can_catch_up(min(own, best_other), max(own, best_other), state.food)
