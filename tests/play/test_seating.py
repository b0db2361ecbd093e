"""From clicks on the start screen to who plays, and by which rules."""

from dataclasses import replace

from minz_game.play import seating
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.storage.rooms import living_room
from minz_game.storage.settings import Settings


def players(settings):
    return [
        (seat.cat, seat.played_by) for seat in seating.setup_from(settings, living_room()).seats
    ]


def test_a_click_on_one_of_the_last_two_cats_makes_it_a_person_instead_of_a_sleeper():
    settings = seating.next_choice(Settings(), Settings().seats[1])
    assert players(settings) == [("minz", "person"), ("maunz", "person")]


def test_a_cat_that_wakes_has_kept_its_name_and_sits_in_its_own_place():
    settings = seating.woken(Settings(), Seat(Cat.HUGO, name="Zoe"), PlayedBy.HARD)
    settings = seating.woken(settings, settings.seats[2], PlayedBy.MEDIUM)
    assert players(settings)[2:] == [("luna", "medium"), ("hugo", "hard")]
    assert settings.seats[4].name == "Zoe"


def test_a_small_childs_game_is_short_and_lets_every_cat_stop_early():
    settings = seating.with_small_childs_game(Settings(), True)
    setup = seating.setup_from(settings, living_room())
    assert (setup.food, [seat.stops_early for seat in setup.seats]) == (6, [True, True])
    assert seating.with_small_childs_game(settings, False) == Settings()


def test_half_of_a_small_childs_game_is_not_shown_as_one():
    whole = seating.with_small_childs_game(Settings(), True)
    assert seating.is_small_childs_game(whole)
    assert not seating.is_small_childs_game(replace(whole, house_rules=HouseRules()))
    assert not seating.is_small_childs_game(seating.with_seat(whole, Seat(Cat.MAUNZ)))
