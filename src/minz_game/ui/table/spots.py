"""Where on the screen each choice is, and which one a click means."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import dist

from pygame import FRect

from minz_game.play.game.prompt import Choice, Prompt
from minz_game.rules.squares import ARMCHAIR, SOFA, Place
from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.poses import Cast
from minz_game.ui.board.view import BoardView
from minz_game.ui.kit.widgets.widget import Part, Widget, WidgetKey
from minz_game.ui.paint.boxes import around
from minz_game.ui.paint.painter import Painter, Point

NEAR_MISS = 1.1
"""In cells, from the middle of a suggested place."""


class Spot(Widget):
    """A place in the room that can be chosen."""

    def paint_focus(self, painter: Painter) -> None:
        """Paints nothing. The room draws the ring, so that it lies under the route's numbers."""


@dataclass
class OwnSpot(Spot):
    """The square that the piece may stay on. A press only picks it up, as a drag may follow."""

    pick_up: Callable[[], None]

    def click(self, at: Point) -> None:
        self.pick_up()


def spots(
    prompt: Prompt,
    view: BoardView,
    piece: Place,
    choose: Callable[[Choice], None],
    pick_up: Callable[[], None],
) -> list[Widget]:
    """Returns a widget for each choice, in reading order."""
    made: list[Widget] = []
    for choice in prompt.choices:
        spot = key_of(choice), view.box(choice.target), partial(choose, choice)
        is_own = choice.target == piece
        made.append(OwnSpot(*spot, pick_up, is_move=True) if is_own else Spot(*spot, is_move=True))
    return sorted(made, key=lambda spot: (spot.rect.y, spot.rect.x))


def key_of(choice: Choice) -> WidgetKey:
    return (Part.PLACE, choice.target) if choice.target else Part.DICE


def choice_at(at: Point, prompt: Prompt, view: BoardView, state: GameState) -> Choice | None:
    """Returns the choice at a point. A cat's head and a refuge's back count as their square."""
    tall = {SOFA, ARMCHAIR, *state.cats}
    targets = [(choice, view.box(choice.target)) for choice in prompt.choices if choice.target]
    targets += [(choice, with_head(box, view)) for choice, box in targets if choice.target in tall]
    return next((choice for choice, box in targets if box.collidepoint(at)), None)


def snapped(at: Point, prompt: Prompt, view: BoardView) -> Point:
    """Returns the middle of the suggested place that this point nearly hits, or the point."""
    middles = (view.box(place.target).center for place in prompt.places)
    near = [middle for middle in middles if dist(at, middle) <= NEAR_MISS * view.cell]
    return min(near, key=partial(dist, at), default=at)


def head_of(cast: Cast, state: GameState, view: BoardView) -> FRect:
    """Returns the box of the moving animal's face."""
    x, y = (cast.dog if state.phase is Phase.MOVE_DOG else cast.cats[state.player]).feet
    return view.in_units(around((x, y - 0.78), 0.7, 0.56))


def with_head(box: FRect, view: BoardView) -> FRect:
    return box.union(box.move(0, -0.3 * view.cell))
