"""States for the computer to think about."""

from collections.abc import Iterator
from random import Random

from minz_game.rules.setup import PlayedBy, Setup
from minz_game.rules.start import first_state, seats_for
from minz_game.rules.state import GameState, Phase
from minz_game.storage.formats.rooms import living_room
from tests.rules.random_games import random_play, random_setup

LEVELS = (PlayedBy.EASY, PlayedBy.MEDIUM, PlayedBy.HARD)


def in_living_room(*cats: str, **changes) -> GameState:
    """The first player is to roll. The dog is on d6 and the bowl on e8, unless changed."""
    start = first_state(Setup(living_room(), seats_for(len(cats))))
    return start._replace(cats=cats, phase=Phase.ROLL, contenders=(), **changes)


def random_states(seed: int, phase: Phase, count: int) -> Iterator[GameState]:
    """From a random game in a random room, with any seats and house rules."""
    rng = Random(seed)
    states = [state for state, *_ in random_play(random_setup(rng), rng) if state.phase is phase]
    yield from rng.sample(states, min(count, len(states)))
