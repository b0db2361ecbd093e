"""What a person does, in layout units. Scenes see these, never pygame's events."""

from dataclasses import dataclass
from math import dist

import pygame

from minz_game.ui.paint.painter import Point

DOUBLE_CLICK_SECONDS = 0.4
DOUBLE_CLICK_DISTANCE = 24


@dataclass(frozen=True)
class Press:
    at: Point
    is_repeat: bool = False
    """The second half of a double click."""


@dataclass(frozen=True)
class Hover:
    at: Point


@dataclass(frozen=True)
class Release:
    at: Point


@dataclass(frozen=True)
class Key:
    code: int
    shift: bool = False
    command: bool = False
    """Ctrl, or Cmd on a Mac."""

    @property
    def confirms(self) -> bool:
        return self.code in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)

    @property
    def is_undo(self) -> bool:
        return self.command and self.code == pygame.K_z and not self.shift

    @property
    def is_redo(self) -> bool:
        return self.command and self.code == (pygame.K_z if self.shift else pygame.K_y)


@dataclass(frozen=True)
class Typed:
    text: str


Input = Press | Hover | Release | Key | Typed


class InputReader:
    def __init__(self) -> None:
        self._first_press: tuple[Point, float] | None = None

    def read(self, event: pygame.Event, units_per_point: float, now: float) -> Input | None:
        if event.type == pygame.KEYDOWN:
            command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
            return Key(event.key, bool(event.mod & pygame.KMOD_SHIFT), bool(command))
        if event.type == pygame.TEXTINPUT:
            return Typed(event.text)
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return None
        at = event.pos[0] * units_per_point, event.pos[1] * units_per_point
        if event.type == pygame.MOUSEMOTION:
            return Hover(at)
        # Small hands press the right button as often as the left; the wheel is no click.
        if event.button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return None
        return Release(at) if event.type == pygame.MOUSEBUTTONUP else self._press(at, now)

    def _press(self, at: Point, now: float) -> Press:
        if self._first_press is not None:
            where, when = self._first_press
            if now - when < DOUBLE_CLICK_SECONDS and dist(at, where) < DOUBLE_CLICK_DISTANCE:
                return Press(at, is_repeat=True)
        self._first_press = at, now
        return Press(at)
