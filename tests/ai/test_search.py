import pytest

from benchmarks.computer.speed import empty_room
from minz_game.ai.hard.search import most_bowls
from minz_game.rules.setup import Cat, Seat, Setup
from minz_game.storage.rooms import living_room


def two_cats(board, stops_early):
    return Setup(board, (Seat(Cat.MINZ, stops_early=stops_early), Seat(Cat.MAUNZ)))


@pytest.mark.parametrize("stops_early", [False, True])
def test_hard_tries_the_bowl_on_every_square_of_the_living_room(stops_early):
    assert most_bowls(two_cats(living_room(), stops_early)) >= len(living_room().bowl_squares)


@pytest.mark.parametrize(("stops_early", "bowls"), [(False, 13), (True, 6)])
def test_a_large_room_pays_for_the_second_tables_of_stopping_early(stops_early, bowls):
    assert most_bowls(two_cats(empty_room(12, 10), stops_early)) == bowls
