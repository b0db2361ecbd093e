"""Where the parts of the review go, as a function of the window's size alone."""

from typing import NamedTuple

from pygame import FRect

from minz_game.ui.paint.boxes import around

GAP = 12


class ReviewLayout(NamedTuple):
    room: FRect
    buttons: FRect
    graph: FRect
    turn: FRect
    summary: FRect


def review_layout(area: FRect) -> ReviewLayout:
    """The graph goes beside the room in a wide window, and under it in a narrow one."""
    stage = around(area.center, min(area.w - 20, 1320), 700)
    is_wide = stage.w >= 1200
    width, turn_height, summary_height = (540, 228, 262) if is_wide else (344, 300, 388)
    turn = FRect(stage.right - width, stage.y, width, turn_height)
    summary = FRect(turn.x, stage.bottom - summary_height, width, summary_height)
    buttons = FRect(stage.x, stage.bottom - 62, stage.w - width - GAP, 60)
    if is_wide:
        graph = FRect(turn.x, turn.bottom + GAP, width, summary.top - turn.bottom - 2 * GAP)
    else:
        graph = FRect(stage.x, buttons.y - 146, buttons.w, 136)
    room = FRect(stage.topleft, (buttons.w, (buttons if is_wide else graph).y - stage.y - GAP))
    return ReviewLayout(room, buttons, graph, turn, summary)
