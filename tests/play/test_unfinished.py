"""Which game a card on the home screen carries on."""

import shutil
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import pytest

from minz_game import choose, play_game
from minz_game.play.family import members
from minz_game.play.family.household import Household
from minz_game.play.family.preferences import Flags
from minz_game.play.family.seating import guest_seats
from minz_game.play.game.thinker import Thinker
from minz_game.rules.setup import Cat, PlayedBy, Temper
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files.post import copy_to_share
from minz_game.storage.formats.people import People
from tests.play.families import PAPA, THREE, TOM, ZOE, with_awake
from tests.play.last_fish import before_the_last_fish
from tests.storage.faults import full_disk

FORMATS = Path(__file__).parents[1] / "storage" / "formats"


@pytest.fixture
def start(tmp_path, quick_disk):
    with ExitStack() as copies:
        yield lambda: copies.enter_context(
            closing(Household(folders_in(tmp_path), Thinker(), Flags()))
        )


def wake(household, *awake):
    household.people.change(with_awake(THREE, *awake))
    return household.host


def leave_a_game(household, *awake, together=None):
    host = wake(household, *awake)
    session = host.begin(host.setup(together))
    household.games.save(session.game)
    household.autosaver.flush()
    return session


def test_exactly_those_awake_get_their_own_game_of_each_kind_now_and_after_a_restart(start):
    household = start()
    with closing(household):
        left = {
            (awake, together): leave_a_game(
                household, *(THREE.everyone[each] for each in awake), together=together
            ).game.id
            for awake in (("zoe",), ("tom",), ("zoe", "tom"), ("zoe", "tom", "papa"))
            for together in (None, Temper.SLEEPY)
        }
    for each in (household, start()):
        for (awake, together), game in left.items():
            host = wake(each, *map(THREE.everyone.get, awake), Cat.COCO)
            assert host.unfinished(bool(together)).id == game
        assert wake(each, ZOE, PAPA).carry_on() is None


def test_carrying_on_goes_on_in_the_same_file_and_on_the_cat_that_the_person_has_now(start):
    with closing(start()) as household:
        game = leave_a_game(household, ZOE).game
        leave_a_game(household, TOM)
    household = start()
    household.people.change(members.with_cat(with_awake(THREE, ZOE), ZOE, Cat.COCO))
    session = household.host.carry_on()
    assert (session.game.id, session.game.setup.seats[0].cat) == (game.id, Cat.COCO)
    session.finish_early()
    household.autosaver.flush()
    assert (household.host.unfinished(), len(household.games.paths())) == (None, 2)


def test_a_game_that_was_left_for_a_new_one_does_not_come_back(start):
    household = start()
    leave_a_game(household, ZOE)
    newer = leave_a_game(household, ZOE)
    assert household.host.unfinished().id == newer.game.id
    newer.finish_early()
    assert household.host.unfinished() is None


def test_finishing_an_older_game_hides_no_newer_one(start):
    household = start()
    older, newer = leave_a_game(household, ZOE), leave_a_game(household, ZOE)
    older.finish_early()
    assert household.host.unfinished().id == newer.game.id


def test_a_game_in_the_bin_is_not_offered_until_it_is_brought_back(start):
    household = start()
    game = leave_a_game(household, ZOE).game
    leave_a_game(household, TOM)
    host, games = wake(household, ZOE), household.games
    assert host.unfinished()
    assert games.delete(games.read(games.paths()[1])) and not host.unfinished()
    games.bring_back(games.read(games.binned()[0]))
    assert host.unfinished().id == game.id


def test_on_a_full_disk_everyone_still_finds_their_game(start):
    household = start()
    with full_disk():
        game = leave_a_game(household, ZOE).game
        leave_a_game(household, TOM)
        assert wake(household, ZOE).carry_on().game.id == game.id


def test_neither_a_guests_game_nor_one_from_a_friend_is_anybodys(start):
    household, seats = start(), guest_seats([PlayedBy.PERSON, PlayedBy.EASY])
    assert household.people.value == People()
    for game in (before_the_last_fish(seats), copy_to_share(before_the_last_fish(seats))):
        household.games.save(game)
        assert household.host.unfinished() is None


def test_a_game_of_an_earlier_release_is_found_among_damaged_files(start, tmp_path):
    folders = folders_in(tmp_path)
    folders.games.mkdir()
    shutil.copy(FORMATS / "settings-2.json", folders.settings)
    shutil.copy(FORMATS / "game-2.minz", folders.games)
    for number, text in enumerate(("", "[]", '{"setup": {"seats": [1]}}')):
        (folders.games / f"{number}.minz").write_text(text)
    household = start()
    people = household.people.value
    assert household.host.carry_on().game.setup.seats[0].person == people.owner_of(Cat.MINZ).id
    household.people.change(replace(people, awake=frozenset({Cat.LUNA})))
    assert household.host.unfinished() is None


def test_watching_a_bots_game_leaves_a_persons_own_game_on_its_card(start, tmp_path):
    household = start()
    own = household.host.begin().game
    household.games.save(own)
    play_game([lambda state: choose(state, "easy"), "easy"], save=tmp_path / "bots.minz")
    household.host.open(tmp_path / "bots.minz")
    assert household.host.unfinished().id == own.id
