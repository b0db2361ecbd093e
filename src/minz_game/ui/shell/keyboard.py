"""From pygame's key events to keys that mean the same on every keyboard."""

from typing import Final

import pygame

from minz_game.ui.kit.inputs import ENTER, Key, KeyUp

REPEAT_AFTER_MS: Final = 450
REPEAT_EVERY_MS: Final = 60
# A held Enter must not play move after move, nor a held Ctrl+Z take the whole game back.
REPEATING: Final = (
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE),
)
MODIFIERS: Final = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Keyboard:
    def __init__(self) -> None:
        self._held: set[int | None] = set()

    def press(self, event: pygame.Event) -> Key | None:
        # pygame does not mark a repeat: it is a key that goes down again without having come up.
        place = getattr(event, "scancode", None)
        is_repeat = place is not None and place in self._held
        self._held.add(place)
        code, alt = _code(event), bool(event.mod & pygame.KMOD_ALT)
        if code in MODIFIERS or (is_repeat and code not in REPEATING):
            return None
        # Alt+Tab and its like are the system's, and Ctrl+Alt types a letter on many keyboards.
        if alt and code not in ENTER:
            return None
        command = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        return Key(code, bool(event.mod & pygame.KMOD_SHIFT), command, alt, is_repeat)

    def release(self, event: pygame.Event) -> KeyUp:
        self._held.discard(getattr(event, "scancode", None))
        return KeyUp(_code(event))


def _code(event: pygame.Event) -> int:
    """A key with no Latin letter on it, as in Russian, counts as the US letter in its place."""
    letter = getattr(event, "scancode", 0) - pygame.KSCAN_A
    is_foreign = event.key == pygame.K_UNKNOWN or 127 < event.key < pygame.K_CAPSLOCK
    return int(pygame.K_a + letter if is_foreign and 0 <= letter < 26 else event.key)
