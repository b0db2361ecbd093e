"""Counts the fish in time with the narrator, on a plate where each can be pointed at."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from minz_game.play.game.fish_count import Count, counts, piles_of
from minz_game.presentation.speeds import Speed
from minz_game.rules.state import GameState
from minz_game.ui.kit.context import Context
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.easing import arc
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import CREAM
from minz_game.ui.table.motion.animator import pace
from minz_game.words.narration.narrator import BREATH_SECONDS
from minz_game.words.narration.result_lines import called

NAMING_SECONDS = 0.5
FISH_SECONDS = 0.32
TOTAL_SECONDS = 0.5
"""How much longer a pile's last number stands."""
LEAP_SECONDS = 0.25
NOTES = 5
FISH_LENGTH, FISH_APART = 64, 42
WIDEST_ROW = 640


class Counting:
    """Steps through the fish of a finished game, calling and showing each."""

    def __init__(self, context: Context, end: GameState) -> None:
        self._context, self._end = context, end
        self.piles = piles_of(end)
        self._to_come = iter([] if context.settings.speed is Speed.INSTANT else counts(self.piles))
        self._shown_for = self._lasts = 0.0
        self.now: Count | None = next(self._to_come, None)
        """None once all is counted."""

    def update(self, seconds: float) -> None:
        self._shown_for += seconds
        if self._lasts and self._shown_for >= self._lasts:
            self.now, self._lasts = next(self._to_come, None), 0
        if self.now and not self._lasts:
            self._shown_for, self._lasts = 0, self._call(self.now)

    def skip(self) -> None:
        self.now, self._to_come = None, iter([])

    def paint(self, painter: Painter, count: Count, at: Point) -> None:
        """Paints the plate. It is as wide for every pile, so that their rows can be compared."""
        most, pile = max(*(each.fish for each in self.piles), 4), self.piles[count.pile]
        apart = min(FISH_APART, WIDEST_ROW / most)
        plate = around(at, most * apart + 240, 96)
        painter.card(plate, CREAM, 48, 3)
        faces = [self._end.setup.seats[player].cat.value for player in pile.players] or ["dog"]
        _paint_faces(painter, faces, (plate.x + 66, plate.centery))
        self._paint_fish(painter, FRect(plate.x + 140, plate.y, apart, plate.h), count.number)
        if count.number or not pile.fish:
            painter.label(str(count.number), (plate.right - 62, plate.centery), 64)

    def _paint_fish(self, painter: Painter, first: FRect, number: int) -> None:
        leap = 0 if self._context.settings.reduced_motion else arc(self._shown_for / LEAP_SECONDS)
        for index in range(number):
            at = first.x + index * first.w, first.centery - 22 * leap * (index == number - 1)
            painter.sprite("fish", at, FISH_LENGTH, angle=-90)

    def _call(self, count: Count) -> float:
        """Says the count, and returns the seconds until the next."""
        narrator, lines = self._context.narrator, called(count, self._end)
        speaking = sum(narrator.seconds_of(line) for line in lines) + BREATH_SECONDS * len(lines)
        narrator.say(*lines)
        if count.number:
            self._context.sounds.play(f"step-{(count.number - 1) % NOTES + 1}")
        hurry = pace(self._context.settings.speed)
        showing = (FISH_SECONDS if count.number else NAMING_SECONDS) / hurry
        is_total = count.number == self.piles[count.pile].fish
        return max(showing, speaking * narrator.is_on) + TOTAL_SECONDS / hurry * is_total


def _paint_faces(painter: Painter, faces: Sequence[str], at: Point) -> None:
    """Paints one large face, or a team's in a ring."""
    radius, width = (0, 88) if len(faces) == 1 else (26, 70 - 5 * len(faces))
    for index, face in enumerate(faces):
        x, y = Vector2(-radius, 0).rotate(360 * index / len(faces))
        painter.sprite(f"face-{face}", (at[0] + x, at[1] + y * 0.8), width)
