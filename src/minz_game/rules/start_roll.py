"""The roll for who starts: the highest wins it, and those who tie for highest roll again."""

from minz_game.rules.events import Events, RolledForStart, TiedForStart, WonStart
from minz_game.rules.state import GameState, Phase


def roll_for_start(state: GameState, face: int) -> tuple[GameState, Events]:
    rolled = RolledForStart(state.player, face)
    faces = (*state.start_faces, face)
    if len(faces) < len(state.contenders):
        return state._replace(start_faces=faces, player=state.contenders[len(faces)]), (rolled,)
    highest = tuple(
        player for player, own in zip(state.contenders, faces, strict=True) if own == max(faces)
    )
    state = state._replace(player=highest[0], start_faces=())
    if len(highest) > 1:
        return state._replace(contenders=highest), (rolled, TiedForStart(highest))
    return state._replace(contenders=(), phase=Phase.ROLL), (rolled, WonStart(highest[0]))
