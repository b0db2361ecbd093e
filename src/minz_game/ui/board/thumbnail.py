"""Small pictures of a room or a game, to choose them by."""

from pygame import FRect

from minz_game.rules.board import Board
from minz_game.rules.state import GameState
from minz_game.ui.board.view import BoardView
from minz_game.ui.paint.painter import Painter

FRAME = 4


def paint_room_thumbnail(board: Board, painter: Painter, box: FRect) -> None:
    BoardView(board, box, painter.scale, FRAME).paint_room(painter)


def paint_game_thumbnail(state: GameState, painter: Painter, box: FRect) -> None:
    view = BoardView(state.board, box, painter.scale, FRAME)
    painter.baked(state, view.rect, lambda inner: view.paint(inner, state))
