"""Counts the fish in time with the narrator, on a plate where each can be pointed at."""

from pygame import FRect

from minz_game.play.game.fish_count import Count, counts
from minz_game.presentation.speeds import Speed
from minz_game.rules.state import GameState
from minz_game.ui.kit.context import Context
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.easing import arc
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import CREAM
from minz_game.ui.table.motion.animator import pace
from minz_game.words.narration.narrator import BREATH_SECONDS
from minz_game.words.narration.present_lines import called

NAMING_SECONDS = 0.5
FISH_SECONDS = 0.32
TOTAL_SECONDS = 0.5
"""How much longer a cat's last number stands."""
LEAP_SECONDS = 0.25
NOTES = 5
FISH_LENGTH, FISH_APART = 64, 42
WIDEST_ROW = 640


class Counting:
    def __init__(self, context: Context, end: GameState) -> None:
        self._context, self._end = context, end
        self._to_come = iter([] if context.settings.speed is Speed.INSTANT else counts(end.eaten))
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
        """The plate is as wide for every cat, so that their rows can be compared."""
        most, cat = max(*self._end.eaten, 4), self._end.setup.seats[count.player].cat
        apart = min(FISH_APART, WIDEST_ROW / most)
        plate = around(at, most * apart + 240, 96)
        painter.card(plate, CREAM, 48, 3)
        painter.sprite(f"face-{cat}", (plate.x + 66, plate.centery), 88)
        self._paint_fish(painter, FRect(plate.x + 140, plate.y, apart, plate.h), count.number)
        if count.number or not self._end.eaten[count.player]:
            painter.label(str(count.number), (plate.right - 62, plate.centery), 64)

    def _paint_fish(self, painter: Painter, first: FRect, number: int) -> None:
        leap = 0 if self._context.settings.reduced_motion else arc(self._shown_for / LEAP_SECONDS)
        for index in range(number):
            at = first.x + index * first.w, first.centery - 22 * leap * (index == number - 1)
            painter.sprite("fish", at, FISH_LENGTH, angle=-90)

    def _call(self, count: Count) -> float:
        """Says the count, and gives the seconds until the next."""
        narrator, lines = self._context.narrator, called(count, self._end)
        speaking = sum(narrator.seconds_of(line) for line in lines) + BREATH_SECONDS * len(lines)
        narrator.say(*lines)
        if count.number:
            self._context.sounds.play(f"step-{(count.number - 1) % NOTES + 1}")
        hurry = pace(self._context.settings.speed)
        showing = (FISH_SECONDS if count.number else NAMING_SECONDS) / hurry
        is_total = count.number == self._end.eaten[count.player]
        return max(showing, speaking * narrator.is_on) + TOTAL_SECONDS / hurry * is_total
