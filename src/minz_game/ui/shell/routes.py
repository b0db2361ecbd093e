"""Which scene each destination leads to, and what that scene is handed.

The stack opens the home screen itself, since importing every scene would hold up the launch.
"""

from minz_game.play.family.household import Household
from minz_game.play.teaching.reviewer import Reviewer
from minz_game.rules.setup import Temper
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import (
    To,
    ToBedtime,
    ToEditor,
    ToGameDoor,
    ToGate,
    ToGrades,
    ToMessage,
    ToPause,
    ToPlay,
    ToResult,
    ToRetry,
    ToReview,
    ToScene,
    ToUnwrap,
)
from minz_game.ui.kit.scene import Scene
from minz_game.ui.scenes.bedtime import BedtimeScene
from minz_game.ui.scenes.door.at_home import HomeDoorScene
from minz_game.ui.scenes.door.in_game import GameDoorScene
from minz_game.ui.scenes.editor.scene import EditorScene
from minz_game.ui.scenes.gate import GateScene
from minz_game.ui.scenes.grades import GradesScene
from minz_game.ui.scenes.house_rules import HouseRulesScene
from minz_game.ui.scenes.message import MessageScene
from minz_game.ui.scenes.pause import PauseScene
from minz_game.ui.scenes.people.scene import PeopleScene
from minz_game.ui.scenes.play import PlayScene
from minz_game.ui.scenes.result.scene import ResultScene
from minz_game.ui.scenes.retry import RetryScene
from minz_game.ui.scenes.review.scene import ReviewScene
from minz_game.ui.scenes.rooms import RoomsScene
from minz_game.ui.scenes.rules import RulesScene
from minz_game.ui.scenes.settings import SettingsScene
from minz_game.ui.scenes.shelf.scene import ShelfScene
from minz_game.ui.scenes.tutorial import TutorialScene
from minz_game.ui.scenes.unwrapping import UnwrappingScene
from minz_game.ui.scenes.wardrobe import WardrobeScene
from minz_game.ui.scenes.welcome import WelcomeScene
from minz_game.words.controls import Control


def scene_at(context: Context, household: Household, destination: ToScene) -> Scene:
    match destination:
        case Control.RACE:
            return PlayScene(context, household.host.begin())
        case Control.TOGETHER:
            temper = Temper.SLEEPY if context.people.small_child_is_awake else Temper.PLAYFUL
            return PlayScene(context, household.host.begin(household.host.setup(temper)))
        case Control.DOOR:
            return HomeDoorScene(context)
        case Control.SETTINGS:
            return SettingsScene(context)
        case Control.PEOPLE:
            return PeopleScene(context)
        case Control.HOUSE_RULES:
            return HouseRulesScene(context)
        case Control.SHELF:
            return ShelfScene(
                context, household.games, household.host, household.rooms, household.outbox
            )
        case Control.ROOMS:
            return RoomsScene(context, household.rooms, household.outbox)
        case Control.WARDROBE:
            return WardrobeScene(context, household.dressing_room)
        case Control.RULES:
            return RulesScene(context, household.rooms.workshop)
        case Control.TUTORIAL:
            return TutorialScene(context)
        case To.WELCOME:
            return WelcomeScene(context)
        case To.FIRST_LESSONS:
            return TutorialScene(context, household.host.begin)
        case ToPlay(session):
            return PlayScene(context, session)
        case ToPause(session):
            return PauseScene(context, session, household.outbox)
        case ToGameDoor(session):
            return GameDoorScene(context, session)
        case ToBedtime(is_goodbye, is_game_kept):
            return BedtimeScene(context, is_goodbye, is_game_kept)
        case Control.BUILD:
            return scene_at(context, household, ToEditor())
        case ToResult(session):
            return ResultScene(context, session, household.host.again, household.dressing_room)
        case ToUnwrap(parcel):
            return UnwrappingScene(context, household.dressing_room, parcel)
        case ToReview(game):
            return ReviewScene(context, Reviewer(game, household.thinker), household.host.play_on)
        case ToGrades(reviewer):
            return GradesScene(context, reviewer)
        case ToRetry(retry):
            return RetryScene(context, retry)
        case ToEditor(room):
            return EditorScene(context, household.rooms, household.host, room)
        case ToGate(behind):
            return GateScene(context, behind)
        case ToMessage():
            return MessageScene(context, destination)
        case To.HOME | To.BACK | To.QUIT | Control():
            raise LookupError(f"{destination} has no route")
