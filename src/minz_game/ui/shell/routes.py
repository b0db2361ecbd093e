"""Which scene each destination leads to."""

from collections.abc import Callable

from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import (
    To,
    ToEditor,
    ToMessage,
    ToPause,
    ToPlay,
    ToResult,
    ToReview,
    ToScene,
)
from minz_game.ui.kit.scene import Scene


def scene_at(destination: ToScene, context: Context) -> Scene:
    """Each scene is imported on its first visit, so that the start screen waits for none."""
    match destination:
        case ToPlay(session):
            from minz_game.ui.scenes.play import PlayScene

            return PlayScene(context, session)
        case ToPause(session):
            from minz_game.ui.scenes.pause import PauseScene

            return PauseScene(context, session)
        case ToResult(session):
            from minz_game.ui.scenes.result import ResultScene

            return ResultScene(context, session)
        case ToReview(game):
            from minz_game.ui.scenes.review.scene import ReviewScene

            return ReviewScene(context, game)
        case ToEditor(room):
            from minz_game.ui.scenes.editor.scene import EditorScene

            return EditorScene(context, room)
        case ToMessage():
            from minz_game.ui.scenes.message import MessageScene

            return MessageScene(context, destination)
        case To():
            return _page(destination)(context)


def _page(to: To) -> Callable[[Context], Scene]:
    match to:
        case To.START:
            from minz_game.ui.scenes.start import StartScene

            return StartScene
        case To.SETTINGS:
            from minz_game.ui.scenes.settings import SettingsScene

            return SettingsScene
        case To.HOUSE_RULES:
            from minz_game.ui.scenes.house_rules import HouseRulesScene

            return HouseRulesScene
        case To.SHELF:
            from minz_game.ui.scenes.shelf import ShelfScene

            return ShelfScene
        case To.ROOMS:
            from minz_game.ui.scenes.rooms import RoomsScene

            return RoomsScene
        case To.RULES:
            from minz_game.ui.scenes.rules import RulesScene

            return RulesScene
        case To.TUTORIAL:
            from minz_game.ui.scenes.tutorial import TutorialScene

            return TutorialScene
        case To.BACK | To.QUIT:
            raise ValueError(f"{to} is for the stack, and leads to no scene.")
