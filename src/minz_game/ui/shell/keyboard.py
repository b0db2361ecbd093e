"""From pygame's key events to keys that mean the same on every keyboard."""

import sys
from dataclasses import replace
from typing import Final

import pygame

from minz_game.ui.kit.inputs import ENTER, Key, Stride

REPEAT_AFTER_SECONDS: Final = 0.45
REPEAT_EVERY_SECONDS: Final = 0.06
# A held Enter must not play move after move, nor a held Ctrl+Z take the whole game back.
REPEATING: Final = (
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE),
)
MODIFIERS: Final = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
IN_TEXT: Final = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_BACKSPACE, pygame.K_DELETE
KEYPAD: Final = {
    pygame.K_KP0: (pygame.K_0, pygame.K_INSERT),
    pygame.K_KP1: (pygame.K_1, pygame.K_END),
    pygame.K_KP2: (pygame.K_2, pygame.K_DOWN),
    pygame.K_KP3: (pygame.K_3, pygame.K_PAGEDOWN),
    pygame.K_KP4: (pygame.K_4, pygame.K_LEFT),
    pygame.K_KP5: (pygame.K_5, pygame.K_CLEAR),
    pygame.K_KP6: (pygame.K_6, pygame.K_RIGHT),
    pygame.K_KP7: (pygame.K_7, pygame.K_HOME),
    pygame.K_KP8: (pygame.K_8, pygame.K_UP),
    pygame.K_KP9: (pygame.K_9, pygame.K_PAGEUP),
    pygame.K_KP_PERIOD: (pygame.K_PERIOD, pygame.K_DELETE),
}
"""What each key means with Num Lock on, and with it off."""


class Keyboard:
    """Reads keys, and repeats a held one.

    pygame would repeat it from a timer, which runs on through a stall although the key is up.
    """

    def __init__(self) -> None:
        self.repeating: Key | None = None
        self._held_key = pygame.K_UNKNOWN
        self._repeat_at = 0.0

    def press(self, event: pygame.Event, now: float) -> Key | None:
        """Returns None for a modifier, and for a shortcut that is not the game's."""
        key, self.repeating = _key(event), None
        if key is not None and key.code in REPEATING:
            self.repeating, self._held_key = replace(key, is_repeat=True), event.key
            self._repeat_at = now + REPEAT_AFTER_SECONDS
        return key

    def release(self, event: pygame.Event) -> None:
        if event.key == self._held_key:
            self.repeating = None

    def repeat(self, now: float) -> Key | None:
        """Returns the held key if it is due, but only once, however late it is."""
        if self.repeating is None or now < self._repeat_at:
            return None
        self._repeat_at = now + REPEAT_EVERY_SECONDS
        return self.repeating


def _key(event: pygame.Event) -> Key | None:
    code, shift = _code(event), bool(event.mod & pygame.KMOD_SHIFT)
    command = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    alt, stride = bool(event.mod & pygame.KMOD_ALT), _stride(event.mod) if code in IN_TEXT else None
    # Alt+Tab and its like are the system's, and Ctrl+Alt types a letter on many keyboards.
    if code in MODIFIERS or (alt and code not in ENTER and stride is None):
        return None
    return Key(code, shift, command, alt, stride=stride or Stride.LETTER)


def _stride(modifiers: int) -> Stride | None:
    """Returns how far the modifiers make a key reach, or None if they do not change that."""
    if sys.platform != "darwin":
        is_ctrl = modifiers & pygame.KMOD_CTRL and not modifiers & pygame.KMOD_ALT
        return Stride.WORD if is_ctrl else None
    if modifiers & pygame.KMOD_GUI:
        return Stride.LINE
    return Stride.WORD if modifiers & pygame.KMOD_ALT else None


def _code(event: pygame.Event) -> int:
    if event.key in KEYPAD:
        # A Mac has no Num Lock.
        is_digit = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"
        return KEYPAD[event.key][0 if is_digit else 1]
    # A key with no Latin letter on it, as in Russian, counts as the US letter in its place.
    letter = getattr(event, "scancode", 0) - pygame.KSCAN_A
    is_foreign = event.key == pygame.K_UNKNOWN or 127 < event.key < pygame.K_CAPSLOCK
    return int(pygame.K_a + letter if is_foreign and 0 <= letter < 26 else event.key)
