"""Set-ups and whole games made at random."""

from collections.abc import Iterator
from random import Random

from minz_game.rules.actions import Action
from minz_game.rules.events import Events
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.rules.state import GameState, first_state
from minz_game.rules.turn import apply, legal_actions
from tests.rules.random_rooms import random_room


def random_setup(rng: Random) -> Setup:
    """Any small room, any seats, any house rules."""

    def toss() -> bool:
        return rng.random() < 0.3

    seats = tuple(
        Seat(cat, rng.choice(list(PlayedBy)), stops_early=toss(), head_start=rng.randint(0, 3))
        for cat in rng.sample(list(Cat), rng.randint(2, 5))
    )
    return Setup(random_room(rng, 7, 6), seats, HouseRules(toss(), toss()), real_dice=toss())


def random_play(setup: Setup, rng: Random) -> Iterator[tuple[GameState, Action, GameState, Events]]:
    """Every step of a whole game: the state, the action, the next state, and what happened."""
    state = first_state(setup)
    while actions := legal_actions(state):
        action = rng.choice(actions)
        after, events = apply(state, action)
        yield state, action, after, events
        state = after
