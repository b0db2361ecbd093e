"""Controls that more than one scene has."""

from collections.abc import Callable

from pygame import FRect

from minz_game.play.seating import next_level
from minz_game.rules.setup import LEVELS, PlayedBy
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import Button
from minz_game.ui.kit.widgets.picker import Option
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import WHITE


def sound_button(scene: Scene, box: FRect) -> Button:
    context = scene.context
    muted = context.settings.muted
    return Button(
        "sound",
        box,
        lambda: context.change(muted=not muted),
        "icon-sound-off" if muted else "icon-sound",
        label=scene.say("Turn the sound on") if muted else scene.say("Turn the sound off"),
    )


def icon_of(played_by: PlayedBy) -> str:
    return f"icon-computer-{LEVELS.index(played_by) + 1}" if played_by in LEVELS else "icon-person"


def player_options(
    scene: Scene, now: PlayedBy | None, choose: Callable[[PlayedBy], None]
) -> list[Option]:
    """A person or a computer. Another click on the robot raises its level."""
    level = now if now is not None and now in LEVELS else PlayedBy.EASY
    label = {
        PlayedBy.EASY: scene.say("Computer: easy"),
        PlayedBy.MEDIUM: scene.say("Computer: medium"),
        PlayedBy.HARD: scene.say("Computer: hard"),
    }[level]
    person = PlayedBy.PERSON
    return [
        Option(
            "person", icon_of(person), scene.say("A person"), now is person, lambda: choose(person)
        ),
        Option("computer", icon_of(level), label, now is level, lambda: choose(next_level(now))),
    ]


def paint_bolts(painter: Painter, at: Point, played_by: PlayedBy) -> None:
    if played_by in LEVELS:
        painter.card(around(at, 74, 26), WHITE, 13, 1.6)
        for index in range(len(LEVELS)):
            bolt = "icon-level-on" if index <= LEVELS.index(played_by) else "icon-level-off"
            painter.sprite(bolt, (at[0] + (index - 1) * 20, at[1]), 23)
