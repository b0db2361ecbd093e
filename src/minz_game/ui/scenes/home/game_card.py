"""A game's card: a picture, and under it a strip with its name and the fish so far."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from minz_game.rules.state import GameState
from minz_game.ui.kit.widgets.button import Button
from minz_game.ui.kit.widgets.widget import Highlight
from minz_game.ui.paint.painter import Painter
from minz_game.ui.paint.palette import CREAM, GOLD, INK

STRIP_HEIGHT = 58
NAME_SIZE = 32
FACE, FACES_APART, FISH, NUMBER, GAP = 36, 20, 16, 26, 6


class Tally(NamedTuple):
    """The fish of one cat, of the team, or of Bello."""

    faces: list[str]
    fish: int

    def width(self, as_pictures: bool) -> float:
        faces = FACE + FACES_APART * (len(self.faces) - 1)
        return faces + (FISH * self.fish + GAP if as_pictures else NUMBER)


@dataclass
class GameCard(Button):
    """Gold and with a bookmark while it carries a game on."""

    sky: str = CREAM
    unfinished: GameState | None = None
    """The game that a click carries on."""
    badge: str = ""
    """A picture in the corner, where a game that is carried on has its bookmark."""

    def __post_init__(self) -> None:
        self.radius = 26

    @property
    def tip(self) -> str:
        return ""

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        face = self._raised(painter, highlight, GOLD if self.unfinished else CREAM)
        picture = FRect(face.topleft, (face.w, face.h - STRIP_HEIGHT))
        painter.card(picture, self.sky, self.radius, 0)
        painter.card(FRect(picture.x, picture.bottom - 40, picture.w, 40), self.sky, 0, 0)
        painter.sprite("hill", picture.midbottom, picture.w, anchor=(0.5, 1))
        self._picture(painter, picture, highlight)
        painter.card(FRect(face.x + 1, picture.bottom - 1, face.w - 2, 2.5), INK, 0, 0)
        painter.card(face, "none", self.radius)
        strip = FRect(face.x + 12, picture.bottom, face.w - 24, STRIP_HEIGHT)
        if self.unfinished:
            painter.sprite("bookmark", (face.right - 50, face.y - 6), 54, anchor=(0.5, 0))
            _paint_score(painter, strip, self.label, _tallies(self.unfinished))
        else:
            painter.text(self.label, strip, NAME_SIZE)
        if self.badge:
            painter.sprite(self.badge, (face.right - 46, face.y + 44), 68)


def _tallies(state: GameState) -> list[Tally]:
    faces = [f"face-{seat.cat}" for seat in state.setup.seats]
    if state.setup.together:
        return [Tally(faces, sum(state.eaten)), Tally(["face-dog"], state.dog_eaten)]
    return [Tally([face], fish) for face, fish in zip(faces, state.eaten, strict=True)]


def _paint_score(painter: Painter, strip: FRect, name: str, tallies: list[Tally]) -> None:
    """Where space is short, numbers take the place of the fish, and then the name gives way."""
    name_width = painter.text_width(name, NAME_SIZE) + 2 * GAP
    as_pictures = name_width + sum(each.width(True) for each in tallies) <= strip.w
    width = sum(each.width(as_pictures) for each in tallies)
    if name_width + width <= strip.w:
        x = strip.centerx - (name_width + width) / 2
        painter.label(name, (x, strip.centery), NAME_SIZE, anchor=(0, 0.5))
        x += name_width
    else:
        x = strip.centerx - width / 2
    squeeze = min(1, strip.w / width)
    for tally in tallies:
        _paint_tally(painter, max(x, strip.x), strip.centery, tally, as_pictures)
        x = max(x, strip.x) + tally.width(as_pictures) * squeeze


def _paint_tally(painter: Painter, left: float, y: float, tally: Tally, as_pictures: bool) -> None:
    for index, face in enumerate(tally.faces):
        painter.sprite(face, (left + FACE / 2 + index * FACES_APART, y), FACE)
    x = left + tally.width(False) - NUMBER
    if as_pictures:
        for index in range(tally.fish):
            painter.sprite("fish", (x + FISH * (index + 0.6), y), 34, angle=-90)
    else:
        painter.label(str(tally.fish), (x, y), 22, anchor=(0, 0.5))
