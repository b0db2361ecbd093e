"""Controls that more than one scene has."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from minz_game.play.family.seating import next_level, portrait_of
from minz_game.presentation.languages import Language
from minz_game.rules.setup import FIXED_LEVELS, LEVELS, Cat, PlayedBy, Seat
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import Reaction
from minz_game.ui.kit.scene import Scene
from minz_game.ui.kit.widgets.button import Button
from minz_game.ui.kit.widgets.picker import Option
from minz_game.ui.kit.widgets.widget import Part
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import WHITE
from minz_game.words.controls import Control
from minz_game.words.levels import level_name
from minz_game.words.narration.seat_lines import A_COMPUTER


def sound_button(scene: Scene, box: FRect) -> Button:
    settings = scene.context.settings
    switch = partial(scene.context.change, replace(settings, muted=not settings.muted))
    button = scene.button(Control.SOUND, box, switch)
    if settings.muted:
        button.picture, button.label = "icon-sound-off", scene.translate("Turn the sound on")
    return button


def language_options(context: Context) -> list[Option]:
    """Returns the languages, each under its own name so that it can be found from any other."""
    return [
        Option(
            code,
            f"icon-language-{code}",
            name,
            context.language is code,
            partial(context.choose, code),
        )
        for code, name in zip(Language, ("English", "Français", "Deutsch"), strict=True)
    ]


def icon_of(seat: Seat) -> str:
    """Returns the portrait of the person who plays this seat, or the robot of its level."""
    if seat.is_person:
        return f"icon-face-{portrait_of(seat)}"
    if seat.played_by is PlayedBy.FRIEND:
        return "icon-computer-friend"
    return f"icon-computer-{FIXED_LEVELS.index(seat.played_by) + 1}"


def person_option(scene: Scene, seat: Seat, chosen: bool, react: Reaction) -> Option:
    portrait = icon_of(replace(seat, played_by=PlayedBy.PERSON))
    return Option((Part.PERSON, seat.cat), portrait, scene.translate("A person"), chosen, react)


def computer_option(
    scene: Scene, cat: Cat, now: PlayedBy | None, choose: Callable[[PlayedBy], None]
) -> Option:
    """Returns the robot, on which each further click gives the next level."""
    level = now if now is not None and now in LEVELS else next_level(None)
    label = level_name(level, scene.context.words)
    robot, react = icon_of(Seat(cat, level)), partial(choose, next_level(now))
    return Option((Part.COMPUTER, cat), robot, label, now is level, react, line=A_COMPUTER)


def paint_bolts(painter: Painter, at: Point, played_by: PlayedBy) -> None:
    """Paints a bolt for each level of strength, or a heart for the friend, which has none."""
    if played_by in LEVELS:
        painter.card(around(at, 74, 26), WHITE, 13, 1.6)
    if played_by is PlayedBy.FRIEND:
        painter.sprite("icon-level-friend", at, 23)
    elif played_by in FIXED_LEVELS:
        for index in range(len(FIXED_LEVELS)):
            bolt = "icon-level-on" if index <= FIXED_LEVELS.index(played_by) else "icon-level-off"
            painter.sprite(bolt, (at[0] + (index - 1) * 20, at[1]), 23)
