"""Which marks the room shows, while pieces move and while a person chooses."""

from minz_game.play.game.playable import Trail
from minz_game.play.game.prompt import Choice, Mark, Prompt, dog_reach, moving_piece
from minz_game.rules.paths import Path
from minz_game.rules.squares import Place
from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.poses import Cast, Pose
from minz_game.ui.paint.painter import Point
from minz_game.ui.table.motion.still import Still

BOWL_LIFT = 0.2


def marks_in_motion(still: Still, trails: list[Trail]) -> Marks:
    return Marks(
        routes=[still.walked] if still.walked else [],
        # In mid-turn the game is ahead of the picture, and its trails would give the move away.
        trails=[] if still.state.dice else trails,
        mover="" if still.walked else _mover(still),
        shut_in=_moving_pose(still) if still.is_shut_in else None,
    )


def marks_to_choose(
    still: Still,
    prompt: Prompt,
    pointed: Choice | None,
    hint: tuple[Choice, str] | None,
    dog_reach_shown: bool,
    route: Path = (),
    taken: Path = (),
    warns: bool = False,
) -> Marks:
    """Returns the choices, and one route: the one given, or else the one that is pointed at.

    If it `warns`, it marks danger, and shows Bello's answer to the move whose route is drawn.
    """
    state, route = still.state, route or (pointed.route if pointed else ())
    is_dogs = state.phase is Phase.MOVE_DOG
    ahead = route[len(taken) or 1 :]
    ends = {choice.target for choice in prompt.choices if not choice.is_step}
    bubbles = [(hint[0].target, hint[1])] if hint and hint[0].target in ends else []
    framed = {*ahead[-1:], *(place for place, _ in bubbles), *([pointed.target] if pointed else [])}
    dog_then = state._replace(dog=ahead[-1]) if ahead and is_dogs else state
    meant = ahead[-1] if ahead else pointed.target if pointed else ""
    answers = (each.answer for each in prompt.choices if each.target == meant and each.answer)
    answer = next(answers, None) if warns else None
    return Marks(
        warns=warns,
        dog_route=answer.route if answer else (),
        places=[choice.target for choice in prompt.places],
        choices=[choice for choice in prompt.choices if _is_shown(choice, ahead)],
        routes=[Trail(None if is_dogs else state.player, route)] if route else [],
        walked_to=taken[-1] if taken else "",
        framed=sorted(framed),
        reach=dog_reach(dog_then) if dog_reach_shown else (),
        mover=taken[-1] if taken else _mover(still),
        bubbles=bubbles,
    )


def with_piece_held(still: Still, at: Point) -> Cast:
    """Returns the cast while the moving piece is dragged."""
    state, cast = still.state, still.cast
    held = _moving_pose(still)._replace(feet=(at[0], at[1] + 0.4), size=1, lift=0.15)
    if state.phase is Phase.MOVE_BOWL:
        return cast._replace(bowl=held)
    if state.phase is Phase.MOVE_DOG:
        return cast._replace(dog=held)
    return cast.with_cat(_moving_cat(state), held)


def with_bowl_lifted(cast: Cast) -> Cast:
    """Returns the cast while the circle waits for the bowl's new place."""
    return cast._replace(bowl=cast.bowl._replace(lift=BOWL_LIFT))


def _is_shown(choice: Choice, ahead: Path) -> bool:
    """Returns whether a choice has a mark. While a route is drawn, no step beside it has."""
    is_beside = choice.mark is Mark.STEP and ahead and choice.target not in ahead
    return bool(choice.target) and not is_beside


def _mover(still: Still) -> Place:
    """Returns the place for the gold pad: under the animal whose turn it is, if any."""
    state = still.state
    if state.outcome or state.phase is Phase.SEND_CAT or still.is_catch:
        return ""
    return state.cat if state.phase is Phase.MOVE_BOWL else moving_piece(state)


def _moving_pose(still: Still) -> Pose:
    if still.state.phase is Phase.MOVE_BOWL and still.tumble is None:
        return still.cast.bowl
    if still.state.phase is Phase.MOVE_DOG:
        return still.cast.dog
    return still.cast.cats[_moving_cat(still.state)]


def _moving_cat(state: GameState) -> int:
    """Returns the mover, or the player whose caught cat is being sent away."""
    return state.caught[0] if state.phase is Phase.SEND_CAT else state.player
