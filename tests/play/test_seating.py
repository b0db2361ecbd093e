"""From clicks on the start screen to who plays, and by which rules."""

from dataclasses import replace

import pytest

from minz_game.play.family import aids, seating
from minz_game.rules.house_rules import HouseRule, HouseRules
from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.rules.start import food_at_start
from minz_game.storage.formats.rooms import living_room
from minz_game.storage.formats.settings import Settings
from minz_game.storage.formats.settings_format import SETTINGS


def players(settings):
    return [(seat.cat, seat.played_by) for seat in aids.setup_from(settings, living_room()).seats]


def test_a_click_on_one_of_the_last_two_cats_makes_it_a_person_instead_of_a_sleeper():
    settings = seating.next_choice(Settings(), Settings().seats[1])
    assert players(settings) == [("minz", "person"), ("maunz", "person")]


def test_a_cat_that_wakes_has_kept_its_name_and_sits_in_its_own_place():
    settings = seating.woken(Settings(), Seat(Cat.HUGO, name="Zoe"), PlayedBy.HARD)
    settings = seating.woken(settings, settings.seats[2], PlayedBy.MEDIUM)
    assert players(settings)[2:] == [("luna", "medium"), ("hugo", "hard")]
    assert settings.seats[4].name == "Zoe"


SHORT_GAME = HouseRule("short_game", (False, True))
FAMILY = Settings(house_rules=HouseRules(dog_always_moves=True))


def test_a_small_child_brings_the_short_game_and_aids_for_that_seat_alone():
    setup = aids.setup_from(seating.for_small_child(FAMILY), living_room())
    assert setup.house_rules == HouseRules(short_game=True, dog_always_moves=True)
    assert [(seat.is_small_child, seat.stops_early, seat.helper) for seat in setup.seats] == [
        (True, True, True),
        (False, False, False),
    ]


@pytest.mark.parametrize("is_short", [False, True])
def test_the_familys_house_rules_are_back_when_the_child_leaves_but_the_gate_stays(is_short):
    before = replace(FAMILY, house_rules=replace(FAMILY.house_rules, short_game=is_short))
    with_child = seating.for_small_child(before)
    after = seating.for_person(with_child, with_child.seats[0], child=False)
    assert after == replace(before, gate=True)


def test_a_grown_up_may_say_otherwise():
    settings = aids.switched(seating.for_small_child(FAMILY), SHORT_GAME)
    settings = aids.switched(settings, aids.HELPER, settings.seats[0])
    setup = aids.setup_from(settings, living_room())
    assert (food_at_start(setup), setup.seats[0].helper, setup.seats[0].stops_early) == (
        11,
        False,
        True,
    )


def test_a_sleeping_child_brings_nothing():
    settings = seating.woken(FAMILY, FAMILY.seats[2], PlayedBy.PERSON, child=True)
    setup = aids.setup_from(seating.put_to_sleep(settings, Cat.LUNA), living_room())
    assert food_at_start(setup) == 11


def test_a_lone_small_child_changes_places_with_the_computer_and_keeps_the_aids():
    settings = seating.for_small_child(Settings())
    settings = seating.next_choice(settings, settings.seats[1])
    assert players(settings) == [("minz", "friend"), ("maunz", "person")]
    assert aids.setup_from(settings, living_room()).seats[1].helper


def test_a_family_that_had_the_teddy_on_keeps_its_aids():
    seats = [{"cat": cat, "played_by": "person", "stops_early": True} for cat in Cat]
    teddy = {"format": 1, "seats": seats, "house_rules": {"short_game": True}}
    setup = aids.setup_from(SETTINGS.value_of(teddy), living_room())
    assert (food_at_start(setup), [seat.stops_early for seat in setup.seats]) == (6, [True, True])
