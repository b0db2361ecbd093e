"""What the networks see of a position. No feature names a square, so all hold in any room."""

from itertools import pairwise
from typing import Final, TypeVar

import numpy as np
from numpy.typing import NDArray

from minz_game.ai.hard.arrays import Floats, Ints
from minz_game.ai.hard.positions import Positions
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.ai.hard.room_lookups import PIECE
from minz_game.rules.limits import MAX_PLAYERS
from minz_game.rules.setup import Setup

# The most food in the bowl that each network was taught with.
LONGEST_DUEL: Final = 13
LONGEST_GAME: Final = 26

Number = TypeVar("Number", bound=np.generic)


def duel_features(setup: Setup, positions: Positions, player: int) -> Floats:
    """Returns a row for each two-player position, as the player about to roll sees it."""
    room, other = knowledge_of(setup.board.rows), 1 - player
    own, theirs = positions.cats[:, player], positions.cats[:, other]
    cats, scene = _cats_and_scene(setup, positions)
    lead = positions.eaten[:, player] - positions.eaten[:, other]
    columns = [
        cats[:, player],
        cats[:, other],
        _look_up(room.lookups.pairs, own, theirs),
        _look_up(room.lookups.pairs, theirs, own)[:, :-1],
        scene,
        _race(positions.food, lead),
    ]
    return np.concatenate(columns, axis=1)


def crowd_features(setup: Setup, positions: Positions, player: int) -> Floats:
    """Returns a row for each position and seat: its cat, its standing, and its rivals in sum."""
    room, players = knowledge_of(setup.board.rows), len(setup.seats)
    cats, scene = _cats_and_scene(setup, positions)
    # A turn changes the score by one piece at most, so long runs of rows have the same one.
    starts = _run_starts(positions.eaten, positions.food[:, None])
    lengths = np.diff(starts, append=positions.size)
    standings, rivalry = (each.repeat(lengths, 0) for each in _standings(positions.rows(starts)))
    turn = np.eye(MAX_PLAYERS, dtype=np.float32)[(np.arange(players) - player) % players]
    crowd = np.eye(MAX_PLAYERS + 1, dtype=np.float32)[players, 3:]
    pairs = _look_up(room.lookups.pairs, positions.cats[:, :, None], positions.cats[:, None, :])
    columns = [
        cats,
        (rivalry[:, :, None, :] @ pairs)[:, :, 0],
        standings,
        *(np.broadcast_to(each, (*cats.shape[:2], each.shape[-1])) for each in (turn, crowd)),
        np.repeat(scene[:, None], players, axis=1),
    ]
    return np.concatenate(columns, axis=2)


def _cats_and_scene(setup: Setup, positions: Positions) -> tuple[Floats, Floats]:
    """Returns the features of each cat, by position and seat, and those that all cats share."""
    room = knowledge_of(setup.board.rows)
    cats, dogs, bowls = positions.cats, positions.dog[:, None], positions.bowl
    stops_early = np.array([seat.stops_early for seat in setup.seats])
    with_dog, with_bowl, scene = [], [], []
    # Each bowl has lookups of its own, so a run of rows with the same bowl is looked up together.
    for start, stop in pairwise([*_run_starts(bowls[:, None]).tolist(), positions.size]):
        run, bowl = slice(start, stop), int(bowls[start])
        lookups = room.with_bowl(bowl, False, setup.house_rules)
        looked_up = _look_up(lookups.cat_and_dog, cats[run], dogs[run])
        if stops_early.any():
            early = room.with_bowl(bowl, True, setup.house_rules).cat_and_dog
            looked_up[:, stops_early] = _look_up(early, cats[run][:, stops_early], dogs[run])
        with_dog.append(looked_up)
        with_bowl.append(lookups.cat.take(cats[run], axis=0))
        scene.append(lookups.dog.take(positions.dog[run], axis=0))
    columns = [
        np.concatenate(with_dog) / np.float32(PIECE),
        np.concatenate(with_bowl),
        room.lookups.places.take(cats, axis=0),
        _look_up(room.lookups.pairs, cats, dogs)[..., -1:],
        np.broadcast_to(stops_early[:, None], (*cats.shape, 1)),
    ]
    house_rule = np.full((positions.size, 1), setup.house_rules.dog_always_moves)
    return np.concatenate(columns, axis=2), np.hstack([np.concatenate(scene), house_rule])


def _look_up(lookup: NDArray[Number], first: Ints, second: Ints) -> NDArray[Number]:
    """Returns `lookup[first, second]`, several times as fast."""
    rows: Ints = first * lookup.shape[1] + second
    return np.take(lookup.reshape(-1, lookup.shape[2]), rows, axis=0)


def _run_starts(*columns: Ints) -> Ints:
    """Returns the numbers of the first row, and of each that differs from the one before."""
    rows = np.hstack(columns)
    return np.flatnonzero(np.append(True, (rows[1:] != rows[:-1]).any(axis=1)))


def _race(food: Ints, lead: Ints) -> Floats:
    # A race longer than any that was taught is read as the longest with the same chance of a draw.
    left = np.minimum(food, LONGEST_DUEL - (food + LONGEST_DUEL) % 2)
    ahead = np.clip(lead, -left, left)
    needs, other_needs = (left + 1 - ahead) / 2, (left + 1 + ahead) / 2
    columns = [
        ahead / np.sqrt(left + 1),
        np.log(needs),
        np.log(other_needs),
        1 / needs,
        1 / other_needs,
        1 / np.sqrt(left + 1),
        needs < 1.25,
        other_needs < 1.25,
        (food + lead) % 2,
    ]
    return np.stack(columns, axis=1, dtype=np.float32)


def _standings(positions: Positions) -> tuple[Floats, Floats]:
    """Returns each seat's place in the race, and how much it has to fear each other seat."""
    eaten = (positions.eaten - positions.eaten.max(axis=1, keepdims=True)).astype(np.float32)
    food = np.minimum(positions.food[:, None], LONGEST_GAME).astype(np.float32)
    scale = 1 / np.sqrt(food + 1)
    gaps = eaten[:, None, :] - eaten[:, :, None]
    gaps[:, np.eye(eaten.shape[1], dtype=np.bool_)] = -np.inf
    behind = gaps.max(axis=2)
    rivalry = np.exp((gaps - behind[..., None]) * 2 * scale[..., None])
    close_rivals = rivalry.sum(axis=2)
    columns = [
        behind * scale,
        (eaten - eaten.mean(axis=1, keepdims=True)) * scale,
        behind.clip(-3, 3),
        behind == 0,
        np.log(close_rivals),
        (food - behind).clip(-1, 4),
        (food + behind).clip(-1, 4),
        scale,
        np.log1p(food),
    ]
    standings = np.stack(np.broadcast_arrays(*columns), axis=2, dtype=np.float32)
    return standings, rivalry / close_rivals[..., None]
