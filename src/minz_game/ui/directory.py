"""Which scene each destination leads to."""

from importlib import import_module

from minz_game.ui.context import Context
from minz_game.ui.destinations import (
    To,
    ToEditor,
    ToMessage,
    ToPause,
    ToPlay,
    ToResult,
    ToReview,
    ToScene,
)
from minz_game.ui.scene import Scene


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
            from minz_game.ui.scenes.review import ReviewScene

            return ReviewScene(context, game)
        case ToEditor(room):
            from minz_game.ui.scenes.editor import EditorScene

            return EditorScene(context, room)
        case ToMessage():
            from minz_game.ui.scenes.message import MessageScene

            return MessageScene(context, destination)
        case To():
            return _plain_scene(destination.name.lower(), context)


def _plain_scene(name: str, context: Context) -> Scene:
    """`To.HOUSE_RULES` leads to `HouseRulesScene` in `scenes/house_rules.py`, and so on."""
    module = import_module(f"minz_game.ui.scenes.{name}")
    scene: Scene = getattr(module, f"{name.title().replace('_', '')}Scene")(context)
    return scene
