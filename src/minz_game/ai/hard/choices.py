"""Every way to play a turn, for many rolls at once: a grid of first moves by dog moves."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Final

import numpy as np

from minz_game.ai.hard.arrays import Bools, Floats, Ints
from minz_game.ai.hard.moves import contains
from minz_game.ai.hard.positions import Positions
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.rules.actions import CAT_FACES, CIRCLE, DOG_FACES, CatFace
from minz_game.rules.setup import Setup
from minz_game.rules.variants.race import goes_on

NO_MOVE: Final = -1
MODELLED_RULES: Final = frozenset(
    {
        "short_game",
        "dog_always_moves",
        "dog_stops_early",
        "stay_and_eat",
        "stops_early",
        "head_start",
    }
)
"""The house rules that the grid plays by. Under any other, hard does not look at the replies."""


class Choices:
    """A grid of turns, in which a row moves the cat or the bowl and a column moves the dog.

    Each face of the dog die has a last column in which the dog stays, for when it may not move.
    Unlike the rules, this sends all the cats of one catch to the same refuge.
    """

    def __init__(
        self,
        setup: Setup,
        position: Positions,
        player: int,
        bowls: int,
        cat_faces: Sequence[CatFace] = CAT_FACES,
        dog_faces: Sequence[int] = DOG_FACES,
    ) -> None:
        """Builds the grid, in which a circle chooses among the `bowls` most promising squares."""
        self._position, self._player = position, player
        self._room, self._rules = knowledge_of(setup.board.rows), setup.house_rules
        self._cat_moves = self._room.moves_from(int(position.cats[0, player])).cat(
            int(position.bowl[0]), setup.seats[player].stops_early, self._rules.stay_and_eat
        )
        firsts = [self._first_moves(face, bowls) for face in cat_faces]
        self._by_cat_face = _spans(firsts)
        self._first = np.concatenate(firsts)
        self._moved = self._after_first_moves()
        shut_in = (self._first == NO_MOVE) & (not setup.house_rules.dog_always_moves)
        dog_moves = ~shut_in & goes_on(self._moved.food)
        dogs, refuges, legal = zip(*(self._dog(face, dog_moves) for face in dog_faces), strict=True)
        self._by_dog_face = _spans(dogs)
        self._dogs, self._refuges = np.concatenate(dogs), np.concatenate(refuges)
        self.legal: Bools = np.hstack(legal)

    def ends(self, rows: Ints, columns: Ints) -> Positions:
        """Returns the positions that these cells of the grid lead to."""
        moved, dog = self._moved.rows(rows), self._dogs[columns]
        cats = np.where(moved.cats == dog[:, None], self._refuges[columns, None], moved.cats)
        return moved._replace(cats=cats, dog=dog)

    def keys(self) -> Ints:
        """Returns a number for each cell, the same for the same end wherever the dog started."""
        plan = self._room.plan
        columns = 2 * self._dogs + (self._refuges == plan.armchair)
        keys: Ints = (self._first[:, None] - NO_MOVE) * 2 * plan.dog_squares + columns
        return keys

    def best_for_each_roll(self, worths: Floats) -> tuple[Ints, Ints]:
        """Returns the row and the column of the best legal cell, by cat face and dog face."""
        worths = np.where(self.legal, worths, -np.inf)
        columns = np.array([span.start + worths[:, span].argmax(1) for span in self._by_dog_face]).T
        best_of_row = np.take_along_axis(worths, columns, axis=1)
        rows = np.stack([span.start + best_of_row[span].argmax(0) for span in self._by_cat_face])
        return rows, np.take_along_axis(columns, rows, axis=0)

    def _first_moves(self, face: CatFace, bowls: int) -> Ints:
        """Returns the cat's ends, or the bowl's squares numbered on from the last place."""
        room, position, player = self._room, self._position, self._player
        if face == CIRCLE:
            return len(room.plan.places) + room.promising_bowls(position, player, bowls)
        ends = self._cat_moves[face - 1].open_ends(position.dog[0])
        return ends if len(ends) else np.array([NO_MOVE])

    def _after_first_moves(self) -> Positions:
        plan, first, player = self._room.plan, self._first, self._player
        moved = self._position.rows(np.zeros(len(first), np.intp))
        circle = first >= len(plan.places)
        walked = ~circle & (first != NO_MOVE)
        moved.bowl[circle] = first[circle] - len(plan.places)
        moved.cats[walked, player] = first[walked]
        ate = walked & plan.feeds[moved.cats[:, player], moved.bowl]
        moved.eaten[ate, player] += 1
        moved.food[ate] -= 1
        return moved

    def _dog(self, face: int, may_move: Bools) -> tuple[Ints, Ints, Bools]:
        """Returns one face's columns: the dog's end, a caught cat's refuge and the legal rows."""
        plan, start = self._room.plan, self._position.dog[0]
        *lower_faces, moves = self._room.moves_from(int(start)).dog[:face]
        ends, chokes = moves.ends[:, 0], moves.chokes[:, 0]
        for fewer in lower_faces if self._rules.dog_stops_early else ():
            rivals = np.delete(self._position.cats, self._player)
            on_a_rival = (fewer.ends == rivals).any(axis=1)
            ends = np.concatenate([ends, fewer.ends[on_a_rival, 0]])
            chokes = np.concatenate([chokes, fewer.chokes[on_a_rival, 0]])
        legal = ~contains(chokes, self._moved.bowl).T & may_move[:, None]
        legal &= ends != self._moved.cats[:, self._player, None]
        catches = (ends[:, None] == self._position.cats).any(axis=1)
        dogs = np.concatenate([ends[catches], ends, [start]])
        refuges = np.where(np.arange(len(dogs)) < catches.sum(), plan.armchair, plan.sofa)
        return dogs, refuges, np.column_stack([legal[:, catches], legal, ~legal.any(axis=1)])


def _spans(parts: Sequence[Ints]) -> list[slice]:
    """Returns where each part lies once they are joined."""
    return [slice(*span) for span in pairwise(accumulate(map(len, parts), initial=0))]
