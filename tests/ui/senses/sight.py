"""Questions about one frame. Lists come in painting order, the topmost last."""

from fnmatch import fnmatchcase

from pygame import FRect

from tests.ui.senses.things import Card, Curve, Sprite, Text


class Sight:
    def __init__(self, things, area):
        self.things = list(things)
        self.area = area

    def __repr__(self):
        return f"Sight({self.names()}, {self.words()})"

    def within(self, place):
        """What has its middle in a rect, or in a thing or a widget. Not a carpet under it."""
        area = FRect(getattr(place, "rect", place))
        there = (each for each in self.things if area.collidepoint(each.rect.center))
        return Sight(
            (each for each in there if each.rect.w < 2 * area.w and each.rect.h < 2 * area.h), area
        )

    def above(self, thing):
        """What is painted later."""
        index = next(index for index, each in enumerate(self.things) if each is thing)
        return Sight(self.things[index + 1 :], self.area)

    @property
    def overlay(self):
        """The menu or question that lies over a dimmed scene."""
        veils = [card for card in self.cards() if card.rect.inflate(2, 2).contains(self.area)]
        assert veils, f"nothing is dimmed in {self}"
        return self.above(veils[-1])

    def sprites(self, *patterns):
        """Patterns are as in a shell: `cat-*`."""
        return [each for each in self._all(Sprite) if _matches(each.name, patterns)]

    def sprite(self, *patterns):
        return self._only(self.sprites(*patterns), patterns)

    def names(self, *patterns):
        return [sprite.name for sprite in self.sprites(*patterns)]

    def texts(self, *patterns):
        """A wrapped text is one text, its lines joined by spaces."""
        return [each for each in self._all(Text) if _matches(each.text, patterns)]

    def text(self, *patterns):
        return self._only(self.texts(*patterns), patterns)

    def words(self, *patterns):
        return [text.text for text in self.texts(*patterns)]

    def text_in(self, place):
        return self.within(place).words()

    def cards(self, *fills):
        return [each for each in self._all(Card) if _matches(each.fill, fills)]

    def card_under(self, thing):
        """The smallest outlined card that the thing lies on."""
        under = [
            card
            for card in self.cards()
            if card.line and card.fill != "none" and card.rect.collidepoint(thing.at)
        ]
        assert under, f"{thing} lies on no card"
        return min(reversed(under), key=lambda card: card.rect.w * card.rect.h)

    def curves(self):
        return self._all(Curve)

    def _all(self, kind):
        return [each for each in self.things if isinstance(each, kind)]

    def _only(self, found, patterns):
        assert len(found) == 1, f"{len(found)} of {patterns} in {self}"
        return found[0]


def left_to_right(things):
    return sorted(things, key=lambda thing: thing.at.x)


def _matches(name, patterns):
    return not patterns or any(name == each or fnmatchcase(name, each) for each in patterns)
