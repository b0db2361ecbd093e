"""Set-ups and whole games made at random."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from minz_game.rules.actions import Action
from minz_game.rules.events import Events
from minz_game.rules.house_rules import HouseRules, rules_of
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup
from minz_game.rules.start import first_state
from minz_game.rules.state import GameState
from minz_game.rules.turn import apply, legal_actions
from tests.rules.random_rooms import random_room


def with_random_rules(holder, rng: Random, chance: float = 0.4):
    """A seat, or the table's house rules, with each declared rule on by this chance."""
    chosen = [rule for rule in rules_of(holder) if rng.random() < chance]
    return replace(holder, **{rule.key: rng.choice(rule.values[1:]) for rule in chosen})


def random_setup(rng: Random, columns: int = 7, rows: int = 6) -> Setup:
    """Any room up to this size, any seats, any house rules."""
    seats = tuple(
        with_random_rules(Seat(cat, rng.choice(list(PlayedBy))), rng)
        for cat in rng.sample(list(Cat), rng.randint(2, 5))
    )
    table = with_random_rules(HouseRules(), rng)
    return Setup(random_room(rng, columns, rows), seats, table, real_dice=rng.random() < 0.3)


def random_play(setup: Setup, rng: Random) -> Iterator[tuple[GameState, Action, GameState, Events]]:
    """Every step of a whole game: the state, the action, the next state, and what happened."""
    state = first_state(setup)
    while actions := legal_actions(state):
        action = rng.choice(actions)
        after, events = apply(state, action)
        yield state, action, after, events
        state = after
