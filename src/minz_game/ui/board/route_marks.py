"""Paints routes on the room: as a ribbon with numbers, as a faint trail, or as Bello's dots."""

from collections.abc import Iterator
from itertools import pairwise

from minz_game.play.game.playable import Trail
from minz_game.play.game.prompt import Choice, Mark
from minz_game.rules.paths import Path
from minz_game.rules.squares import SOFA, Place
from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.plan import Plan
from minz_game.ui.paint.boxes import around, between
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import BROWN, INK, WHITE, colour_of

NUMBER = 0.54
STEP = 0.66


def paint_ribbon(painter: Painter, plan: Plan, state: GameState, trail: Trail) -> None:
    for width, fill in ((0.26, WHITE), (0.19, INK), (0.14, _colour(state, trail))):
        for start, end in pairwise(_points(plan, trail.route)):
            box = around(start, width).union(around(end, width))
            painter.card(box, fill, width / 2, 0)


def paint_trail(painter: Painter, plan: Plan, state: GameState, trail: Trail) -> None:
    start = around(_points(plan, trail.route)[0], 0.24)
    for dot in (start, *(around(at, 0.09) for at in _dots(plan, trail.route))):
        painter.card(dot, _colour(state, trail), dot.w / 2, 0, alpha=0.4)


def paint_dog_route(painter: Painter, plan: Plan, route: Path) -> None:
    for at in _dots(plan, route):
        painter.card(around(at, 0.17), BROWN, 0.09, 0.025, WHITE)


def numbers(plan: Plan, state: GameState, marks: Marks) -> Iterator[tuple[Place, int, Point]]:
    """Yields each step of the routes: its square, its number, and where to draw that.

    A number makes way for a face, for the mark at the end, and for a neighbour's bubble.
    """
    bubbles = [plan.centre(place) for place, _ in marks.bubbles]
    for route in (trail.route for trail in marks.routes):
        for number, place in enumerate(route[1:], 1):
            at = x, y = plan.centre(place)
            if place == marks.walked_to:
                at = x + 0.36, y + 0.3
            elif place == route[-1] and place in marks.framed:
                is_covered = place in state.cats or (x - 1, y) in bubbles
                at = (x + 0.5, y + 0.44) if is_covered else (x - 0.36, y - 0.4)
            yield place, number, at


def paint_number(painter: Painter, number: int, at: Point) -> None:
    painter.sprite("mark-step", at, NUMBER)
    painter.label(str(number), (at[0], at[1] - 0.01), 0.38)


def paint_step(painter: Painter, plan: Plan, state: GameState, step: Choice, swell: float) -> None:
    """Paints a number that can be clicked, ringed in the piece's colour, or the arrow back."""
    x, y = _points(plan, (step.target, state.cat))[0]
    at = (x, y + 0.2) if step.target in state.cats else (x, y)
    if step.mark is Mark.BACK:
        painter.sprite("mark-step", at, NUMBER)
        painter.sprite("icon-undo", at, 0.4)
        return
    colour = BROWN if state.phase is Phase.MOVE_DOG else colour_of(state.seat.cat)
    painter.card(around(at, STEP * swell + 0.08), WHITE, STEP, 0)
    painter.card(around(at, STEP * swell), colour, STEP, 0.025)
    paint_number(painter, len(step.route) - 1, at)


def _dots(plan: Plan, route: Path) -> list[Point]:
    legs = pairwise(_points(plan, route))
    return [between(start, end, part / 4) for start, end in legs for part in range(1, 5)]


def _points(plan: Plan, route: Path) -> list[Point]:
    """Returns the squares' middles. A route off the sofa starts on the cushion by the exit."""
    points = [plan.centre(place) for place in route]
    if route[0] == SOFA and len(route) > 1:
        points[0] = around(points[1], 1).clamp(plan.box(SOFA)).center
    return points


def _colour(state: GameState, trail: Trail) -> str:
    return BROWN if trail.player is None else colour_of(state.setup.seats[trail.player].cat)
