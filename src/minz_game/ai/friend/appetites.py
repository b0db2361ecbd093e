"""What the cats can expect from the bowl as they really play, in fish.

The networks expect good play. So they overrate a gift that takes skill to collect, and cannot tell
how long a slow way takes.
"""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from minz_game.ai.friend.manners import NEAR
from minz_game.ai.hard.arrays import Bools, Floats
from minz_game.ai.hard.bowl_lookups import MOST_APPETITE
from minz_game.ai.hard.floor_plan import FloorPlan
from minz_game.ai.hard.positions import Positions
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.hard.room_lookups import BOWL_STAYS, OpenMoves, mean_landing
from minz_game.rules.setup import Setup

ROUNDS: Final = 6
MOST_KEPT: Final = 256


class Appetites(NamedTuple):
    """The appetites, by place and bowl, of two cats that both take any fish in reach."""

    careless: Floats
    """This cat otherwise walks anywhere."""
    slow: Floats
    """This cat otherwise takes the worst end that friend's slow pace allows."""


def fish_to_come(setup: Setup, ends: Positions, own: int) -> Floats:
    """Returns, by end of friend's turn and by seat, its slow appetite and the others' careless one.

    Bello bars the way only of the next player, who may then use him to catch any other.
    """
    rows, following = setup.board.rows, (own + 1) % len(setup.seats)
    careless, slow = appetites_in(rows)
    fish = careless[ends.cats, ends.bowl[:, None]]
    room = knowledge_of(rows)
    if_caught = careless[[room.plan.sofa, room.plan.armchair]].min(axis=0)[ends.bowl, None]
    fish -= room.outlook.risks(setup, ends) * (fish - if_caught).clip(min=0)
    # The next circle may put the bowl anywhere, and some places are nearer to everywhere.
    fish[:, own] = slow[ends.cats[:, own], ends.bowl] + slow.mean(axis=1)[ends.cats[:, own]]
    pieces = zip(ends.cats[:, following].tolist(), ends.bowl.tolist(), ends.dog, strict=True)
    fish[:, following] = [_past_the_dog(rows, cat, bowl)[dog] for cat, bowl, dog in pieces]
    return fish


@lru_cache(maxsize=1)
def appetites_in(rows: tuple[str, ...]) -> Appetites:
    """Returns a room's appetites. In a large room, that of a good cat stands in for both."""
    room = knowledge_of(rows)
    if room.is_large:
        return Appetites(room.appetite, room.appetite)
    plan = room.plan
    empty_room = (paths.moves() for paths in room.all_moves.cat_paths)
    faces = [(moves.ends, moves.open_past(plan.bowl_squares)) for moves in empty_room]
    return Appetites(_careless(plan, faces), _slow(plan, faces))


def _careless(plan: FloorPlan, faces: OpenMoves) -> Floats:
    taken = [(ends, _chances(is_open, plan.feeds[ends])) for ends, is_open in faces]
    appetite: Floats = np.zeros(plan.feeds.shape, np.float32)
    for _ in range(ROUNDS):
        landing = plan.feeds + BOWL_STAYS * appetite
        appetite = np.mean([(landing[ends] * chances).sum(axis=0) for ends, chances in taken], 0)
    return appetite


def _slow(plan: FloorPlan, faces: OpenMoves) -> Floats:
    began, allowed = plan.steps[:, : plan.bowl_squares], []
    for ends, is_open in faces:
        steps = np.where(is_open, began[ends], np.inf)
        nearest = steps.min(axis=0)
        farthest = np.where(nearest > began, nearest.clip(min=NEAR), began)
        allowed.append((ends, is_open & (steps <= np.where(nearest == 1, 1, farthest))))
    appetite: Floats = np.zeros(plan.feeds.shape, np.float32)
    for _ in range(ROUNDS):
        later = BOWL_STAYS * appetite
        # The worst end is the best one for a cat that wants to go without.
        missed = MOST_APPETITE - (plan.feeds + later)
        appetite = MOST_APPETITE - mean_landing(allowed, missed, stuck=MOST_APPETITE - later)
    return appetite


@lru_cache(maxsize=MOST_KEPT)
def _past_the_dog(rows: tuple[str, ...], cat: int, bowl: int) -> Floats:
    """Returns a careless cat's appetite for each square of the dog."""
    room = knowledge_of(rows)
    feeds = room.plan.feeds[:, bowl]
    landing = feeds + BOWL_STAYS * appetites_in(rows).careless[:, bowl]
    faces = []
    for moves in room.moves_from(cat).cat(bowl, stops_early=False):
        chances = _chances(moves.open_past(room.plan.dog_squares)[:, 0], feeds[moves.ends])
        faces.append(landing[moves.ends[:, 0]] @ chances)
    mean: Floats = np.mean(faces, axis=0)
    return mean


def _chances(is_open: Bools, feeds: Bools) -> Floats:
    """Returns how likely the cat is to take each end of one face. The ends are the first axis."""
    eats = is_open & feeds
    taken = np.where(eats.any(axis=0), eats, is_open)
    chances: Floats = taken / taken.sum(axis=0, dtype=np.float32).clip(min=1)
    return chances
