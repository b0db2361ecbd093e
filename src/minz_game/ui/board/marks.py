"""Everything that is shown on the room besides the pieces."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, degrees

from pygame import FRect

from minz_game.play.playable import Trail
from minz_game.play.prompt import Choice, Mark
from minz_game.rules.paths import Path
from minz_game.rules.setup import Cat
from minz_game.rules.squares import SOFA, Place, Tile, square_at
from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.plan import Plan
from minz_game.ui.board.poses import Pose
from minz_game.ui.paint.boxes import around, between
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import BROWN, GOLD, INK, WHITE, colour_of


@dataclass(frozen=True)
class Marks:
    choices: Sequence[Choice] = ()
    swell: float = 1
    """The size of the choices' marks. They swell to show where one may click."""
    routes: Sequence[Trail] = ()
    """Drawn as ribbons with their steps counted."""
    framed: Collection[Place] = ()
    focused: Place = ""
    """The place with the keyboard's ring, if any."""
    trails: Sequence[Trail] = ()
    threats: Sequence[Path] = ()
    reach: Collection[Place] = ()
    mover: tuple[Pose, Cat] | None = None
    """The piece that has the rays behind it, and whose colour they have."""
    rays_turned: float = 0
    shut_in: Pose | None = None
    bubbles: Sequence[tuple[Place, str]] = ()
    """A place, and the sprite to show above it."""


def paint_under_pieces(painter: Painter, plan: Plan, state: GameState, marks: Marks) -> None:
    for trail in marks.trails:
        _paint_trail(painter, plan, trail.route, _colour(state, trail))
    for place in sorted(marks.reach):
        painter.sprite("mark-reach", plan.centre(place), 1)
    if state.phase is Phase.MOVE_BOWL and marks.choices:
        _dim_all_but(painter, plan, {choice.target for choice in marks.choices})
    golden = {
        each.target: each.mark for each in marks.choices if each.mark in (Mark.HOME, Mark.CATCH)
    }
    for place in marks.framed:
        if place not in golden:
            _paint_frame(painter, plan.box(place), colour_of(state.seat.cat))
    for place, mark in golden.items():
        box = plan.box(place)
        colour = colour_of(state.seat.cat) if place in marks.framed else GOLD
        if mark is Mark.CATCH:
            painter.card(box, GOLD, 0.14, 0)
        _paint_frame(
            painter, box if mark is Mark.CATCH else box.inflate(0.12, 0.6).move(0, -0.2), colour
        )
    for path in marks.threats:
        _paint_tracks(painter, plan, path)
        x, y = plan.centre(path[-1])
        painter.sprite("mark-threat", (x, y + 0.27), 1.3)
    if marks.mover:
        paint_rays(painter, *marks.mover, marks.rays_turned)
    for trail in marks.routes:
        _paint_ribbon(painter, plan, trail.route, _colour(state, trail))
    for choice in marks.choices:
        if choice.target not in (*golden, *state.cats, state.bowl):
            _paint_choice(painter, state, choice.mark, plan.centre(choice.target), marks.swell)


def paint_over_pieces(painter: Painter, plan: Plan, state: GameState, marks: Marks) -> None:
    for choice in marks.choices:
        x, y = plan.centre(choice.target)
        if choice.mark is Mark.HOME:
            _paint_choice(painter, state, choice.mark, (x, y - 0.72), marks.swell)
        elif choice.mark is not Mark.CATCH and choice.target in state.cats:
            _paint_choice(painter, state, choice.mark, (x - 0.25, y + 0.24), marks.swell * 0.72)
    for path in marks.threats:
        _paint_bubble(painter, plan, path[-1], "face-dog", 0.7 if marks.swell > 1.15 else 0.56)
    with_bubbles = {place for place, _ in marks.bubbles}
    for trail in marks.routes:
        for number, place in enumerate(trail.route[1:], 1):
            at = x, y = plan.centre(place)
            if number == len(trail.route) - 1 and place in marks.framed:
                # On the last square the number makes way for a cat's face, or for the mark.
                beside_mark = x - 0.3 * (place in with_bubbles), y - 0.4
                at = (x + 0.5, y + 0.44) if place in state.cats else beside_mark
            painter.sprite("mark-step", at, 0.54)
            painter.label(str(number), (at[0], at[1] - 0.01), 0.38)
    for place, sprite in marks.bubbles:
        _paint_bubble(painter, plan, place, sprite, 0.76)
    if marks.shut_in:
        (x, y), size = marks.shut_in.feet, marks.shut_in.size
        painter.sprite("mark-shut-in", (x + 0.5 * size, max(y - 1.1 * size - 0.2, -0.3)), 0.66)


def paint_rays(painter: Painter, behind: Pose, cat: Cat, angle: float) -> None:
    (x, y), size = behind.feet, behind.size
    painter.sprite(
        f"mark-turn-{cat}",
        (x, y - 0.36 * size - behind.lift),
        1.3,
        angle=angle,
        stretch=(size, size),
        alpha=behind.alpha,
    )


def _paint_choice(painter: Painter, state: GameState, mark: Mark, at: Point, size: float) -> None:
    name, width = {
        Mark.PAW: (f"mark-paw-{state.seat.cat}", 0.58),
        Mark.FISH: ("mark-fish", 0.92),
        Mark.BONE: ("mark-paw-dog", 0.62),
        Mark.BOWL: ("mark-bowl", 0.46),
        Mark.HOME: ("mark-home", 0.7),
    }[mark]
    painter.sprite(name, at, width, stretch=(size, size))


def _paint_bubble(painter: Painter, plan: Plan, place: Place, sprite: str, width: float) -> None:
    """At the square's corner, where it covers no other square's mark."""
    x, y = plan.centre(place)
    x, y = min(x + 0.48, plan.width - width / 2), max(y - 0.42 - width / 4, -0.15)
    if sprite.startswith("mark-"):
        painter.sprite(sprite, (x, y), width)
    else:
        painter.sprite("mark-bubble", (x, y), width)
        painter.sprite(sprite, (x, y - width * 0.09), width * 0.68)


def _paint_frame(painter: Painter, box: FRect, colour: str) -> None:
    painter.card(box, "none", 0.14, 0.085, INK)
    painter.card(box.inflate(-0.04, -0.04), "none", 0.12, 0.05, colour)


def _paint_ribbon(painter: Painter, plan: Plan, route: Path, colour: str) -> None:
    for width, fill in ((0.26, WHITE), (0.19, INK), (0.14, colour)):
        for start, end in pairwise(_points(plan, route)):
            box = around(start, width).union(around(end, width))
            painter.card(box, fill, width / 2, 0)


def _paint_trail(painter: Painter, plan: Plan, route: Path, colour: str) -> None:
    dots = [around(_points(plan, route)[0], 0.24)]
    for start, end in pairwise(_points(plan, route)):
        dots += [around(between(start, end, part / 4), 0.09) for part in range(1, 5)]
    for dot in dots:
        painter.card(dot, colour, dot.w / 2, 0, alpha=0.4)


def _paint_tracks(painter: Painter, plan: Plan, route: Path) -> None:
    for start, end in pairwise(_points(plan, route)):
        across, down = end[0] - start[0], end[1] - start[1]
        angle = degrees(atan2(-across, -down))
        for index, part in enumerate((0.3, 0.55, 0.8)):
            x, y = between(start, end, part)
            side = 0.09 if index % 2 else -0.09
            painter.sprite("mark-track", (x + down * side, y + across * side), 0.2, angle=angle)


def _dim_all_but(painter: Painter, plan: Plan, squares: set[Place]) -> None:
    for cell, tile in plan.tiles.items():
        if tile not in (Tile.WALL, Tile.SOFA) and square_at(cell) not in squares:
            painter.card(FRect(cell, (1, 1)), INK, 0, 0, alpha=0.36)


def _points(plan: Plan, route: Path) -> list[Point]:
    """A route off the sofa starts on the cushion beside the exit."""
    points = [plan.centre(place) for place in route]
    if route[0] == SOFA and len(route) > 1:
        points[0] = around(points[1], 1).clamp(plan.box(SOFA)).center
    return points


def _colour(state: GameState, trail: Trail) -> str:
    return BROWN if trail.player is None else colour_of(state.setup.seats[trail.player].cat)
