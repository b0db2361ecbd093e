"""Each player's share of a race's win, and what a roll or a turn does to it."""

from minz_game.ai.hard.evaluator import shares
from minz_game.ai.hard.network import shipped_network
from minz_game.ai.hard.positions import Positions, positions_of
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.hard.search import (
    at_first_sight,
    looked_into,
    replies_for,
    shortlisted,
    turns_to_weigh,
)
from minz_game.rules.actions import ROLLS, Action, Roll
from minz_game.rules.state import GameState
from minz_game.rules.whole_turns import Turn


def win_shares(state: GameState) -> tuple[float, ...]:
    """Returns each player's expected share of the win, before a roll. They sum to 1."""
    network = shipped_network(len(state.cats))
    position = _position(state)
    estimates: list[float] = shares(network, state.setup, position, state.player)[0].tolist()
    return tuple(estimate / sum(estimates) for estimate in estimates)


def luck_of(state: GameState, dice: Roll) -> float:
    """Returns the mover's share after this roll, less its mean over all rolls."""
    rolls = replies_for(state.setup).after_each_roll(_position(state), state.player)
    worths = rolls[..., state.player].ravel()
    return float(worths[ROLLS.index(dice)] - worths.mean())


def best_and_loss(state: GameState, played: Turn) -> tuple[Turn, float]:
    """Returns the best way to finish this turn, and how much of the win the played one loses."""
    shortlist = shortlisted(state)
    others = [rated for rated in shortlist if rated.turn != played]
    if not others:
        return played, 0.0
    # The played turn goes first, so that it is looked into whatever the work allows.
    rated = looked_into(state, [*at_first_sight(state, [played]), *others])
    best = max(rated, key=lambda each: each.share)
    return best.turn, best.share - rated[0].share


def move_shares(state: GameState) -> dict[Action, float]:
    """Returns the mover's share after each move, at first sight, if the rest is played well."""
    rated = sorted(at_first_sight(state, turns_to_weigh(state)), key=lambda each: each.share)
    return {each.turn.actions[0]: each.share for each in rated}


def _position(state: GameState) -> Positions:
    return positions_of(knowledge_of(state.board.rows).plan, [state])
