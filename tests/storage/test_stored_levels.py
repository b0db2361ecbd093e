import json
from pathlib import Path

import pytest

from minz_game.rules.setup import Cat
from minz_game.storage.formats.earlier_people import SEATING, Outfits, people_from


def levels(**document):
    seating = SEATING.parse(Path("settings.json"), json.dumps(document).encode())
    return [people_from(seating, Outfits()).seat_of(cat).played_by for cat in Cat]


def test_a_seat_that_format_1_left_out_is_still_easy():
    assert levels(format=1) == ["person", "easy", "easy", "easy", "easy"]
    luna = {"cat": "luna", "played_by": "hard"}
    assert levels(format=1, seats=[luna]) == ["person", "easy", "hard", "easy", "easy"]


@pytest.mark.parametrize("level", ["easy", "friend"])
def test_since_then_a_seat_that_is_left_out_is_friend_and_a_stored_one_keeps_its_level(level):
    luna = {"cat": "luna", "played_by": level}
    assert levels(format=2, seats=[luna]) == ["person", "friend", level, "friend", "friend"]
