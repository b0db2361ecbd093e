"""Paints the marks under and over the pieces. The painter's unit is one cell."""

from pygame import FRect

from minz_game.play.game.prompt import Choice, Mark, Safety
from minz_game.rules.setup import Cat
from minz_game.rules.squares import ARMCHAIR, SOFA, Place, Tile, cell_of
from minz_game.rules.state import GameState
from minz_game.ui.board import route_marks
from minz_game.ui.board.lit_floor import paint_lit_floor
from minz_game.ui.board.marks import Marks
from minz_game.ui.board.plan import Plan
from minz_game.ui.board.poses import at_rest
from minz_game.ui.board.room import paint_chair
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point
from minz_game.ui.paint.palette import GOLD, INK, colour_of

HINT_BUBBLE = 0.76
CATCH_BUBBLE = 0.56
PAW = 0.48
# Where single steps are offered, the far paws are the quieter choice.
BESIDE_STEPS = 0.8
SMALLER_FISH = 0.74


def paint_under_pieces(painter: Painter, plan: Plan, state: GameState, marks: Marks) -> None:
    for_bowl = frozenset(cell_of(each.target) for each in marks.choices if each.mark is Mark.BOWL)
    if for_bowl:
        paint_lit_floor(painter, for_bowl)
    for trail in marks.trails:
        route_marks.paint_trail(painter, plan, state, trail)
    for place in sorted(marks.reach):
        painter.sprite("mark-reach", plan.centre(place), 1)
    if marks.mover:
        _paint_pad(painter, plan, state, marks.mover)
    _paint_frames(painter, plan, state, marks)
    for trail in marks.routes:
        route_marks.paint_ribbon(painter, plan, state, trail)
    if marks.dog_route:
        route_marks.paint_dog_route(painter, plan, marks.dog_route)
    for choice in _marked_ends(marks):
        if _safety(choice, state, marks) is Safety.FRIEND:
            x, y = plan.centre(choice.target)
            painter.sprite("mark-friend", (x, y + 0.02), 1.24, stretch=(marks.swell, marks.swell))
        elif choice.target not in (*state.cats, state.bowl):
            _paint_on_free_square(painter, plan, state, choice, marks)


def paint_over_pieces(painter: Painter, plan: Plan, state: GameState, marks: Marks) -> None:
    for choice in marks.choices:
        x, y = plan.centre(choice.target)
        if choice.mark is Mark.REFUGE:
            if choice.target in state.cats:
                # Over a cat, the arrow would seem to choose that cat.
                x -= plan.box(choice.target).w * 0.39
            painter.sprite("mark-home", (x, y - 0.72), 0.7, stretch=(marks.swell, marks.swell))
        elif choice.mark is Mark.CATCH:
            _paint_bubble(painter, plan, choice.target, "face-dog", CATCH_BUBBLE)
        elif not choice.is_step and choice.target in state.cats:
            _paint_on_a_cat(painter, state, choice, marks, (x - 0.3, y + 0.26))
    if marks.dog_route:
        _paint_dogs_end(painter, plan, state, marks)
    steps = {choice.target: choice for choice in marks.choices if choice.is_step}
    for place, number, at in route_marks.numbers(plan, state, marks):
        if place not in steps:
            route_marks.paint_number(painter, number, at)
    for step in steps.values():
        route_marks.paint_step(painter, plan, state, step, marks.swell)
    for place, sprite in marks.bubbles:
        _paint_bubble(painter, plan, place, sprite, HINT_BUBBLE)
    if marks.shut_in:
        (x, y), size = marks.shut_in.feet, marks.shut_in.size
        painter.sprite("mark-shut-in", (x + 0.5 * size, max(y - 1.1 * size - 0.2, -0.3)), 0.66)


def overhangs(plan: Plan, state: GameState, marks: Marks) -> list[tuple[Place, FRect]]:
    """Returns the marks that reach over their square's edge, topmost first, with their squares."""
    boxes = [(place, _bubble_box(plan, place, HINT_BUBBLE)) for place, _ in marks.bubbles]
    for place, _, at in route_marks.numbers(plan, state, marks):
        boxes.append((place, around(at, route_marks.NUMBER)))
    for place in (choice.target for choice in marks.choices if choice.mark is Mark.CATCH):
        boxes.append((place, _bubble_box(plan, place, CATCH_BUBBLE)))
        boxes.append((place, plan.box(place).inflate(0.3, 0.3)))
    return boxes


def _marked_ends(marks: Marks) -> list[Choice]:
    """Returns the choices that have a mark on the floor. Of the bowl's squares, few have."""
    with_bowl = {*marks.places, *marks.framed}
    return [
        choice
        for choice in marks.choices
        if choice.mark in (Mark.PAW, Mark.FISH, Mark.BONE)
        or (choice.mark is Mark.BOWL and choice.target in with_bowl)
    ]


def _safety(choice: Choice, state: GameState, marks: Marks) -> Safety:
    """Returns as much of the choice's safety as this player is shown."""
    return choice.safety if marks.warns or state.seat.danger_marks else Safety.CLEAR


def _paint_pad(painter: Painter, plan: Plan, state: GameState, place: Place) -> None:
    """Paints the gold pad, and again the chair that stands on it."""
    if place == SOFA:
        pose = at_rest(plan, state).cats[state.player]
        at = pose.feet[0], pose.feet[1] - 0.44 * pose.size
        painter.sprite("mark-mover", at, 1, stretch=(pose.size, pose.size))
        return
    box = plan.box(place)
    painter.sprite("mark-mover", box.center, 1)
    if plan.tiles[cell := (int(box.x), int(box.y))] in (Tile.CHAIR, Tile.ARMCHAIR):
        paint_chair(painter, plan, cell)


def _paint_frames(painter: Painter, plan: Plan, state: GameState, marks: Marks) -> None:
    """Frames what is pointed at, a refuge and a catch.

    In a race, an animal's end has the mover's colour. All else is gold: in Together, red is danger.
    """
    own = GOLD if state.setup.together else colour_of(state.seat.cat)
    kinds = {each.target: each.mark for each in marks.choices}
    golden = [place for place, mark in kinds.items() if mark in (Mark.REFUGE, Mark.CATCH)]
    for place in dict.fromkeys((*marks.framed, *golden)):
        box, mark = plan.box(place), kinds.get(place)
        if mark is Mark.BOWL:
            painter.card(box.inflate(0.16, 0.16), GOLD, 0.58, 0.04)
            continue
        if mark is Mark.CATCH:
            painter.card(box, GOLD, 0.14, 0)
        elif mark is Mark.REFUGE and place in (SOFA, ARMCHAIR):
            box = box.inflate(0.12, 0.6).move(0, -0.2)
        colour = own if place in marks.framed else GOLD
        painter.card(box, "none", 0.14, 0.085, INK)
        painter.card(box.inflate(-0.04, -0.04), "none", 0.12, 0.05, colour)
        if mark is Mark.CATCH:
            at = box.centerx, box.centery + 0.27
            painter.sprite("mark-threat", at, 1.3, stretch=(marks.swell, marks.swell))


def _paint_on_free_square(
    painter: Painter, plan: Plan, state: GameState, choice: Choice, marks: Marks
) -> None:
    """Paints an end's mark. It is smaller beside single steps, and leaves a chair in view."""
    x, y = plan.centre(choice.target)
    size, is_quiet = marks.swell, choice.target not in marks.framed
    if choice.mark is Mark.FISH and plan.tiles[int(x), int(y)] == Tile.CHAIR:
        size *= SMALLER_FISH
    elif choice.mark is Mark.PAW and is_quiet and any(each.is_step for each in marks.choices):
        size *= BESIDE_STEPS
    _paint_end(painter, state, choice, marks, (x, y), size)


def _paint_on_a_cat(
    painter: Painter, state: GameState, choice: Choice, marks: Marks, at: Point
) -> None:
    """Paints an end's mark small, at the feet of the cat that stands there."""
    size = marks.swell * (0.75 if choice.mark is Mark.PAW else 0.6)
    if choice.mark is Mark.PAW and _safety(choice, state, marks) is Safety.FRIEND:
        painter.sprite("mark-friend", (at[0], at[1] + 0.03), 0.62)
        painter.sprite(f"mark-paw-{state.seat.cat}", at, PAW, stretch=(size, size))
    else:
        _paint_end(painter, state, choice, marks, at, size)


def _paint_end(
    painter: Painter, state: GameState, choice: Choice, marks: Marks, at: Point, size: float
) -> None:
    stretch, cat = (size, size), state.seat.cat
    is_danger = _safety(choice, state, marks) is Safety.DANGER
    if choice.mark is Mark.BOWL:
        painter.sprite("mark-place", at, 0.96, stretch=stretch)
        if is_danger:
            _paint_warning(painter, cat, (at[0] + 0.3, at[1] - 0.24), 0.6)
    elif is_danger:
        # It neither swells nor shows a fish: nothing about it may tempt.
        _paint_warning(painter, cat, at, min(1, size / marks.swell))
    elif choice.mark is Mark.FISH:
        painter.sprite("mark-fish", at, 0.92, stretch=stretch)
    else:
        owner = "dog" if choice.mark is Mark.BONE else cat
        painter.sprite("mark-end", at, 0.62, stretch=stretch)
        painter.sprite(f"mark-paw-{owner}", at, PAW, stretch=stretch)


def _paint_warning(painter: Painter, cat: Cat, at: Point, size: float) -> None:
    stretch = size, size
    painter.sprite("mark-danger", at, 1.02, stretch=stretch)
    painter.sprite(f"face-{cat}-startled", (at[0], at[1] + 0.12 * size), 0.8, stretch=stretch)


def _paint_dogs_end(painter: Painter, plan: Plan, state: GameState, marks: Marks) -> None:
    """Paints Bello's face where he would stop: in the corner, if the square shows anything else."""
    end = marks.dog_route[-1]
    x, y = plan.centre(end)
    ends = {each.target: _safety(each, state, marks) for each in _marked_ends(marks)}
    if ends.get(end) is Safety.DANGER and end in marks.framed:
        # His smile would make the warning tempting.
        return
    steps = (each.target for each in marks.choices if each.is_step)
    is_taken = end in (*ends, *steps, *state.cats)
    painter.sprite("mark-dog-ends", (x + 0.33, y - 0.3) if is_taken else (x, y), 0.56)


def _bubble_box(plan: Plan, place: Place, width: float) -> FRect:
    """Returns a box at the square's corner, where it covers no other square's mark."""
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
