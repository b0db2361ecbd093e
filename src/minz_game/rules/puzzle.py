"""A puzzle: a room, where the pieces stand, the fish and a row of rolls."""

import json
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Final

from minz_game.rules.actions import Roll
from minz_game.rules.board import Board
from minz_game.rules.position import Position
from minz_game.rules.setup import GivenStart, Seat, Setup, Temper
from minz_game.rules.squares import Place, Tile
from minz_game.rules.start import first_state, seats_for
from minz_game.rules.state import GameState

MAX_CATS: Final = 2
MAX_FISH: Final = 8
MAX_ROLLS: Final = 8


@dataclass(frozen=True)
class Puzzle:
    """A position of Together, with all of its rolls known in advance."""

    room: Board
    temper: Temper
    cats: tuple[Place, ...]
    dog: Place
    bowl: Place
    fish: int
    rolls: tuple[Roll, ...]

    def start(self, seats: tuple[Seat, ...] = ()) -> GameState:
        """Returns the state before the first roll. With no seats, the first cats play."""
        position = Position(self.cats, (0,) * len(self.cats), self.fish, self.dog, self.bowl, 0)
        seats = seats or seats_for(len(self.cats), self.temper)
        given = GivenStart(position, self.rolls)
        return first_state(Setup(self.room, seats, together=self.temper, given=given))

    @cached_property
    def key(self) -> str:
        """A digest of what the puzzle is, whatever its name, look or number.

        Progress is stored by it, so it must stay the same in every release.
        """
        rows = [row.replace(Tile.BOWL, Tile.FLOOR) for row in self.room.rows]
        rolls = [write_roll(roll) for roll in self.rolls]
        facts = [rows, self.temper, self.cats, self.dog, self.bowl, self.fish, rolls]
        return blake2b(json.dumps(facts).encode(), digest_size=8).hexdigest()


def write_roll(roll: Roll) -> str:
    return f"{roll.cat} {roll.dog}"
