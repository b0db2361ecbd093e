"""What a person does, in layout units. Scenes see these, never pygame's events."""

from dataclasses import dataclass
from enum import Enum, auto

import pygame

from minz_game.ui.paint.painter import Point

DOUBLE_CLICK_SECONDS = 0.4
DOUBLE_CLICK_DISTANCE = 24
ENTER = pygame.K_RETURN, pygame.K_KP_ENTER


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
class Wheel:
    at: Point
    direction: int
    """1 goes on (down, or to the right) and -1 goes back. A whole swipe counts once."""


class Stride(Enum):
    """How far an arrow, Backspace or Delete reaches in a text."""

    LETTER = auto()
    WORD = auto()
    LINE = auto()


@dataclass(frozen=True)
class Key:
    """A key goes down. Its code means the same on every keyboard."""

    code: int
    shift: bool = False
    command: bool = False
    """Ctrl, or Cmd on a Mac."""
    alt: bool = False
    is_repeat: bool = False
    """The key is still held. Only keys that move or erase come again."""
    stride: Stride = Stride.LETTER

    @property
    def confirms(self) -> bool:
        return self.code in (*ENTER, pygame.K_SPACE) and not (self.command or self.alt)

    @property
    def switches_full_screen(self) -> bool:
        return self.code == pygame.K_F11 or (self.alt and self.code in ENTER)

    @property
    def is_undo(self) -> bool:
        return self.command and self.code == pygame.K_z and not self.shift

    @property
    def is_redo(self) -> bool:
        return self.command and self.code == (pygame.K_z if self.shift else pygame.K_y)


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method has so far. It comes again as `Typed` once it is confirmed."""

    text: str


Input = Press | Hover | Release | Wheel | Key | Typed | Composing
