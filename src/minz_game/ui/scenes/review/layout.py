"""Where the parts of the review go, as a function of the window's size alone."""

from typing import NamedTuple

from pygame import FRect

from minz_game.ui.paint.boxes import around

GAP = 12
BUTTON = 60


class ReviewLayout(NamedTuple):
    """The box of each part of the review."""

    room: FRect
    buttons: FRect
    graph: FRect
    turn: FRect
    retry: FRect
    grades: FRect
    turn_list: FRect


def review_layout(area: FRect) -> ReviewLayout:
    """Puts the graph beside the room in a wide window, and under it in a narrow one."""
    stage = around(area.center, min(area.w - 20, 1320), 700)
    is_wide = stage.w >= 1200
    width, turn_height = (540, 426) if is_wide else (344, 700 - 2 * (BUTTON + GAP) - 2)
    turn = FRect(stage.right - width, stage.y, width, turn_height)
    buttons = FRect(stage.x, stage.bottom - BUTTON - 2, stage.w - width - GAP, BUTTON)
    turn_list = FRect(turn.x, buttons.y, BUTTON, BUTTON)
    if is_wide:
        graph = FRect(turn.x, turn.bottom + GAP, width, buttons.top - turn.bottom - 2 * GAP)
        retry = FRect(turn_list.right + GAP, buttons.y, (width - BUTTON) / 2 - GAP, BUTTON)
        grades = retry.move(retry.w + GAP, 0)
    else:
        graph = FRect(stage.x, buttons.y - 146, buttons.w, 136)
        grades = FRect(turn_list.right + GAP, buttons.y, width - BUTTON - GAP, BUTTON)
        retry = FRect(turn.x, buttons.y - BUTTON - GAP, width, BUTTON)
    room = FRect(stage.topleft, (buttons.w, (buttons if is_wide else graph).y - stage.y - GAP))
    return ReviewLayout(room, buttons, graph, turn, retry, grades, turn_list)
