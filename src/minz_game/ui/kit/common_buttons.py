"""Controls that more than one scene has."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from minz_game.play.seating import next_level
from minz_game.rules.setup import FIXED_LEVELS, LEVELS, Cat, PlayedBy
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import Button
from minz_game.ui.kit.widgets.picker import Option
from minz_game.ui.kit.widgets.widget import Part
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import WHITE
from minz_game.words.controls import Control


def sound_button(scene: Scene, box: FRect) -> Button:
    settings = scene.context.settings
    switch = partial(scene.context.change, replace(settings, muted=not settings.muted))
    button = scene.button(Control.SOUND, box, switch)
    if settings.muted:
        button.picture, button.label = "icon-sound-off", scene.say("Turn the sound on")
    return button


def icon_of(played_by: PlayedBy) -> str:
    if played_by in FIXED_LEVELS:
        return f"icon-computer-{FIXED_LEVELS.index(played_by) + 1}"
    return "icon-computer-friend" if played_by is PlayedBy.FRIEND else "icon-person"


def player_options(
    scene: Scene, cat: Cat, now: PlayedBy | None, choose: Callable[[PlayedBy], None]
) -> list[Option]:
    """A person or a computer. Another click on the robot gives the next level."""
    level = now if now is not None and now in LEVELS else next_level(None)
    label = {
        PlayedBy.FRIEND: scene.say("Computer: a friend, who plays as well as you"),
        PlayedBy.EASY: scene.say("Computer: easy"),
        PlayedBy.MEDIUM: scene.say("Computer: medium"),
        PlayedBy.HARD: scene.say("Computer: hard"),
    }[level]
    to_person, to_robot = partial(choose, PlayedBy.PERSON), partial(choose, next_level(now))
    is_person = now is PlayedBy.PERSON
    return [
        Option((Part.PERSON, cat), "icon-person", scene.say("A person"), is_person, to_person),
        Option((Part.COMPUTER, cat), icon_of(level), label, now is level, to_robot),
    ]


def paint_bolts(painter: Painter, at: Point, played_by: PlayedBy) -> None:
    """A bolt for each step of strength. Friend has no strength of its own, and shows a heart."""
    if played_by in LEVELS:
        painter.card(around(at, 74, 26), WHITE, 13, 1.6)
    if played_by is PlayedBy.FRIEND:
        painter.sprite("icon-level-friend", at, 23)
    elif played_by in FIXED_LEVELS:
        for index in range(len(FIXED_LEVELS)):
            bolt = "icon-level-on" if index <= FIXED_LEVELS.index(played_by) else "icon-level-off"
            painter.sprite(bolt, (at[0] + (index - 1) * 20, at[1]), 23)
