"""Games of Together for the computer to think about."""

from dataclasses import replace
from random import Random

from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import LEVELS, Cat, Seat, Setup, Temper
from minz_game.rules.start import first_state, seats_for
from minz_game.rules.state import GameState
from minz_game.storage.formats.rooms import living_room
from tests.rules.random_games import with_random_rules
from tests.rules.random_rooms import random_room


def team_at(*cats: str, temper: Temper = Temper.HUNGRY, **changes) -> GameState:
    """The first cat is to roll in the living room. Bello is on d6 and the bowl on e8."""
    setup = Setup(living_room(), seats_for(len(cats), temper), together=temper)
    return first_state(setup)._replace(cats=cats, **changes)


def with_small_child(state: GameState, player: int) -> GameState:
    seats = list(state.setup.seats)
    seats[player] = replace(seats[player], small_child=True)
    return state._replace(setup=replace(state.setup, seats=tuple(seats)))


def random_team(rng: Random, columns: int = 6, rows: int = 5) -> Setup:
    """One to five computers of any level, in any room up to this size, with any house rules."""
    cats = list(Cat)[: rng.randint(1, len(Cat))]
    seats = tuple(with_random_rules(Seat(cat, rng.choice(LEVELS)), rng) for cat in cats)
    rules = HouseRules(short_game=rng.random() < 0.4, stay_and_eat=rng.random() < 0.4)
    return Setup(random_room(rng, columns, rows), seats, rules, together=rng.choice(list(Temper)))
