"""Reads a frame as a player does: counts pips, and finds squares by the tiles of the floor."""

from statistics import mode

from pygame import FRect, Vector2

from tests.ui.senses.sight import left_to_right
from tests.ui.senses.things import Sprite

COLOURS = {
    "minz": "#0A7F63",
    "maunz": "#E5402E",
    "luna": "#66349A",
    "coco": "#3F9BEA",
    "hugo": "#F9C623",
    "dog": "#8A4526",
}
PIECES = "cat-*", "dog", "dog-*"


class SeenRoom:
    def __init__(self, sight):
        tiles = sight.sprites("*wall", "*floor-*")
        self.cell = mode(tile.rect.w for tile in tiles)
        first, *others = (tile.rect for tile in tiles if tile.rect.w == self.cell)
        whole = first.unionall(others)
        # The first row of tiles is the wallpaper above the room.
        self._origin = Vector2(whole.x, whole.y + self.cell)
        self.size = round(whole.w / self.cell), round(whole.h / self.cell) - 1
        self.sight = sight.within(whole)

    def box(self, square):
        cell = Vector2(ord(square[0]) - ord("a"), int(square[1:]) - 1)
        return FRect(self._origin + cell * self.cell, (self.cell, self.cell))

    def at(self, square):
        return self.box(square).center

    def square(self, point):
        column, row = (Vector2(point) - self._origin) // self.cell
        return f"{chr(ord('a') + int(column))}{int(row) + 1}"

    def squares(self, *patterns):
        """The squares on which such sprites lie, in the alphabet's order."""
        return sorted(self.square(each.at) for each in self.sight.sprites(*patterns))

    def nearest(self, thing, *squares):
        return min(squares, key=lambda square: thing.at.distance_to(self.at(square)))

    def beside(self, *patterns):
        """The squares that have such a bubble at their top right corner."""
        back = Vector2(-0.45, 0.6) * self.cell
        return sorted(self.square(each.at + back) for each in self.sight.sprites(*patterns))

    @property
    def pieces(self):
        """Where each cat, the dog and the bowl stand."""
        places = {
            each.name.removeprefix("cat-").split("-")[0]: self._place(feet(each))
            for each in self.sight.sprites(*PIECES)
        }
        return places | {each.name: self.square(each.at) for each in self.sight.sprites("bowl")}

    @property
    def steps(self):
        """The numbers on a route, each with its square."""
        # The last may sit on the right edge of its square, beside a cat.
        inwards = Vector2(-0.1 * self.cell, 0)
        numbers = self.sight.texts("[0-9]")
        return [(int(each.text), self.square(each.at + inwards)) for each in numbers]

    def ribbon(self, animal):
        """The squares that a ribbon in this animal's colour runs over."""
        bands = [card for card in self._unlined(animal) if card.alpha == 1]
        ends = (end for band in bands for end in (band.rect.topleft, band.rect.bottomright))
        return sorted({self.square(end) for end in ends})

    def trail(self, animal):
        """The squares of this animal's faint dots, from the large first one on."""
        dots = [card for card in self._unlined(animal) if card.alpha < 1]
        dots.sort(key=lambda dot: -dot.rect.w)
        return list(dict.fromkeys(self.square(dot.at) for dot in dots))

    def frames(self, colour):
        cards = self.sight.cards("none")
        return sorted(self._place(card.at) for card in cards if card.ink == colour)

    def _unlined(self, animal):
        return [card for card in self.sight.cards(COLOURS[animal]) if not card.line]

    def _place(self, point):
        square = self.square(point)
        for seat in self.sight.sprites("*sofa", "*sofa-*", "*armchair"):
            if seat.rect.collidepoint(self.at(square)):
                return "sofa" if "sofa" in seat.name else "armchair"
        return square


def feet(figure):
    return Vector2(figure.rect.centerx, figure.rect.top + figure.rect.h * 130 / 140)


def dice(sight):
    """Each die's kind and face, in painting order."""
    seen = []
    for sprite in sight.sprites("die-*", "pip-*"):
        if sprite.name.startswith("die-"):
            seen.append((sprite, set()))
        else:
            die, pips = seen[-1]
            assert die.rect.collidepoint(sprite.at)
            assert sprite.name in ("pip-circle", die.name.replace("die", "pip"))
            pips.add("circle" if sprite.name == "pip-circle" else tuple(sprite.at))
    return [
        (die.name.removeprefix("die-"), "circle" if "circle" in pips else len(pips))
        for die, pips in seen
    ]


def card_of(sight, name):
    """What is on the card that bears this name."""
    return sight.within(sight.card_under(sight.text(name)))


def number_in(sight):
    return int(sight.text("[0-9]", "[0-9][0-9]").text)


def scores(sight):
    """A row of faces, each followed by a number."""
    row = left_to_right(sight.sprites("face-*") + sight.texts("[0-9]", "[0-9][0-9]"))
    return [
        (face.name.removeprefix("face-"), int(number.text))
        for face, number in zip(row[::2], row[1::2], strict=True)
    ]


def is_ticked(sight):
    """Of a switch. Its tick and its colour must agree."""
    is_gold = bool(sight.cards("#FFD04D"))
    assert is_gold == bool(sight.sprites("icon-yes"))
    return is_gold


def is_bright(sight):
    """Of a button that can be used, or an option that is chosen."""
    picture = next(each for each in sight.things if isinstance(each, Sprite))
    return picture.alpha == 1


def bright(watcher, *widgets):
    return [widget for widget in widgets if is_bright(watcher.on(widget))]
