"""The room that is being built, with its problems marked and the first one put into words."""

from gettext import NullTranslations

from pygame import FRect

from minz_game.rules.room_checks import RoomProblem
from minz_game.rules.squares import Tile, square_at
from minz_game.ui.board.figures import paint_bowl, paint_dog
from minz_game.ui.board.poses import alone_on
from minz_game.ui.board.view import BoardView
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter
from minz_game.ui.scenery.things import Decor
from minz_game.ui.scenes.editor.tools import paint_tool
from minz_game.words.problems import describe_room_problem


def paint_draft(painter: Painter, view: BoardView, problems: list[RoomProblem]) -> None:
    view.paint_room(painter)
    cells, plan = view.painter(painter), view.plan
    for tile, paint in ((Tile.BOWL, paint_bowl), (Tile.RUG, paint_dog)):
        for cell in plan.cells(tile):
            paint(cells, alone_on(plan, square_at(cell)))
    for cell in sorted({cell for problem in problems for cell in problem.cells}):
        cells.sprite("mark-problem", cell, 1, anchor=(0, 0))
        cells.label(square_at(cell), (cell[0] + 0.34, cell[1] + 0.72), 0.3)


def paint_note(
    painter: Painter,
    note: FRect,
    problems: list[RoomProblem],
    words: NullTranslations,
    decor: Decor,
) -> None:
    painter.card(note)
    at = note.x + 40, note.centery
    if problems and problems[0].letter:
        paint_tool(Tile(problems[0].letter), decor, painter, around(at, 56))
        painter.sprite("icon-warning", (note.x + 8, note.y + 10), 36)
    else:
        painter.sprite("icon-warning" if problems else "icon-yes", at, 54)
    ready = words.gettext("This room is ready to play.")
    text = describe_room_problem(problems[0], words) if problems else ready
    box = FRect(note.x + 78, note.y + 4, note.w - 88, note.h - 8)
    painter.text(text, box, 24, align="left", any_text=True)
