"""One turn of a lone cat against Bello, played backwards from every position at once.

Values come by the cat's place and Bello's. Once the dice are rolled, they come by the cat's
place, the face of the dog die and Bello's place.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np

from minz_game.ai.hard.arrays import Bools, Floats, Ints
from minz_game.ai.hard.moves import contains
from minz_game.ai.teammate.patch import Patch
from minz_game.rules.actions import DOG_FACES, ROLLS
from minz_game.rules.setup import Setup, Temper
from minz_game.rules.squares import Place
from minz_game.rules.variants.together import naps

BARRED: Final = np.float32(-1000)
"""Added to the value of a move that the rules do not allow."""
NO_END: Final = np.iinfo(np.int32).max


class LoneRules(NamedTuple):
    """The rules that decide how one cat and Bello move."""

    temper: Temper
    stops_early: bool
    may_stay: bool


def lone_rules(setup: Setup, player: int) -> LoneRules:
    assert setup.together
    seat = setup.seats[player]
    return LoneRules(setup.together, seat.stops_early, setup.house_rules.stay_and_eat)


class LoneTurn:
    """The cat's moves and Bello's answers, with the bowl on one square."""

    def __init__(self, patch: Patch, rules: LoneRules, bowl: Place) -> None:
        self._patch = patch
        # A bowl outside the patch is in nobody's way, and neither is one on the sofa.
        self._bowl = patch.number.get(bowl, patch.sofa)
        beside = patch.board.cat_walkways.neighbours[bowl]
        self._feeds = np.array([place in beside for place in patch.places])
        self._answers = self._dogs_answers(rules.temper)
        self._faces = [_CatMoves(reach) for reach in self._cats_reach(rules)]

    def answered(self, values: Floats, if_caught: float) -> Floats:
        """Returns the values before Bello's move, given those after it."""
        return np.append(values, np.float32(if_caught)).take(self._answers)

    def before_the_roll(self, unfed: Floats, fed: Floats, circle: Floats) -> Floats:
        """Returns the mean over all rolls of the value of the cat's best move.

        `unfed` and `fed` are the values before Bello's move, without and with a new fish.
        `circle` is the value of the best other square for the bowl.
        """
        ends = np.where(self._feeds[:, None, None], fed, unfed)
        total = circle + sum(moves.best(ends, if_shut_in=unfed) for moves in self._faces)
        mean: Floats = total.sum(axis=1) / len(ROLLS)
        return mean

    def as_circle(self, unfed: Floats) -> Floats:
        """Returns the values of putting the bowl here, which an animal on the square bars."""
        values = unfed.copy()
        values[self._bowl] = values[:, :, self._bowl] = BARRED
        return values

    def _dogs_answers(self, temper: Temper) -> Ints:
        """Returns indices into the flattened values. One past their end stands for a catch."""
        size = self._patch.size
        places = np.arange(size, dtype=np.int32)
        # The nearest end has the lowest rank, and of equals the first in reading order.
        ranks = self._patch.steps * size + places
        ends = np.empty((size, len(DOG_FACES), size), np.intp)
        for index, (face, moves) in enumerate(zip(DOG_FACES, self._patch.dog_moves, strict=True)):
            is_barred = contains(moves.chokes, self._bowl) | naps(temper, face)
            lowest = np.where(is_barred, NO_END, ranks[:, moves.ends]).min(axis=1)
            ends[:, index] = np.where(lowest == NO_END, places, lowest % size)
        cats = places[:, None, None]
        catches = (ends == cats) & (cats != places)
        if temper is Temper.HUNGRY:
            catches = np.logical_or.accumulate(catches, axis=1)
        return np.where(catches, size * size, cats * size + ends)

    def _cats_reach(self, rules: LoneRules) -> Bools:
        """Returns whether the cat can move: by its die's face, its start, its end and Bello."""
        patch = self._patch
        reach = np.zeros((len(patch.cat_paths), *[patch.size] * 3), np.bool_)
        for of_face, paths in zip(reach, patch.cat_paths, strict=True):
            moves = paths.moves(avoiding=self._bowl)
            slots, starts = np.nonzero(~contains(moves.chokes, self._bowl))
            of_face[starts, moves.ends[slots, starts]] = moves.open_past(patch.size)[slots, starts]
        feeding = np.flatnonzero(self._feeds)
        if rules.stops_early:
            reach[:, :, feeding] = np.logical_or.accumulate(reach[:, :, feeding])
        if rules.may_stay:
            reach[:, feeding, feeding] = True
        return reach


def best_of(values: Iterable[Floats]) -> Floats:
    """Returns the highest of several values for each position."""
    best: Floats = np.maximum.reduce(list(values))
    return best


class _CatMoves:
    """The moves of one face of the cat die. Each start has a slot for each of its ends."""

    def __init__(self, reach: Bools) -> None:
        is_end = reach.any(axis=2)
        slots = is_end.sum(axis=1).max()
        self._ends = np.argsort(~is_end, axis=1, kind="stable")[:, :slots].T
        self._is_open = reach[np.arange(len(reach)), self._ends][:, :, None]
        self._is_shut_in = np.expand_dims(~reach.any(axis=1), 1)

    def best(self, ends: Floats, if_shut_in: Floats) -> Floats:
        best: Floats = np.where(self._is_shut_in, if_shut_in, BARRED)
        for slot, bar in zip(self._ends, ~self._is_open * BARRED, strict=True):
            np.maximum(best, ends[slot] + bar, out=best)
        return best
