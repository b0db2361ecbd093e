"""One step of value iteration over every position of a two-player game, compiled by numba.

A lookup holds the mover's chance of winning by bowl, dog, own cat and other cat. The other cat
never changes where a piece can go, so its axis comes last and the processor takes it many
places at a time. Chances are 16-bit whole numbers for the same reason.
"""

from typing import Final, NamedTuple

import numpy as np
from numba import njit, uint64

from minz_game.ai.hard.arrays import Ints

CERTAIN: Final = 65535
END_OF_LIST: Final = -1
FACES: Final = 6
SIDES_OF_BOWL: Final = 4


class Walks(NamedTuple):
    """Where one seat's pieces can go.

    A row stands for a place of the cat. After the places come the sides of the bowl once more, for
    a cat that has just eaten there.
    """

    cat_rows: Ints
    """The rows that the cat can end on, by bowl, dog, cat and face."""
    dog_ends: Ints
    """The squares that the dog can end on, by bowl, dog and face."""
    row_places: Ints
    """The place that each row stands for, by bowl and row."""
    sofa: int
    armchair: int
    dog_always_moves: bool


@njit(cache=True)
def sweep(walks: Walks, unfed: Ints, fed: Ints, lookup: Ints) -> float:
    """Improves `lookup` from the opponent's lookups, and returns the largest change.

    `unfed` is for the same score, and `fed` for the score after the mover has eaten.
    """
    bowls, dogs, places, lanes = lookup.shape
    rows = places + SIDES_OF_BOWL
    numbers = np.zeros(lookup.shape, np.uint32)
    # The best bowl for a circle and the second best, since the bowl may not stay where it is.
    first = np.zeros((dogs, places, FACES * lanes), np.uint16)
    second, first_bowl = np.zeros_like(first), np.zeros_like(first)
    ended = np.zeros((dogs, rows, lanes), np.uint16)
    chased = np.zeros((rows, FACES, lanes), np.uint16)
    for bowl in range(bowls):
        _end_turns(walks, bowl, unfed[bowl], fed[bowl], ended)
        for dog in range(dogs):
            if dog == bowl:
                continue
            _move_dog(walks, bowl, dog, ended, chased)
            _move_cat(walks, bowl, dog, ended[dog], chased, numbers[bowl, dog])
            chased[:, :, bowl] = 0
            chased[bowl] = 0
            _rank_bowl(bowl, chased.ravel(), first[dog], second[dog], first_bowl[dog])
    return _average(numbers, first, second, first_bowl, lookup)


@njit(cache=True)
def _end_turns(walks: Walks, bowl: int, unfed: Ints, fed: Ints, ended: Ints) -> None:
    """Fills `ended` with the mover's chance once the dog has stopped and a caught cat is sent."""
    places = unfed.shape[1]
    for dog in range(len(ended)):
        for row, cat in enumerate(walks.row_places[bowl]):
            theirs = unfed if row < places else fed
            for other in range(places):
                ended[dog, row, other] = CERTAIN - theirs[dog, other, cat]
            ended[dog, row, dog] = max(ended[dog, row, walks.sofa], ended[dog, row, walks.armchair])
            if cat == dog:
                ended[dog, row] = 0


@njit(cache=True)
def _move_dog(walks: Walks, bowl: int, dog: int, ended: Ints, chased: Ints) -> None:
    """Fills `chased` with the chance after the dog's best move, by row, face and other cat."""
    rows, _, lanes = chased.shape
    best = np.empty(rows * lanes, np.uint16)
    for face in range(FACES):
        ends = walks.dog_ends[bowl, dog, face]
        count = _best_block(best, ended.ravel(), ends)
        for row, cat in enumerate(walks.row_places[bowl]):
            if count == 0 or (count == 1 and ends[0] == cat):
                for lane in range(lanes):
                    chased[row, face, lane] = ended[dog, row, lane]
            else:
                for lane in range(lanes):
                    chased[row, face, lane] = best[uint64(row * lanes + lane)]


@njit(cache=True)
def _move_cat(walks: Walks, bowl: int, dog: int, ended: Ints, chased: Ints, sums: Ints) -> None:
    """Sums the mover's best chance over the 30 rolls in which the cat die shows a number."""
    places, lanes = sums.shape
    best = np.empty(FACES * lanes, np.uint16)
    total = np.empty(FACES * lanes, np.uint32)
    blocks, cat_rows = chased.ravel(), walks.cat_rows[bowl, dog]
    for cat in range(places):
        total.fill(0)
        for face in range(FACES - 1):
            if _best_block(best, blocks, cat_rows[cat, face]) == 0:
                for dog_face in range(FACES):
                    stuck = chased[cat, dog_face] if walks.dog_always_moves else ended[cat]
                    for lane in range(lanes):
                        best[uint64(dog_face * lanes + lane)] = stuck[lane]
            for item in range(len(best)):
                total[item] += best[item]
        for dog_face in range(FACES):
            for lane in range(lanes):
                sums[cat, lane] += total[uint64(dog_face * lanes + lane)]


@njit(cache=True, inline="always")
def _best_block(best: Ints, blocks: Ints, chosen: Ints) -> int:
    """Fills `best` with the itemwise maximum of the chosen blocks, and returns their number."""
    size = uint64(len(best))
    for item in range(size):
        best[item] = 0
    count = 0
    while chosen[count] != END_OF_LIST:
        count += 1
    # Three blocks a pass saves most of the writing. Unsigned indices let the loop be vectorised.
    for at in range(0, count, 3):
        one = uint64(chosen[at]) * size
        two = uint64(chosen[min(at + 1, count - 1)]) * size
        three = uint64(chosen[min(at + 2, count - 1)]) * size
        for item in range(size):
            most = max(blocks[one + item], blocks[two + item])
            best[item] = max(best[item], blocks[three + item], most)
    return count


@njit(cache=True)
def _rank_bowl(bowl: int, chances: Ints, first: Ints, second: Ints, first_bowl: Ints) -> None:
    first, second, first_bowl = first.ravel(), second.ravel(), first_bowl.ravel()
    # Three plain loops are vectorised, where one with all of it is not.
    for item in range(len(first)):
        is_better = chances[item] > first[item]
        first_bowl[item] += is_better * (bowl - first_bowl[item])
    for item in range(len(first)):
        second[item] = max(second[item], min(chances[item], first[item]))
    for item in range(len(first)):
        first[item] = max(chances[item], first[item])


@njit(cache=True)
def _average(sums: Ints, first: Ints, second: Ints, first_bowl: Ints, lookup: Ints) -> float:
    """Adds the six circle rolls to the sums, and stores the mean of all 36."""
    bowls, dogs, places, lanes = lookup.shape
    circles = np.empty(lanes, np.uint32)
    change = 0
    for dog in range(dogs):
        for cat in range(places):
            circles[:] = 0
            for face in range(FACES):
                for other in range(places):
                    item = face * lanes + other
                    circles[other] += first[dog, cat, item]
                    lost = first[dog, cat, item] - second[dog, cat, item]
                    sums[first_bowl[dog, cat, item], dog, cat, other] -= lost
            for bowl in range(bowls):
                if dog == cat or bowl in (dog, cat):
                    continue
                old, total = lookup[bowl, dog, cat], sums[bowl, dog, cat]
                for other in range(places):
                    mean = np.int32(np.float32(np.uint32(total[other] + circles[other])) / 36 + 0.5)
                    possible = (other != bowl) & (other != dog)
                    change = max(change, abs(mean - np.int32(old[other])) * possible)
                    old[other] = mean
    return change / CERTAIN
