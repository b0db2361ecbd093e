"""Follows each picture from where it is drawn to the window.

What a picture shows is noted on the picture itself, when its pixels are made. So one that comes
from a cache shows what it showed then, and a key that forgets a fact is seen to lie.
"""

from dataclasses import replace
from functools import cache
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Vector2

from minz_game.ui.paint import painter, shapes
from minz_game.ui.paint.fade import Fade
from minz_game.ui.paint.lettering import Lettering
from minz_game.ui.paint.painter import Painter, Stamp
from minz_game.ui.paint.pictures import Pictures
from minz_game.ui.paint.screen import Screen
from minz_game.ui.paint.sprite_loader import SpriteLoader
from tests.ui.senses.things import Card, Curve, Sprite, Text


@cache
def _drawn(order, draw=SpriteLoader.draw, loader=SpriteLoader()):  # noqa: B008
    """Each sprite is drawn once for all the tests."""
    return draw(loader, order)


def _sprite_at_once(pictures, *order):
    """With no thread to wait for, a frame is painted once instead of twice."""
    return pictures.get(order, lambda: pictures.loader.draw(order))


class Part(Stamp):
    """One of the stamps of a large card or of a wrapped text. The first stands for them all."""

    things = ()


class Eyes:
    def __init__(self, monkeypatch):
        self._shows = WeakKeyDictionary()
        self._frames = WeakKeyDictionary()
        monkeypatch.setattr(SpriteLoader, "draw", lambda _, order: _drawn(order))
        monkeypatch.setattr(Pictures, "sprite", _sprite_at_once)
        # The scene that was left would show through.
        monkeypatch.setattr(Fade, "start_from", lambda *_: True)
        for owner, name, note in (
            (SpriteLoader, "draw", self._sprite),
            (Lettering, "render", self._line),
            (shapes.Piece, "draw", self._piece),
            (shapes, "curve", self._curve),
            (pygame.transform, "flip", self._flipped),
            (pygame.transform, "smoothscale", self._scaled),
            (pygame.transform, "rotate", self._turned),
            (pygame.transform, "rotozoom", self._turned),
            (painter, "print_stamps", self._baked),
            (Screen, "show", self._shown),
        ):
            monkeypatch.setattr(owner, name, _followed_by(getattr(owner, name), note))
        for name in ("card", "text"):
            monkeypatch.setattr(Painter, name, self._as_one(getattr(Painter, name)))

    def on(self, window):
        """The things in the last frame that was put on this surface, in pixels."""
        return self._things(self._frames[window], window)

    def _things(self, stamps, surface=None):
        things = [thing for stamp in stamps for thing in self._stamped(stamp) if thing.alpha > 0]
        return [each for each in things if not surface or each.rect.colliderect(surface.get_rect())]

    def _stamped(self, stamp):
        if isinstance(stamp, Part):
            return stamp.things
        things = self._shows.get(stamp.picture, ())
        return [thing.placed(stamp.x, stamp.y, stamp.alpha / 255) for thing in things]

    def _sprite(self, picture, _loader, order):
        self._shows[picture] = [Sprite(picture.get_frect(), name=order[0])]

    def _line(self, picture, _lettering, text, _size, colour):
        self._shows[picture] = [Text(picture.get_frect(), text=text, colour=colour)]

    def _piece(self, picture, piece):
        card = Card(picture.get_frect(), fill=piece.fill, line=piece.line, ink=piece.ink)
        self._shows[picture] = [card]

    def _curve(self, picture, size, points, _width, colour, _ink):
        through = tuple((x / size[0], y / size[1]) for x, y in points)
        self._shows[picture] = [Curve(picture.get_frect(), colour=colour, through=through)]

    def _flipped(self, picture, source, across, _down):
        self._shows[picture] = [
            replace(each, mirrored=not each.mirrored).placed(source.width - 2 * each.at.x, 0)
            if across
            else each
            for each in self._shows.get(source, ())
        ]

    def _scaled(self, picture, source, *_):
        by = picture.width / source.width, picture.height / source.height
        self._shows[picture] = [each.scaled(*by) for each in self._shows.get(source, ())]

    def _turned(self, picture, source, angle, *_):
        """A thing keeps its size, and its middle goes round."""
        pivot, middle = Vector2(source.size) / 2, Vector2(picture.size) / 2
        self._shows[picture] = [
            replace(each, angle=(each.angle + angle) % 360).placed(
                *(middle + (each.at - pivot).rotate(-angle) - each.at)
            )
            for each in self._shows.get(source, ())
        ]

    def _baked(self, _, stamps, picture):
        self._shows[picture] = self._things(stamps, picture)

    def _shown(self, _, _screen, stamps, window):
        self._frames[window] = stamps

    def _as_one(self, paint):
        def painted(painter, *args, **named):
            first = len(painter.stamps)
            paint(painter, *args, **named)
            stamps = painter.stamps[first:]
            if len(stamps) > 1 and (parts := self._things(stamps)):
                whole = replace(parts[0], rect=FRect(parts[0].rect).unionall(_rects(parts)))
                if isinstance(whole, Text):
                    whole = replace(whole, text=" ".join(part.text for part in parts))
                painter.stamps[first:] = [Part(*stamp) for stamp in stamps]
                painter.stamps[first].things = [whole]

        return painted


def _rects(things):
    return [thing.rect for thing in things]


def _followed_by(function, note):
    def both(*args):
        result = function(*args)
        note(result, *args)
        return result

    return both
