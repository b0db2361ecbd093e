"""What in a room answers a click that is no move: its things, Bello, and the waiting cats."""

from collections.abc import Iterator
from math import pi, sin

from pygame import FRect

from minz_game.rules.setup import Cat
from minz_game.rules.squares import ARMCHAIR, SOFA
from minz_game.ui.board.furnishing import furnishing_of
from minz_game.ui.board.poses import Cast, Mood, Pose
from minz_game.ui.board.view import BoardView
from minz_game.ui.kit.scene import Scene
from minz_game.ui.paint.painter import Point
from minz_game.ui.scenery.things import thing_at
from minz_game.ui.table.dice import Animal
from minz_game.ui.table.motion.still import Still

# In cells: what a figure covers, and how far a refuge's back rises above its square.
BODY = 0.8, 1.05
REFUGE_BACK = 0.4
WAGS = 5
BREATHS = 2


class Answers:
    """Makes the thing or the animal under a click stir and sound."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def stir_thing(self, at: Point, view: BoardView, still: Still) -> bool:
        """Stirs the thing that is seen at this point. Returns whether there is one."""
        point = view.in_cells(at)
        refuges = [view.plan.box(refuge) for refuge in (SOFA, ARMCHAIR)]
        in_front = [box.union(box.move(0, -REFUGE_BACK)) for box in refuges]
        in_front += [_body(pose) for _, pose in _animals(still)]
        placed = thing_at(point, furnishing_of(view.plan).things)
        if placed is None or any(box.collidepoint(point) for box in in_front):
            return False
        self._scene.answer(placed, placed.thing.sound)
        return True

    def stroke_animal(self, at: Point, view: BoardView, still: Still) -> bool:
        """Strokes the animal that waits at this point. Returns whether there is one."""
        for who, pose in sorted(_animals(still), key=lambda animal: -animal[1].feet[1]):
            if _is_waiting(pose) and _body(pose).collidepoint(view.in_cells(at)):
                self._scene.answer(who, "pant" if who is Animal.DOG else "purr")
                return True
        return False

    def stroked(self, still: Still) -> Cast:
        """Returns the cast, with those who are being stroked in their answering poses."""
        stirred, cast = self._scene.stirred, still.cast
        for player, seat in enumerate(still.state.setup.seats):
            if seat.cat in stirred and _is_waiting(pose := cast.cats[player]):
                squash = 1 - 0.04 * sin(pi * BREATHS * stirred[seat.cat]) ** 2
                # It shuts its eyes. The happy pose holds a fish, which would mislead.
                cast = cast.with_cat(player, pose._replace(mood=Mood.ASLEEP, stretch=(1, squash)))
        if (
            Animal.DOG in stirred
            and _is_waiting(cast.dog)
            and int(stirred[Animal.DOG] * 2 * WAGS) % 2
        ):
            cast = cast._replace(dog=cast.dog._replace(mood=Mood.WAGGING, stretch=(1, 0.97)))
        return cast


def _animals(still: Still) -> Iterator[tuple[Cat | Animal, Pose]]:
    yield from zip((seat.cat for seat in still.state.setup.seats), still.cast.cats, strict=True)
    yield Animal.DOG, still.cast.dog


def _is_waiting(pose: Pose) -> bool:
    return pose.mood is Mood.PLAIN and not pose.lift


def _body(pose: Pose) -> FRect:
    body = FRect(0, 0, BODY[0] * pose.size, BODY[1] * pose.size)
    body.midbottom = pose.feet
    return body
