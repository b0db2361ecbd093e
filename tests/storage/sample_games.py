"""Saved games for tests and benchmarks, played at random through the rules."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random

from minz_game.rules.setup import Setup
from minz_game.rules.start import first_state, seats_for
from minz_game.rules.turn import apply, legal_actions
from minz_game.storage.formats.rooms import living_room
from minz_game.storage.formats.saved_game import SavedGame

CHRISTMAS_EVE = datetime(2025, 12, 24, 18, 30, tzinfo=UTC)


def sample_game(seed: int = 0, length: int = 12, setup: Setup | None = None) -> SavedGame:
    """Each seed gives a game with an id of its own."""
    game_id = Random(seed).randbytes(16).hex()
    setup = setup or Setup(living_room(), seats_for(2))
    return played_on(SavedGame(game_id, CHRISTMAS_EVE, CHRISTMAS_EVE, setup, seed), length, seed)


def played_on(game: SavedGame, length: int = 3, seed: int = 0) -> SavedGame:
    """The same game, so many actions later, or at its end. No cat eats if it can help it."""
    rng = Random(seed)
    actions = list(game.actions[: game.cursor])
    state = first_state(game.setup)
    for action in actions:
        state, _ = apply(state, action)
    for _ in range(length):
        choices = list(legal_actions(state))
        if not choices:
            break
        rng.shuffle(choices)
        action = next((a for a in choices if apply(state, a)[0].food == state.food), choices[0])
        state, _ = apply(state, action)
        actions.append(action)
    return replace(game, actions=tuple(actions), cursor=len(actions))
