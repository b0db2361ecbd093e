"""One cat against the dog, with the bowl on one square.

The real game has too many positions to list. This smaller one has few enough, and a couple
of rounds of it, played backwards, tell much about blocks, catches and safe squares.
"""

from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Bools, Floats, Ints
from minz_game.ai.hard.floor_plan import FloorPlan
from minz_game.ai.hard.moves import contains
from minz_game.ai.hard.moves_from import MovesFrom
from minz_game.ai.hard.room_lookups import (
    BOWL_STAYS,
    FAR,
    PIECE,
    OpenMoves,
    RoomLookups,
    best_landings,
    mean_landing,
)
from minz_game.rules.house_rules import HouseRules

ROUNDS: Final = 2
MOST_APPETITE: Final = 5
# Columns of `cat_and_dog`: the chances to eat and to be caught, and the first round's appetites.
BESIDE_THE_BOWL: Final = [0, 2, 6, 7, 8]


class BowlLookups:
    """The figures for one square of the bowl: by cat and dog, by cat alone and by dog alone."""

    def __init__(
        self,
        plan: FloorPlan,
        all_moves: MovesFrom,
        room: RoomLookups,
        bowl: int,
        stops_early: bool,
        rules: HouseRules,
    ) -> None:
        cat_moves = all_moves.cat(bowl, stops_early, rules.stay_and_eat)
        for_cat = [(moves.ends, moves.open_past(plan.dog_squares)) for moves in cat_moves]
        for_dog = [(m.ends, ~contains(m.chokes, bowl)[..., None]) for m in all_moves.dog]
        feeds, catches = plan.feeds[:, bowl], _catches(plan, for_dog, rules.dog_stops_early)
        early = catches if rules.dog_stops_early else None
        columns = [
            *_next_roll(plan, for_cat, feeds[:, None]),
            catches.mean(axis=0, dtype=np.float32).T,
            *_rounds(plan, for_cat, for_dog, early, feeds[:, None], room.appetite[:, bowl, None]),
        ]
        # By cat, dog and column.
        self.cat_and_dog = np.stack([(each * PIECE).astype(np.int16) for each in columns], axis=-1)
        self.cat = _for_cat(room, bowl, feeds)
        self.dog = _for_dog(plan, room, bowl, self.cat_and_dog)


def _catches(plan: FloorPlan, for_dog: OpenMoves, stops_early: bool) -> Bools:
    """Returns whether the dog can catch the cat, by face, dog and cat."""
    catches = np.zeros((len(for_dog), plan.dog_squares, len(plan.places)), np.bool_)
    for face, (ends, is_open) in enumerate(for_dog):
        slots, dogs, _ = is_open.nonzero()
        catches[face, dogs, ends[slots, dogs]] = True
    return np.logical_or.accumulate(catches) if stops_early else catches


def _next_roll(plan: FloorPlan, for_cat: OpenMoves, feeds: Bools) -> list[Floats]:
    """Returns the exact chances that the cat eats, and that it is shut in."""
    landing = np.repeat(feeds + np.int8(1), plan.dog_squares, axis=1)
    bests = np.array(best_landings(for_cat, landing))
    return [(bests == worth).mean(axis=0, dtype=np.float32) for worth in (2, 0)]


def _rounds(
    plan: FloorPlan,
    for_cat: OpenMoves,
    for_dog: OpenMoves,
    early: Bools | None,
    feeds: Bools,
    appetite: Floats,
) -> list[Floats]:
    """Returns the cat's appetite at each moment of a round, from the last round to the first."""
    own_dog_next: Floats = np.repeat(appetite, plan.dog_squares, axis=1)
    rival_next = own_dog_next

    def cat_moves(then: Floats) -> Floats:
        return mean_landing(for_cat, feeds + BOWL_STAYS * then, stuck=BOWL_STAYS * rival_next)

    columns = []
    for _ in range(ROUNDS):
        cat_next = cat_moves(own_dog_next)
        rival_next = _hunted(plan, for_dog, early, cat_next)
        guarded = _guarded(for_dog, rival_next)
        # Half the time the cat's player has a better use for the dog than to keep it away.
        own_dog_next = (guarded + rival_next) / 2
        columns += [cat_next, rival_next, guarded]
    # One more move of the cat: if its player then keeps the dog away, and if not.
    return columns + [cat_moves(then) for then in (guarded, rival_next)]


def _hunted(plan: FloorPlan, for_dog: OpenMoves, early: Bools | None, appetite: Floats) -> Floats:
    """Returns the appetite that is left when a rival moves the dog to block or catch the cat.

    `early` holds the catches, where the dog needs no exact roll for them.
    """
    harm = MOST_APPETITE - appetite.T.copy()
    if_caught = harm[:, [plan.sofa, plan.armchair]].max(axis=1)
    np.fill_diagonal(harm, if_caught)
    on_the_floor = np.pad(if_caught, (0, len(plan.places) - plan.dog_squares))
    early_catch = None if early is None else early * on_the_floor
    return MOST_APPETITE - mean_landing(for_dog, harm, stuck=harm, or_else=early_catch).T


def _guarded(for_dog: OpenMoves, appetite: Floats) -> Floats:
    """Returns the appetite when the cat's own player moves the dog, anywhere but onto the cat."""
    landing = appetite.T.copy()
    np.fill_diagonal(landing, -1 / PIECE)
    return mean_landing(for_dog, landing, stuck=appetite.T).T


def _for_cat(room: RoomLookups, bowl: int, feeds: Bools) -> Floats:
    columns = [
        feeds,
        room.appetite[:, bowl],
        room.first_piece[:, bowl],
        room.wandering[:, bowl],
        np.log1p(room.steps[:, bowl]),
        # What circles will be worth when the other cat has come to eat.
        room.circle[:, feeds].mean(axis=1),
        room.circle[feeds].mean(axis=0),
    ]
    return np.stack(columns, axis=-1, dtype=np.float32)


def _for_dog(plan: FloorPlan, room: RoomLookups, bowl: int, cat_and_dog: Ints) -> Floats:
    """Returns, by dog, how cats fare beside the bowl or in a refuge, and what its place is like."""
    feeds, dogs = plan.feeds[:, bowl], slice(plan.dog_squares)
    refuges = [plan.sofa, plan.armchair]
    columns = [
        *(cat_and_dog[feeds].mean(axis=0).T[BESIDE_THE_BOWL] / PIECE),
        cat_and_dog[refuges, :, -1].min(axis=0) / PIECE,
        np.log1p(room.steps[dogs, bowl]),
        room.steps[refuges, dogs].min(axis=0).clip(max=FAR / 2),
        room.ways_out[dogs],
        room.appetite[dogs].mean(axis=1),
        room.appetite[refuges, bowl].min(),
        room.appetite[refuges, bowl].max(),
        feeds.sum(),
        feeds[plan.is_safe].sum(),
        room.appetite[feeds, bowl].mean(),
        room.appetite[:, bowl].mean(),
        *room.whole_room,
    ]
    return np.stack(np.broadcast_arrays(*columns), axis=-1, dtype=np.float32)
