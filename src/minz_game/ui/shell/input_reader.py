"""From pygame's events to the inputs that scenes see."""

from collections.abc import Callable, Hashable
from typing import Final

import pygame

from minz_game.ui.kit.inputs import Composing, Hover, Input, Press, Release, Typed, Wheel
from minz_game.ui.paint.painter import Point
from minz_game.ui.shell.keyboard import Keyboard
from minz_game.ui.shell.pointers import Pointers, Touch
from minz_game.ui.shell.swipes import Swipes

# Small hands press the right button as often as the left; the wheel is no click.
BUTTONS: Final = pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT
MOUSE_EVENTS: Final = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
FINGER_EVENTS: Final = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
TRACKPAD: Final = -1
"""SDL's id for touches that are not on the screen."""


class InputReader:
    """Reads the keyboard, the mouse and fingers, and measures places in layout units."""

    def __init__(self, is_dragging: Callable[[], bool], let_go: Callable[[], None]) -> None:
        self._is_dragging = is_dragging
        self._let_go = let_go
        self.keyboard = Keyboard()
        self._swipes = Swipes()
        self._pointers = Pointers()
        self._first_click: Touch | None = None
        self._mouse: Point = 0, 0

    def read(
        self, event: pygame.Event, units_per_point: float, area: Point, now: float
    ) -> Input | None:
        """Returns what the event means to a scene, if anything."""
        match event.type:
            case pygame.KEYDOWN:
                return self.keyboard.press(event, now)
            case pygame.KEYUP:
                self.keyboard.release(event)
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.TEXTEDITING:
                return Composing(event.text)
            case pygame.MOUSEWHEEL if direction := self._swipes.direction_of(event, now):
                return Wheel(self._mouse, direction)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                # The release will go to another window.
                self._pointers.leader = self.keyboard.repeating = None
                self._let_go()
            # SDL also makes mouse events from a finger, but from the first one only.
            case kind if kind in MOUSE_EVENTS and not getattr(event, "touch", False):
                self._mouse = event.pos[0] * units_per_point, event.pos[1] * units_per_point
                return self._read_mouse(event, now)
            case kind if kind in FINGER_EVENTS and event.touch_id != TRACKPAD:
                at = event.x * area[0], event.y * area[1]
                return self._read_finger(kind, Touch((event.touch_id, event.finger_id), at, now))
        return None

    def _read_mouse(self, event: pygame.Event, now: float) -> Input | None:
        if event.type == pygame.MOUSEMOTION:
            leader = self._pointers.leader
            if leader is not None and leader.by in BUTTONS:
                return self._move(Touch(leader.by, self._mouse, now))
            return None if leader is not None and self._is_dragging() else Hover(self._mouse)
        if event.button not in BUTTONS:
            return None
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(Touch(event.button, self._mouse, now))
        return self._release(event.button, self._mouse)

    def _read_finger(self, kind: int, touch: Touch) -> Input | None:
        if kind == pygame.FINGERDOWN:
            return self._press(touch)
        if kind == pygame.FINGERUP:
            return self._release(touch.by, touch.at)
        leader = self._pointers.leader
        return self._move(touch) if leader is not None and leader.by == touch.by else None

    def _press(self, touch: Touch) -> Press | None:
        takes_over = self._pointers.leader is not None
        if not self._pointers.press(touch, self._is_dragging()):
            return None
        if takes_over:
            self._let_go()
        if touch.is_close_to(self._first_click):
            return Press(touch.at, is_repeat=True)
        self._first_click = touch
        return Press(touch.at)

    def _move(self, touch: Touch) -> Hover:
        self._pointers.move(touch)
        return Hover(touch.at)

    def _release(self, by: Hashable, at: Point) -> Release | None:
        return Release(at) if self._pointers.release(by) else None
