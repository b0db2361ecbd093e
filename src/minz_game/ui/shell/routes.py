"""Which scene each destination leads to, and what that scene is handed.

The stack opens the home screen itself, since importing every scene would hold up the launch.
"""

from minz_game.play.family.household import Household
from minz_game.play.game.session import Session
from minz_game.play.teaching.retry import Retry
from minz_game.play.teaching.reviewer import Reviewer
from minz_game.rules.setup import Setup, Temper
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import (
    About,
    To,
    ToBedtime,
    ToEditor,
    ToGate,
    ToMessage,
    ToNewGame,
    ToPath,
    ToPause,
    ToPlay,
    ToPuzzle,
    ToResult,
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
from minz_game.ui.scenes.puzzles.path import PathScene
from minz_game.ui.scenes.puzzles.playing import PuzzleScene
from minz_game.ui.scenes.puzzles.whose import WhosePathScene
from minz_game.ui.scenes.result.scene import ResultScene
from minz_game.ui.scenes.retry import RetryScene
from minz_game.ui.scenes.review.scene import ReviewScene
from minz_game.ui.scenes.rooms import RoomsScene
from minz_game.ui.scenes.rules.scene import RulesScene
from minz_game.ui.scenes.settings import SettingsScene
from minz_game.ui.scenes.shelf.scene import ShelfScene
from minz_game.ui.scenes.temper import TemperScene
from minz_game.ui.scenes.tutorial.scene import TutorialScene
from minz_game.ui.scenes.unwrapping import UnwrappingScene
from minz_game.ui.scenes.wardrobe import WardrobeScene
from minz_game.ui.scenes.welcome import WelcomeScene
from minz_game.words.controls import Control

ANY_TEMPER = Temper.PLAYFUL
"""Marks a set-up as one of Together, until its temper has been chosen."""


def scene_at(context: Context, household: Household, destination: ToScene) -> Scene:
    match destination:
        case Control.RACE:
            return _new_game(context, household, household.host.setup())
        case Control.TOGETHER:
            return _new_game(context, household, household.host.setup(ANY_TEMPER))
        case ToNewGame(setup):
            return _new_game(context, household, setup)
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
        case About(Control.RULES, Setup() as setup):
            return RulesScene(context, household.rooms.workshop, setup)
        case Control.TUTORIAL:
            return TutorialScene(context, household.teacher, household.host.setup())
        case Control.TOGETHER_LESSON:
            return TutorialScene(context, household.teacher, household.host.setup(ANY_TEMPER))
        case To.WELCOME:
            return WelcomeScene(context)
        case To.FIRST_LESSONS:
            household.teacher.offer_race_lessons()
            return _new_game(context, household, household.host.setup())
        case ToPlay(session):
            return PlayScene(context, session)
        case ToPause(session):
            return PauseScene(context, session, household.outbox)
        case About(Control.DOOR, Session() as session):
            return GameDoorScene(context, session)
        case ToBedtime(is_goodbye, is_game_kept):
            return BedtimeScene(context, is_goodbye, is_game_kept)
        case Control.BUILD:
            return scene_at(context, household, ToEditor())
        case ToResult(session):
            return ResultScene(context, session, household.dressing_room)
        case ToUnwrap(parcel, opener):
            cat = household.dressing_room.cat_of(parcel, opener)
            return UnwrappingScene(context, household.dressing_room, parcel, cat)
        case ToReview(game, plays_through):
            reviewer = Reviewer(game, household.thinker)
            return ReviewScene(context, reviewer, household.host.play_on, plays_through)
        case About(Control.GRADES, Reviewer() as reviewer):
            return GradesScene(context, reviewer)
        case About(Control.RETRY, Retry() as retry):
            return RetryScene(context, retry)
        case Control.PUZZLES if len(context.people.awake_people) > 1:
            return WhosePathScene(context)
        case Control.PUZZLES:
            return scene_at(context, household, ToPath(context.people.awake_people[0]))
        case ToPath(person):
            return PathScene(context, person, household.puzzle_progress, household.thinker)
        case ToPuzzle():
            return PuzzleScene(context, destination, household.puzzle_progress, household.thinker)
        case ToEditor(room):
            return EditorScene(context, household.rooms, household.host, room)
        case ToGate(behind):
            return GateScene(context, behind)
        case ToMessage():
            return MessageScene(context, destination)
        case To.HOME | To.BACK | To.QUIT | Control() | About():
            raise LookupError(f"{destination} has no route")


def _new_game(context: Context, household: Household, setup: Setup) -> Scene:
    """Returns the first scene on the way to a new game."""
    teacher, host = household.teacher, household.host
    if teacher.has_lessons_before(setup):
        return TutorialScene(context, teacher, setup, leads_on=True)
    if setup.together:
        return TemperScene(context, setup, teacher.suggestion_for(setup), host.again)
    return PlayScene(context, host.again(setup))
