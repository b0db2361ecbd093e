"""Hard's judgement of positions, rolls and turns in either game. Importing this loads numpy."""

from minz_game.ai.hard import advice as race
from minz_game.ai.teammate import advice as together
from minz_game.rules.actions import Action, Roll
from minz_game.rules.state import GameState
from minz_game.rules.whole_turns import Turn


def win_shares(state: GameState) -> tuple[float, ...]:
    """Returns each player's expected share of the win, before a roll or at the end.

    In a race they sum to 1, and a tie is split. In Together each is the team's chance.
    """
    if state.outcome:
        return state.outcome.shares
    if state.setup.together:
        return together.win_shares(state)
    return race.win_shares(state)


def luck_of(state: GameState, dice: Roll) -> float:
    """Returns what this roll gives the mover against the average roll, if each is played well."""
    if state.setup.together:
        return together.luck_of(state, dice)
    return race.luck_of(state, dice)


def best_and_loss(state: GameState, played: Turn) -> tuple[Turn, float]:
    """Returns the best way to finish this turn, and how much of the win the played one loses."""
    if state.setup.together:
        return together.best_and_loss(state, played)
    return race.best_and_loss(state, played)


def move_shares(state: GameState) -> dict[Action, float]:
    """Returns the mover's share after each next move that hard weighs."""
    if state.setup.together:
        return together.move_shares(state)
    return race.move_shares(state)
