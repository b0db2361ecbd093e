"""From who is awake to who plays, and by which rules."""

from dataclasses import replace

from minz_game.play.family import aids, members, seating
from minz_game.rules.house_rules import HouseRule, HouseRules
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup, Temper
from minz_game.storage.formats.people import HELPER, People, first_id
from minz_game.storage.formats.rooms import living_room
from minz_game.storage.formats.settings import Settings
from tests.play.families import PAPA, THREE, TOM, ZOE, family, people_on, with_awake

SHORT_GAME = HouseRule("short_game", (False, True))
SETTINGS = Settings(house_rules=HouseRules(dog_always_moves=True, stay_and_eat=True))


def setup(people, together=None, settings=SETTINGS):
    return seating.setup_for(people, settings, living_room(), together)


def players(people, together=None):
    return [(seat.cat, seat.person or seat.played_by) for seat in setup(people, together).seats]


def test_a_click_wakes_a_cat_or_puts_it_to_sleep_and_changes_nothing_else():
    for cat in Cat:
        once = seating.toggled(THREE, cat)
        assert once == replace(THREE, awake=THREE.awake ^ {cat})
        assert seating.toggled(once, cat) == THREE


def test_the_last_person_stays_awake_even_among_computers():
    people = with_awake(THREE, PAPA, Cat.MAUNZ, Cat.COCO)
    assert seating.toggled(people, PAPA.cat) == people


def test_a_cat_that_is_nobodys_plays_at_its_computers_level():
    people = with_awake(THREE, ZOE, Cat.COCO).with_player(Cat.COCO, level=PlayedBy.HARD)
    assert players(people) == [("luna", "zoe"), ("coco", "hard")]


def test_a_lone_person_races_the_friend_on_a_free_cat_but_plays_together_alone():
    people = with_awake(THREE, ZOE).with_player(Cat.MAUNZ, level=PlayedBy.HARD)
    assert players(people) == [("luna", "zoe"), ("maunz", "friend")]
    assert players(people, Temper.SLEEPY) == [("luna", "zoe")]


def test_in_a_family_of_five_the_friend_borrows_a_sleepers_cat_but_not_their_name():
    people = with_awake(people_on(*Cat), Cat.MINZ).with_player(Cat.MAUNZ, name="Tom")
    assert setup(people).seats[1] == Seat(Cat.MAUNZ, PlayedBy.FRIEND)


def test_a_small_child_brings_the_short_game_and_aids_for_that_seat_alone():
    game = setup(with_awake(THREE, ZOE, PAPA))
    assert game.house_rules == replace(SETTINGS.house_rules, short_game=True)
    helps = [
        (each.small_child, each.stops_early, each.helper, each.danger_marks) for each in game.seats
    ]
    assert helps == [(True,) * 4, (False,) * 4]
    assert setup(with_awake(THREE, TOM, PAPA)).house_rules == SETTINGS.house_rules


def test_together_has_no_rule_of_the_race_and_no_helper():
    game = setup(THREE, Temper.HUNGRY)
    assert game.together is Temper.HUNGRY
    assert game.house_rules == HouseRules(short_game=True, stay_and_eat=True)
    assert game.seats == (TOM.seat, replace(ZOE.seat, helper=False), PAPA.seat)


def test_a_grown_up_may_say_otherwise():
    settings = aids.switched(SETTINGS, THREE, SHORT_GAME)
    game = setup(aids.with_next_aid(THREE, ZOE.cat, HELPER), settings=settings)
    assert (game.house_rules, game.seats[1]) == (
        SETTINGS.house_rules,
        replace(ZOE.seat, helper=False),
    )


def test_a_child_who_grows_up_loses_a_childs_aids_and_keeps_a_head_start():
    small = members.as_small_child(THREE, TOM)
    assert small.seat_of(TOM.cat).danger_marks
    assert members.as_small_child(small, small.everyone["tom"], is_small=False) == THREE


def test_all_that_is_a_persons_goes_along_to_another_cat():
    people = with_awake(THREE, ZOE, Cat.COCO).with_player(Cat.COCO, level=PlayedBy.HARD)
    people = members.with_cat(members.with_cat(people, ZOE, Cat.COCO), TOM, Cat.MAUNZ)
    assert players(people) == [("luna", "hard"), ("coco", "zoe")]
    assert people.owner_of(Cat.COCO) == replace(ZOE, cat=Cat.COCO)
    assert people.outfits == {Cat.COCO: "big-bow", Cat.MAUNZ: "pirate-hat"}


def test_a_removed_person_comes_back_whole_even_if_their_cat_has_been_taken():
    people = members.joined(members.removed(with_awake(THREE, ZOE), ZOE), ZOE.cat)
    assert not people.has_small_child and people.awake_people[0] == TOM
    people = members.brought_back(people, people.removed[0], Cat.MAUNZ)
    assert people.owner_of(Cat.MAUNZ) == replace(ZOE, cat=Cat.MAUNZ)


def test_a_game_follows_its_person_to_another_cat_but_keeps_the_rules_that_it_began_with():
    game = Setup(living_room(), (ZOE.seat, Seat(Cat.MAUNZ, PlayedBy.EASY)))
    now = replace(ZOE, cat=Cat.MAUNZ, name="Zoë", aids={"head_start": 3})
    assert seating.as_they_are_now(family(now), game).seats == (
        replace(now.seat, head_start=0, stops_early=True),
        Seat(Cat.LUNA, PlayedBy.EASY),
    )


def test_in_a_game_without_ids_a_typed_name_counts_before_the_cat():
    zoe, tom = (replace(each, id=first_id(each.cat)) for each in (ZOE, TOM))
    seats = Seat(Cat.LUNA, name="Tom"), Seat(Cat.MINZ, name="Ida"), Seat(Cat.HUGO)
    assert seating.who_sits(family(zoe, tom), seats) == [tom, None, None]
    seats = Seat(Cat.LUNA), Seat(Cat.MINZ, PlayedBy.EASY)
    assert seating.who_sits(family(zoe, tom), seats) == [zoe, None]


def test_guests_are_none_of_the_family():
    seats = seating.guest_seats([PlayedBy.PERSON, PlayedBy.HARD])
    assert seating.who_sits(People(), seats) == [None, None]
