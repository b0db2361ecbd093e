"""The roll for who starts: every cat with its die, side by side."""

from pygame import FRect

from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.figures import WIDTH, paint_cat
from minz_game.ui.board.poses import Pose
from minz_game.ui.paint import boxes
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import GOLD, SAND, WHITE
from minz_game.ui.table.dice import Animal, paint_rolled_die
from minz_game.ui.table.motion.still import Still
from minz_game.ui.table.panels import start_faces

COLUMN = 114, 210
GAP = 10
DIE = 78


def panel_box(room: FRect, state: GameState) -> FRect | None:
    """Returns the panel's box, or None before the first die and once the game is under way."""
    if state.phase is not Phase.ROLL_FOR_START or not (state.start_faces or state.actions_taken):
        return None
    width = len(state.cats) * (COLUMN[0] + GAP) + GAP
    return boxes.around(room.center, width, COLUMN[1] + 2 * GAP)


def paint_who_starts(painter: Painter, room: FRect, still: Still) -> None:
    state = still.state
    panel = panel_box(room, state)
    if panel is None:
        return
    painter.card(panel, radius=26)
    columns = boxes.columns(panel.inflate(-2 * GAP, -2 * GAP), len(state.cats), GAP)
    for player, column in enumerate(columns):
        _paint_player(painter, column, still, player)
    is_another_round = state.actions_taken >= len(state.cats)
    if len(still.highest) > 1 or (is_another_round and not still.highest):
        painter.card(boxes.around(panel.midtop, 64), WHITE, 32)
        painter.sprite("icon-equal", panel.midtop, 52)


def _paint_player(painter: Painter, column: FRect, still: Still, player: int) -> None:
    """Paints a cat above its die. The highest are gold, and those who are out have faded."""
    state = still.state
    is_highest = player in still.highest
    is_in = player in (still.highest or state.contenders)
    if is_highest:
        painter.card(column, GOLD, 18)
    elif is_in:
        painter.card(column, SAND, 18, 0)
    feet = column.centerx, column.top + 112
    lift = 40 * still.cast.cats[player].lift
    pose = Pose(feet, 100 / WIDTH, lift=lift, alpha=1 if is_in else 0.4)
    paint_cat(painter, pose, state.setup.seats[player].cat)
    at = column.centerx, column.bottom - DIE / 2 - 8
    faces = start_faces(state)
    if player in faces:
        tumble = still.tumble if player == state.player else None
        paint_rolled_die(painter, Animal.DOG, faces[player], at, DIE, tumble)
    elif is_in:
        painter.card(boxes.around(at, DIE * 0.86), WHITE, 16, 2)
