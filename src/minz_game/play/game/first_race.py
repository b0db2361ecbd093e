"""In her first race a small child moves Bello herself, as the lessons have just taught her."""

from collections.abc import Collection
from dataclasses import replace

from minz_game.rules.setup import Setup


def with_bello_for_beginners(setup: Setup, racers: Collection[str]) -> Setup:
    """Returns the set-up with no helper for a small child whose id is not among the `racers`."""
    seats = (
        replace(seat, helper=False)
        if seat.is_small_child and seat.person and seat.person not in racers
        else seat
        for seat in setup.seats
    )
    return replace(setup, seats=tuple(seats))
