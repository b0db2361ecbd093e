"""The move generator again, in arrays: the moves from many squares at once."""

from typing import Final, NamedTuple

import numpy as np

from minz_game.ai.hard.arrays import Bools, Ints, SquareSets

WORD: Final = 64
EVERY_SQUARE: Final = np.uint64(2**WORD - 1)
NO_NEIGHBOUR: Final = -1


class Moves(NamedTuple):
    """The moves of one face of a die. Each start has a slot for each of its ends."""

    ends: Ints
    """The place where each move ends, by slot and start."""
    chokes: SquareSets
    """The squares that every path of the move crosses, so that one piece there blocks it.

    A slot that holds no move is choked everywhere.
    """

    def open_past(self, blockers: int) -> Bools:
        """Returns whether each move can be made, by slot, start and square of a blocking piece."""
        free = np.invert(self.chokes).view(np.uint8)
        return np.unpackbits(free, axis=-1, count=blockers, bitorder="little").view(np.bool_)

    def open_ends(self, blocker: int) -> Ints:
        """Returns the ends of the moves that a piece on this square does not block."""
        return self.ends[~contains(self.chokes, blocker)]


class Paths:
    """Every path from these starts that has exactly so many steps and visits no square twice."""

    def __init__(self, neighbours: Ints, steps: int, starts: Ints | None = None) -> None:
        """Finds the paths. The starts are in rising order, and None stands for every place."""
        places = len(neighbours)
        starts = np.arange(places) if starts is None else starts
        paths = _walk(neighbours, steps, starts)
        move_of_path = np.searchsorted(starts, paths[:, 0]) * places + paths[:, -1]
        moves, paths_per_move = np.unique(move_of_path, return_counts=True)
        self._crossed = _square_sets(paths[np.argsort(move_of_path), 1:], places)
        self._first_paths = np.cumsum(paths_per_move) - paths_per_move
        self._starts = moves // places
        self._slots = np.arange(len(moves)) - np.searchsorted(self._starts, self._starts)
        self._ends = np.zeros((self._slots.max(initial=0) + 1, len(starts)), np.intp)
        self._ends[self._slots, self._starts] = moves % places

    def moves(self, avoiding: int | None = None) -> Moves:
        """Returns the moves that these paths make, without the paths that cross `avoiding`."""
        crossed = self._crossed
        if avoiding is not None:
            crossed = crossed.copy()
            crossed[contains(crossed, avoiding)] = EVERY_SQUARE
        chokes = np.full((*self._ends.shape, crossed.shape[-1]), EVERY_SQUARE, "<u8")
        chokes[self._slots, self._starts] = np.bitwise_and.reduceat(crossed, self._first_paths)
        return Moves(self._ends, chokes)


def contains(sets: SquareSets, squares: int | Ints) -> Bools:
    """Returns whether each set holds a square. Several squares give one more axis, the last."""
    bits = np.uint64(1) << np.asarray(squares % WORD, np.uint64)
    found: Bools = (sets[..., squares // WORD] & bits) != 0
    return found


def _walk(neighbours: Ints, steps: int, starts: Ints) -> Ints:
    paths: Ints = starts.astype(np.int16)[:, None]
    for _ in range(steps):
        onward = neighbours[paths[:, -1]]
        fresh = onward != NO_NEIGHBOUR
        for visited in paths.T:
            fresh &= onward != visited[:, None]
        paths = np.column_stack([paths[fresh.nonzero()[0]], onward[fresh]])
    return paths


def _square_sets(paths: Ints, places: int) -> SquareSets:
    sets = np.zeros((len(paths), -(-places // WORD)), "<u8")
    for squares in paths.T:
        words, bits = np.divmod(squares, WORD)
        sets[np.arange(len(paths)), words] |= np.uint64(1) << bits.astype("u8")
    return sets
