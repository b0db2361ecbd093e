"""What every screen has in common."""

from collections.abc import Hashable
from dataclasses import replace
from enum import Enum

import pygame
from pygame import FRect

from minz_game.ui.kit.attention import Attention, paw_box
from minz_game.ui.kit.context import Context
from minz_game.ui.kit.destinations import About, Destination, Reaction, To, ToGate
from minz_game.ui.kit.inputs import Input, Key, Press, Typed
from minz_game.ui.kit.scene_voice import SceneVoice, SpokenLines
from minz_game.ui.kit.widgets.button import Button, Picture
from minz_game.ui.kit.widgets.interaction import Interaction, widget_at
from minz_game.ui.kit.widgets.widget import Widget, WidgetKey
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.scenery.stirring import Stirred, Stirring
from minz_game.ui.scenery.things import Placed, thing_at
from minz_game.words.controls import Control


class Scene(SpokenLines):
    """A screen. It lists its widgets, paints the rest, and answers input with a destination."""

    is_overlay = False
    """Whether the scene below shows through."""
    stands_alone = False
    """Whether opening it closes every other scene, so that there is no way back."""
    keeps_gate_open = False
    """Whether a grown-up who has passed the gate is still at work here."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.interaction = Interaction(context)
        self.attention = Attention()
        self.narrator = context.narrator
        self.voice = SceneVoice(context.narrator)
        self._stirring = Stirring()

    def translate(self, text: str) -> str:
        return text and self.context.words.gettext(text)

    def button(
        self,
        control: Control,
        box: FRect,
        react: Reaction,
        kind: type[Button] = Button,
        *,
        which: Enum | int | None = None,
        picture: Picture = "",
        on: bool | None = None,
        enabled: bool = True,
    ) -> Button:
        """Returns the control's button, locked if need be. `which` tells several of one apart."""
        key, label = control if which is None else (control, which), self.translate(control.label)
        shown, repeats, line = picture or control.picture, control.repeats, control.line
        button = kind(
            key, box, react, shown, on, label=label, line=line, enabled=enabled, repeats=repeats
        )
        if control.is_for_grown_ups and self.context.is_gate_shut:
            button.react, button.is_locked = self.gated(react), True
        return button

    def link(
        self,
        control: Control,
        box: FRect,
        kind: type[Button] = Button,
        *,
        about: object = None,
        picture: Picture = "",
        on: bool | None = None,
    ) -> Button:
        """Returns a button that opens the control's own scene, `about` a thing if given."""
        destination = control if about is None else About(control, about)
        return self.button(control, box, lambda: destination, kind, picture=picture, on=on)

    def gated(self, react: Reaction) -> Reaction:
        """Returns a reaction that goes through the gate first, if that is shut."""
        return (lambda: ToGate(react)) if self.context.is_gate_shut else react

    def widgets(self) -> list[Widget]:
        """Returns the controls as they are now, in reading order."""
        raise NotImplementedError

    def things(self) -> list[Placed]:
        """Returns what answers a click that is on no widget, from the back to the front."""
        return []

    def paint_things(self, painter: Painter) -> None:
        for placed in self.things():
            placed.paint(painter, self.stirred.get(placed, 0))

    def answer(self, what: Hashable, sound: str) -> None:
        self._stirring.stir(what)
        self.context.sounds.play(sound)

    @property
    def stirred(self) -> Stirred:
        return self._stirring.now(self.context.settings.reduced_motion)

    def paint_under(self, painter: Painter) -> None:
        """Paints everything but the widgets."""
        raise NotImplementedError

    def paint_over(self, painter: Painter) -> None:
        """Paints whatever lies on top of the widgets."""

    def preload(self, painter: Painter) -> None:
        """Paints, unseen, what will be needed soon."""

    def paint(self, painter: Painter, is_live: bool = True) -> None:
        self.interaction.is_live = is_live
        self.paint_under(painter)
        widgets = self.widgets()
        self.interaction.paint(painter, widgets, self.first_focus)
        self.paint_over(painter)
        if is_live and (target := self._paw_target(widgets)):
            box = paw_box(target.rect, target.is_move)
            self.attention.paint_paw(painter, box, self.context.settings.reduced_motion)

    @property
    def first_focus(self) -> WidgetKey | None:
        """The key of the widget that Enter takes until the focus is moved."""
        return Control.BACK

    @property
    def paw_key(self) -> WidgetKey | None:
        """The widget that the paw points at after a wait, if any."""
        return self.first_focus

    @property
    def is_moving(self) -> bool:
        """Whether the scene's own picture may change with no input."""
        return False

    @property
    def is_dragging(self) -> bool:
        """Whether the pointer holds something, which a second finger must not disturb."""
        held = self.interaction.held
        return any(each.is_held_down and each.key == held for each in self.widgets())

    @property
    def is_at_rest(self) -> bool:
        """Whether nothing moves, so that no frame need be drawn."""
        is_pointing = self.attention.is_pointing and self.attention.is_moving
        return not (self.is_moving or self._stirring.is_moving or is_pointing)

    def pass_time(self, seconds: float) -> Destination | None:
        self.attention.update(seconds)
        self._stirring.update(seconds)
        return self.update(seconds)

    def update(self, seconds: float) -> Destination | None:
        return None

    def handle(self, event: Input) -> Destination | None:
        widgets = self.widgets()
        if isinstance(event, Key) and event.code == pygame.K_ESCAPE:
            focused = self.interaction.focused(widgets, self.first_focus)
            self.interaction.focus = None
            return None if focused and focused.keeps_focus else self.escape()
        if isinstance(event, Press) and not widget_at(widgets, event.at):
            target = self._paw_target(widgets)
            if not (target and paw_box(target.rect, target.is_move).collidepoint(event.at)):
                self.interaction.handle(event, widgets, self.first_focus)
                return None if event.is_repeat else self.miss(event.at)
            event = replace(event, at=target.rect.center)
        if isinstance(event, Press | Key | Typed):
            self.attention.reset()
        return self.interaction.handle(event, widgets, self.first_focus)

    def let_go(self) -> None:
        """Drops what the pointer holds, since another scene, window or finger has taken over."""
        self.interaction.held = self.interaction.pointer = None

    def miss(self, at: Point) -> Destination | None:
        """Answers a click that is on no widget: a thing stirs, or else the paw helps."""
        if placed := thing_at(at, self.things()):
            self.answer(placed, placed.thing.sound)
        else:
            self.attention.nudge()
            self.voice.guide.help()
        return None

    def escape(self) -> Destination | None:
        """Returns where the Esc key leads."""
        return To.BACK

    def _paw_target(self, widgets: list[Widget]) -> Widget | None:
        key = self.paw_key if self.attention.is_pointing else None
        return next((widget for widget in widgets if widget.key == key and widget.enabled), None)
