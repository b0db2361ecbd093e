"""Who takes the next action: a person, or the game on a computer's or a helper's behalf."""

from minz_game.play.game.prompt import can_catch
from minz_game.rules.state import Actor, GameState, Phase
from minz_game.rules.turn import who_acts


def is_rolling(state: GameState) -> bool:
    return who_acts(state) is Actor.DICE


def waits_for_person(state: GameState) -> bool:
    """Returns whether the next action needs a person's click."""
    if who_acts(state) in (Actor.BELLO, Actor.NOBODY) or not state.seat.is_person:
        return False
    if state.phase is Phase.ROLL_FOR_START and not state.setup.real_dice:
        # The first person's click rolls for everyone who is left, ties and all.
        earlier = state.setup.seats[: state.actions_taken]
        return all(not seat.is_person for seat in earlier)
    return not (state.seat.helper and _is_dull(state))


def is_persons_choice(state: GameState) -> bool:
    """Returns whether undo stops here. A roll is no choice, unless it is entered by hand."""
    return waits_for_person(state) and (state.setup.real_dice or not is_rolling(state))


def _is_dull(state: GameState) -> bool:
    """Returns whether this is for the helper: a refuge, or a move of Bello's with no catch."""
    return state.phase is Phase.SEND_CAT or (state.phase is Phase.MOVE_DOG and not can_catch(state))
