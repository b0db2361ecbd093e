"""Which marks the room shows, while pieces move and while a person chooses."""

from minz_game.play.playable import Trail
from minz_game.play.prompt import Choice, Prompt, dog_reach, threats
from minz_game.rules.setup import Cat
from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.poses import Cast, Pose
from minz_game.ui.paint.painter import Point
from minz_game.ui.table.motion.still import Still


def marks_in_motion(still: Still, trails: list[Trail]) -> Marks:
    return Marks(
        routes=[still.walked] if still.walked else [],
        # In mid-turn the game is ahead of the picture, and its trails would give the move away.
        trails=[] if still.state.dice else trails,
        mover=_mover(still),
        shut_in=_moving_pose(still) if still.is_shut_in else None,
    )


def marks_to_choose(
    still: Still,
    prompt: Prompt,
    pointed: Choice | None,
    hint: tuple[Choice, str] | None,
    dog_reach_shown: bool,
) -> Marks:
    state = still.state
    hinted = hint[0] if hint else None
    shown = pointed or hinted
    is_dogs = state.phase is Phase.MOVE_DOG
    dog_then = state._replace(dog=shown.target) if shown and is_dogs else state
    return Marks(
        choices=[choice for choice in prompt.choices if choice.target],
        routes=[Trail(None if is_dogs else state.player, shown.route)]
        if shown and shown.route
        else [],
        framed=sorted({choice.target for choice in (pointed, hinted) if choice}),
        threats=threats(state),
        reach=dog_reach(dog_then) if dog_reach_shown else (),
        mover=_mover(still),
        bubbles=[(hint[0].target, hint[1])] if hint else [],
    )


def with_piece_held(still: Still, at: Point) -> Cast:
    """The cast while the moving piece is dragged."""
    state, cast = still.state, still.cast
    held = _moving_pose(still)._replace(feet=(at[0], at[1] + 0.4), size=1, lift=0.15)
    if state.phase is Phase.MOVE_BOWL:
        return cast._replace(bowl=held)
    if state.phase is Phase.MOVE_DOG:
        return cast._replace(dog=held)
    return cast.with_cat(_moving_cat(state), held)


def _mover(still: Still) -> tuple[Pose, Cat] | None:
    state = still.state
    if state.phase is Phase.OVER or (state.phase is Phase.SEND_CAT and not state.caught):
        return None
    return _moving_pose(still), state.setup.seats[_moving_cat(state)].cat


def _moving_pose(still: Still) -> Pose:
    if still.state.phase is Phase.MOVE_BOWL and still.tumble is None:
        return still.cast.bowl
    if still.state.phase is Phase.MOVE_DOG:
        return still.cast.dog
    return still.cast.cats[_moving_cat(still.state)]


def _moving_cat(state: GameState) -> int:
    """The mover's own cat, or the caught one that is being sent home."""
    return state.caught[0] if state.phase is Phase.SEND_CAT else state.player
