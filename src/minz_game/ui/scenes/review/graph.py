"""The team's chance, or each player's share of the win, over the game."""

from dataclasses import dataclass

from pygame import FRect

from minz_game.play.teaching.reviewer import Reviewer
from minz_game.ui.kit.widgets.slider import Slider
from minz_game.ui.kit.widgets.widget import Highlight
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import GOLD, INK, SAND, TAUPE, TEAL, colour_of
from minz_game.ui.scenes.review.turn_marks import turning_sign

BADGE = 26
SIGN = 30


@dataclass(kw_only=True)
class Graph(Slider):
    """A line for each side, and signs on the turns worth a look. A click or a drag goes there."""

    reviewer: Reviewer

    @property
    def track(self) -> FRect:
        return FRect(self.rect.x + 72, self.rect.y + 24, self.rect.w - 100, self.rect.h - 56)

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        reviewer, plot = self.reviewer, self.track
        painter.card(self.rect)
        judged = self._x(len(reviewer.verdicts))
        if not reviewer.is_complete:
            painter.card(FRect(judged, plot.y, plot.right - judged, plot.h), SAND, 4, 0)
        for share in (0, 0.5, 1):
            y = self._at(0, share)[1]
            painter.card(FRect(plot.x, y - 1, plot.w, 2), TAUPE, 0, 0)
            painter.label(f"{share:.0%}", (plot.x - 12, y), 22, anchor=(1, 0.5))
        painter.card(around((self._x(self.value), plot.centery), 8, plot.h + 20), GOLD, 4, 1.5, INK)
        if reviewer.verdicts:
            self._paint_chances(painter)

    def _paint_chances(self, painter: Painter) -> None:
        reviewer = self.reviewer
        shares = reviewer.chances
        setup = reviewer.game.setup
        seats = [] if setup.together else list(enumerate(setup.seats))
        colours = [colour_of(seat.cat) for _, seat in seats] or [TEAL]
        # A long game is thinned, as the graph has only so many pixels.
        numbers = [*range(0, len(shares) - 1, 1 + len(shares) // 300), len(shares) - 1]
        for player, colour in enumerate(colours):
            points = [self._at(number, shares[number][player]) for number in numbers]
            painter.curve(self.rect, points, 3.4, colour)
        for number in reviewer.turning_points:
            painter.sprite(turning_sign(reviewer, number), (self._x(number), self.rect.y + 8), SIGN)
        for number in reviewer.weak_turns:
            painter.sprite("icon-hint", (self._x(number), self.rect.bottom - 18), SIGN)
        # Badges along each line, so that the lines are told apart by more than colour.
        for player, seat in seats:
            for third in range(3):
                number = round((third + (player + 1) / len(seats)) / 3 * (len(shares) - 1))
                painter.sprite(f"badge-{seat.cat}", self._at(number, shares[number][player]), BADGE)

    def _x(self, number: int) -> float:
        return self.track.x + self.track.w * number / self.most

    def _at(self, number: int, share: float) -> Point:
        return self._x(number), self.track.bottom - self.track.h * share
