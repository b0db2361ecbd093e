"""How each piece stands, in cells, when nothing is moving."""

from enum import StrEnum
from typing import NamedTuple

from minz_game.rules.squares import ARMCHAIR, SOFA, Place, Tile, cell_of
from minz_game.rules.state import GameState
from minz_game.ui.board.plan import Plan
from minz_game.ui.paint.boxes import between
from minz_game.ui.paint.painter import Point

# Where the feet go, from the middle of the square, for one to five figures.
CROWDS = (
    ((0.0, 0.33),),
    ((-0.24, 0.19), (0.23, 0.30)),
    ((0.0, -0.02), (-0.26, 0.38), (0.26, 0.38)),
    ((-0.2, -0.04), (0.26, -0.04), (-0.26, 0.42), (0.2, 0.42)),
    ((-0.19, -0.06), (0.21, -0.06), (-0.35, 0.42), (0.0, 0.44), (0.35, 0.42)),
)
CROWD_SIZES = (1, 0.75, 0.6, 0.6, 0.55)
# A lift too small to see. Whoever is in the air is drawn last.
IN_FRONT = 0.001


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
    cats: tuple[Pose, ...]
    dog: Pose
    bowl: Pose

    def with_cat(self, player: int, pose: Pose) -> "Cast":
        return self._replace(cats=(*self.cats[:player], pose, *self.cats[player + 1 :]))


def at_rest(plan: Plan, state: GameState) -> Cast:
    cats = tuple(_cat_pose(plan, state, player) for player in range(len(state.cats)))
    # Bello is drawn facing left, and turns to look into the room.
    dog = _in_crowd(plan, state.dog, len(state.caught), len(state.caught) + 1)
    looks_right = not state.caught and cell_of(state.dog)[0] < plan.width / 2 - 0.5
    return Cast(cats, dog._replace(mirrored=looks_right), alone_on(plan, state.bowl))


def alone_on(plan: Plan, place: Place) -> Pose:
    return _in_crowd(plan, place, 0, 1)


def _cat_pose(plan: Plan, state: GameState, player: int) -> Pose:
    place = state.cats[player]
    company = state.cats_on(place)
    if place == SOFA and len(company) <= 2 * len(plan.sofa):
        return _on_sofa(plan, company.index(player), len(company))
    is_caught = place == state.dog
    pose = _in_crowd(plan, place, company.index(player), len(company) + is_caught)
    if is_caught and player == company[0]:
        # The one that is sent next stands out, in front of the others.
        return pose._replace(mood=Mood.STARTLED, size=0.9, lift=IN_FRONT)
    return pose._replace(mood=Mood.STARTLED) if is_caught else pose


def _on_sofa(plan: Plan, index: int, count: int) -> Pose:
    gap = min(1, (len(plan.sofa) - 0.25) / count)
    along = (index - (count - 1) / 2) * gap
    x, y = plan.centre(SOFA)
    size = round(min(0.95, gap + 0.2) * 20) / 20
    if plan.sofa_faces[0]:
        return Pose((x + 0.1 * plan.sofa_faces[0], y + along + 0.3 * size), min(size, 0.8))
    return Pose((x + along, y + 0.12), size)


def _in_crowd(plan: Plan, place: Place, index: int, count: int) -> Pose:
    x, y = plan.centre(place)
    across, down = CROWDS[count - 1][index]
    size = CROWD_SIZES[count - 1]
    if place in (SOFA, ARMCHAIR) or plan.tiles[cell_of(place)] == Tile.CHAIR:
        down, size = down - 0.16, min(size, 0.9)
    return Pose((x + across, y + down), size, mirrored=across < 0)
