"""Everything that is shown on the room besides the pieces."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect

from minz_game.play.game.playable import Trail
from minz_game.play.game.prompt import Choice, Mark
from minz_game.rules.paths import Path
from minz_game.rules.setup import Cat
from minz_game.rules.squares import SOFA, Place, Tile, square_at
from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.plan import Plan
from minz_game.ui.board.poses import Pose
from minz_game.ui.board.room import paint_chair
from minz_game.ui.paint.boxes import around, between
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import BROWN, GOLD, INK, WHITE, colour_of

NUMBER = 0.54
STEP = 0.66
HINT_BUBBLE = 0.76
CATCH_BUBBLE = 0.56
# Where single steps are offered, the far paws are the quieter choice.
BESIDE_STEPS = 0.75
SMALLER_FISH = 0.74
CLEAR_OF_A_HAT = 0.16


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
    walked_to: Place = ""
    """Where the piece stands in the middle of a route."""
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
        each.target: each.mark for each in marks.choices if each.mark in (Mark.REFUGE, Mark.CATCH)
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
        if mark is Mark.CATCH:
            x, y = box.center
            painter.sprite("mark-threat", (x, y + 0.27), 1.3, stretch=(marks.swell, marks.swell))
    if marks.mover:
        _paint_mover(painter, plan, *marks.mover, marks.rays_turned)
    for trail in marks.routes:
        _paint_ribbon(painter, plan, trail.route, _colour(state, trail))
    for choice in marks.choices:
        if not choice.is_step and choice.target not in (*golden, *state.cats, state.bowl):
            size = marks.swell * (BESIDE_STEPS if _is_far_paw(choice, marks) else 1)
            _paint_on_free_square(painter, plan, state, choice, size)


def paint_over_pieces(painter: Painter, plan: Plan, state: GameState, marks: Marks) -> None:
    for choice in marks.choices:
        x, y = plan.centre(choice.target)
        if choice.mark is Mark.REFUGE:
            _paint_choice(painter, state, choice.mark, (x, y - 0.72), marks.swell)
        elif choice.mark is Mark.CATCH:
            _paint_bubble(painter, plan, choice.target, "face-dog", CATCH_BUBBLE)
        elif not choice.is_step and choice.target in state.cats:
            _paint_choice(painter, state, choice.mark, (x - 0.25, y + 0.24), marks.swell * 0.72)
    steps = {choice.target: choice for choice in marks.choices if choice.is_step}
    for place, number, at in _numbers(plan, state, marks):
        if place not in steps:
            _paint_number(painter, number, at)
    for step in steps.values():
        _paint_step(painter, plan, state, step, marks.swell)
    for place, sprite in marks.bubbles:
        _paint_bubble(painter, plan, place, sprite, HINT_BUBBLE)
    if marks.shut_in:
        (x, y), size = marks.shut_in.feet, marks.shut_in.size
        painter.sprite("mark-shut-in", (x + 0.5 * size, max(y - 1.1 * size - 0.2, -0.3)), 0.66)


def overhangs(plan: Plan, state: GameState, marks: Marks) -> list[tuple[Place, FRect]]:
    """The marks that reach over their square's edge, topmost first, each with its square."""
    boxes = [(place, _bubble_box(plan, place, HINT_BUBBLE)) for place, _ in marks.bubbles]
    boxes += [(place, around(at, NUMBER)) for place, _, at in _numbers(plan, state, marks)]
    for place in (choice.target for choice in marks.choices if choice.mark is Mark.CATCH):
        boxes.append((place, _bubble_box(plan, place, CATCH_BUBBLE)))
        boxes.append((place, plan.box(place).inflate(0.3, 0.3)))
    return boxes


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


def _paint_mover(painter: Painter, plan: Plan, pose: Pose, cat: Cat, angle: float) -> None:
    """The rays go behind a chair that is sat on, or they would hide it."""
    x, y = pose.feet
    if plan.tiles.get(cell := (int(x), int(y))) == Tile.CHAIR and not pose.lift:
        paint_rays(painter, Pose((x, cell[1] + 0.7)), cat, angle)
        paint_chair(painter, plan, cell)
    else:
        paint_rays(painter, pose, cat, angle)


def _numbers(plan: Plan, state: GameState, marks: Marks) -> Iterator[tuple[Place, int, Point]]:
    """The steps of the routes. A number makes way for a face, or for the mark at the end."""
    with_bubbles = {place for place, _ in marks.bubbles}
    for route in (trail.route for trail in marks.routes):
        for number, place in enumerate(route[1:], 1):
            at = x, y = plan.centre(place)
            if place == marks.walked_to:
                at = x + 0.36, y + 0.3
            elif place == route[-1] and place in marks.framed:
                beside_mark = x - 0.3 * (place in with_bubbles), y - 0.4
                at = (x + 0.5, y + 0.44) if place in state.cats else beside_mark
            yield place, number, at


def _paint_number(painter: Painter, number: int, at: Point) -> None:
    painter.sprite("mark-step", at, NUMBER)
    painter.label(str(number), (at[0], at[1] - 0.01), 0.38)


def _paint_step(painter: Painter, plan: Plan, state: GameState, step: Choice, swell: float) -> None:
    """A number that can be clicked has a ring in the piece's colour. The way back has an arrow."""
    x, y = _points(plan, (step.target, state.cat))[0]
    at = (x, y + 0.2) if step.target in state.cats else (x, y)
    if step.mark is Mark.BACK:
        painter.sprite("mark-step", at, NUMBER)
        painter.sprite("icon-undo", at, 0.4)
        return
    colour = BROWN if state.phase is Phase.MOVE_DOG else colour_of(state.seat.cat)
    painter.card(around(at, STEP * swell + 0.08), WHITE, STEP, 0)
    painter.card(around(at, STEP * swell), colour, STEP, 0.025)
    _paint_number(painter, len(step.route) - 1, at)


def _is_far_paw(choice: Choice, marks: Marks) -> bool:
    is_quiet = choice.mark is Mark.PAW and choice.target not in marks.framed
    return is_quiet and any(each.mark is Mark.STEP for each in marks.choices)


def _paint_on_free_square(
    painter: Painter, plan: Plan, state: GameState, choice: Choice, size: float
) -> None:
    """A mark makes way for the head of a cat before it, and leaves a chair in view."""
    x, y = plan.centre(choice.target)
    column, row = int(x), int(y)
    is_behind_a_cat = square_at((column, row + 1)) in state.cats
    if choice.mark is Mark.FISH and (is_behind_a_cat or plan.tiles[column, row] == Tile.CHAIR):
        size *= SMALLER_FISH
    _paint_choice(painter, state, choice.mark, (x, y - CLEAR_OF_A_HAT * is_behind_a_cat), size)


def _paint_choice(painter: Painter, state: GameState, mark: Mark, at: Point, size: float) -> None:
    name, width = {
        Mark.PAW: (f"mark-paw-{state.seat.cat}", 0.58),
        Mark.FISH: ("mark-fish", 0.92),
        Mark.BONE: ("mark-paw-dog", 0.62),
        Mark.BOWL: ("mark-bowl", 0.46),
        Mark.REFUGE: ("mark-home", 0.7),
    }[mark]
    painter.sprite(name, at, width, stretch=(size, size))


def _bubble_box(plan: Plan, place: Place, width: float) -> FRect:
    """At the square's corner, where it covers no other square's mark."""
    x, y = plan.centre(place)
    at = min(x + 0.48, plan.width - width / 2), max(y - 0.42 - width / 4, -0.15)
    return around(at, width)


def _paint_bubble(painter: Painter, plan: Plan, place: Place, sprite: str, width: float) -> None:
    x, y = _bubble_box(plan, place, width).center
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
