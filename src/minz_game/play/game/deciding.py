"""Who takes the next action: a person, or the game on a computer's or a helper's behalf."""

from minz_game.play.game.prompt import can_catch
from minz_game.rules.setup import PlayedBy
from minz_game.rules.state import GameState, Phase


def is_rolling(state: GameState) -> bool:
    return state.phase in (Phase.ROLL, Phase.ROLL_FOR_START)


def waits_for_person(state: GameState) -> bool:
    if state.phase is Phase.OVER or state.seat.played_by is not PlayedBy.PERSON:
        return False
    if state.phase is Phase.ROLL_FOR_START and not state.setup.real_dice:
        # The first person's click rolls for everyone who is left, ties and all.
        earlier = state.setup.seats[: state.actions_taken]
        return all(seat.played_by is not PlayedBy.PERSON for seat in earlier)
    return not (state.seat.helper and _is_dull(state))


def is_persons_choice(state: GameState) -> bool:
    """Whether undo stops here. A roll is no choice, unless its faces are entered by hand."""
    return waits_for_person(state) and (state.setup.real_dice or not is_rolling(state))


def _is_dull(state: GameState) -> bool:
    """Bello can catch nobody, or a caught cat needs a seat."""
    return state.phase is Phase.SEND_CAT or (state.phase is Phase.MOVE_DOG and not can_catch(state))
