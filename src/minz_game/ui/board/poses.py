"""How each piece stands, in cells, when nothing is moving."""

from enum import StrEnum
from typing import NamedTuple

from minz_game.play.game.prompt import dog_sleeps
from minz_game.rules.squares import ARMCHAIR, SOFA, Place, Tile, cell_of
from minz_game.rules.state import GameState, Phase
from minz_game.ui.board.plan import Plan
from minz_game.ui.paint.boxes import between
from minz_game.ui.paint.painter import Point

# Where the feet go, from the middle of the square, for one to five figures.
CROWDS = (
    ((0.0, 0.42),),
    ((-0.23, 0.3), (0.23, 0.42)),
    ((0.0, 0.08), (-0.26, 0.44), (0.26, 0.44)),
    ((-0.2, 0.04), (0.26, 0.04), (-0.26, 0.46), (0.2, 0.46)),
    ((-0.19, 0.04), (0.21, 0.04), (-0.33, 0.45), (0.0, 0.47), (0.33, 0.45)),
)
CROWD_SIZES = (1, 0.8, 0.65, 0.65, 0.6)
# A lift too small to see. Whoever is in the air is drawn last.
IN_FRONT = 0.001
CATCHING_SIZE = 1.35
"""Bello's size when he has caught a cat."""


class Mood(StrEnum):
    """How a figure looks. The value ends the name of its sprite."""

    PLAIN = ""
    HAPPY = "-happy"
    STARTLED = "-startled"
    ASLEEP = "-asleep"
    WAGGING = "-wagging"
    LEAPING = "-leaping"
    BARKING = "-barking"


class Pose(NamedTuple):
    """Where and how one figure is drawn."""

    feet: Point
    size: float = 1
    mood: Mood = Mood.PLAIN
    mirrored: bool = False
    lift: float = 0
    stretch: Point = (1, 1)
    alpha: float = 1

    def toward(self, other: "Pose", part: float) -> "Pose":
        size = self.size + (other.size - self.size) * part
        # Few sizes, so that few pictures have to be drawn.
        return self._replace(feet=between(self.feet, other.feet, part), size=round(size * 20) / 20)


class Cast(NamedTuple):
    """The poses of all the pieces in one frame."""

    cats: tuple[Pose, ...]
    dog: Pose
    bowl: Pose

    def with_cat(self, player: int, pose: Pose) -> "Cast":
        return self._replace(cats=(*self.cats[:player], pose, *self.cats[player + 1 :]))


def at_rest(plan: Plan, state: GameState) -> Cast:
    cats = tuple(_cat_pose(plan, state, player) for player in range(len(state.cats)))
    return Cast(cats, _dog_pose(plan, state), alone_on(plan, state.bowl))


def alone_on(plan: Plan, place: Place) -> Pose:
    return _in_crowd(plan, place, 0, 1)


def _dog_pose(plan: Plan, state: GameState) -> Pose:
    # Bello is drawn facing left, and turns to look into the room.
    inwards = _inwards(plan, state.dog)
    pose = alone_on(plan, state.dog)._replace(mirrored=inwards > 0)
    if dog_sleeps(state):
        return pose._replace(mood=Mood.ASLEEP)
    if _is_a_catch(state):
        feet = _scene_of_the_catch(plan, state.dog)[0] - 0.4 * inwards, pose.feet[1] + 0.03
        return pose._replace(feet=feet, size=CATCHING_SIZE, lift=IN_FRONT)
    # Walked by hand, he may be in the middle of a leap over a cat.
    return pose._replace(lift=0.6, mood=Mood.LEAPING) if state.caught else pose


def _cat_pose(plan: Plan, state: GameState, player: int) -> Pose:
    place = state.cats[player]
    company = state.cats_on(place)
    index = company.index(player)
    if place == SOFA and len(company) <= 2 * len(plan.sofa):
        return _on_sofa(plan, index, len(company))
    if place == state.dog and _is_a_catch(state):
        return _caught(plan, place, index)
    return _in_crowd(plan, place, index, len(company))


def _caught(plan: Plan, place: Place, index: int) -> Pose:
    """Returns a pose before Bello's nose. The cat that is sent next stands in front."""
    (x, y), inwards = _scene_of_the_catch(plan, place), _inwards(plan, place)
    if index == 0:
        return Pose((x + 0.48 * inwards, y + 0.4), 0.85, Mood.STARTLED)
    return Pose((x + (0.5 + 0.3 * index) * inwards, y + 0.1), 0.65, Mood.STARTLED)


def _scene_of_the_catch(plan: Plan, place: Place) -> Point:
    """Returns the square's middle, moved in from the room's edge until all of Bello is seen."""
    x, y = plan.centre(place)
    return min(max(x, 1.1), plan.width - 1.1), y


def _is_a_catch(state: GameState) -> bool:
    return bool(state.caught) and state.phase is not Phase.MOVE_DOG


def _inwards(plan: Plan, place: Place) -> int:
    return 1 if cell_of(place)[0] < plan.width / 2 - 0.5 else -1


def _on_sofa(plan: Plan, index: int, count: int) -> Pose:
    gap = min(1, (len(plan.sofa) - 0.25) / count)
    along = (index - (count - 1) / 2) * gap
    x, y = plan.centre(SOFA)
    size = round(min(1, gap + 0.25) * 20) / 20
    if plan.sofa_faces[0]:
        return Pose((x + 0.1 * plan.sofa_faces[0], y + along + 0.3 * size), min(size, 0.8))
    return Pose((x + along, y + 0.12), size)


def _in_crowd(plan: Plan, place: Place, index: int, count: int) -> Pose:
    x, y = plan.centre(place)
    across, down = CROWDS[count - 1][index]
    size = CROWD_SIZES[count - 1]
    if place in (SOFA, ARMCHAIR):
        down, size = down - 0.22, min(size, 0.95)
    elif plan.tiles[cell_of(place)] == Tile.CHAIR:
        # Small, and up on the seat, so that the chair that keeps it safe is seen.
        down, size = down - 0.3, min(size, 0.75)
    return Pose((x + across, y + down), size, mirrored=across < 0)
