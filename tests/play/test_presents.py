import shutil
import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from subprocess import PIPE, Popen

import pytest

from minz_game.play.family import members
from minz_game.play.family.household import Household
from minz_game.play.family.preferences import Flags
from minz_game.play.family.presents import found, found_last, unwrapped
from minz_game.play.family.seating import guest_seats
from minz_game.play.game.fish_count import Pile, counts
from minz_game.play.game.thinker import Thinker
from minz_game.rules.setup import Cat, PlayedBy, Seat, Temper
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.disk.whole_files import write_atomically
from minz_game.storage.files.post import copy_to_share
from minz_game.storage.files.reading import read
from minz_game.storage.formats.people import first_id
from minz_game.storage.formats.people_format import PEOPLE
from minz_game.storage.formats.wardrobe import WARDROBE, Parcel, Wardrobe
from minz_game.storage.problems import Fault
from tests.play.families import people_on
from tests.play.last_fish import before_the_last_fish, eat_the_last_fish

BOTH = [Cat.MAUNZ, Cat.MINZ]
FAMILY = people_on(Cat.MINZ, Cat.MAUNZ, Cat.LUNA, Cat.HUGO)
LOCKS = shutil.ignore_patterns("*.lock", "locks")


@pytest.fixture
def folders(tmp_path):
    (tmp_path / "home").mkdir()
    folders = folders_in(tmp_path / "home")
    folders.people.write_bytes(PEOPLE.to_bytes(FAMILY))
    return folders


@pytest.fixture
def start(folders, quick_disk):
    """Starts a copy of the game."""
    with ExitStack() as copies:
        yield lambda: copies.enter_context(closing(Household(folders, Thinker(), Flags())))


def finish(household, game=None):
    return eat_the_last_fish(household, household.host.resume(game or before_the_last_fish()))


def parcels(household):
    return [household.dressing_room.cat_of(parcel) for parcel in household.dressing_room.waiting]


def test_the_last_fish_earns_each_person_a_parcel_win_or_lose_and_no_computer(start):
    household, seats = start(), (Seat(Cat.LUNA), Seat(Cat.MINZ, PlayedBy.EASY), Seat(Cat.HUGO))
    session = household.host.resume(before_the_last_fish(seats))
    assert parcels(household) == []
    eat_the_last_fish(household, session)
    assert not {0, 2} <= set(session.state.winners)
    assert parcels(household) == parcels(start()) == [Cat.HUGO, Cat.LUNA]


def test_every_new_game_earns_even_with_the_same_dice_and_moves(start):
    household = start()
    finish(household)
    finish(household)
    assert parcels(household) == BOTH * 2


def test_a_game_that_ends_with_fish_in_the_bowl_earns_nothing(start, monkeypatch):
    household, game = start(), before_the_last_fish()
    household.host.resume(game).finish_early()
    monkeypatch.setattr("minz_game.rules.turn.MAX_ACTIONS", game.cursor)
    endless = household.host.resume(
        replace(game, actions=game.actions[:-2], cursor=game.cursor - 1)
    )
    household.autosaver.flush()
    endless.choose(game.actions[-2])
    assert endless.advance().after.winners
    assert parcels(household) == []


def test_undoing_and_finishing_again_earns_nothing_twice(start):
    household = start()
    session = finish(household)
    household.dressing_room.unwrap(household.dressing_room.waiting[0])
    session.undo()
    eat_the_last_fish(household, session)
    assert parcels(household) == [Cat.MINZ]


def test_nor_does_undoing_to_the_very_start_and_playing_otherwise(start):
    household = start()
    game = finish(household).game
    finish(household, replace(game, actions=before_the_last_fish(seed=2).actions, cursor=0))
    assert parcels(household) == BOTH


def test_nor_does_a_copy_of_the_game_that_is_opened_another_day(start):
    finish(start())
    household = start()
    game = household.games.running
    finish(household, replace(game, id="f" * 32, cursor=game.cursor - 1))
    assert parcels(household) == BOTH


def test_a_look_at_a_game_that_was_finished_elsewhere_earns_nothing(start):
    household, game = start(), before_the_last_fish()
    assert household.host.resume(replace(game, cursor=game.cursor + 1)).advance() is None
    assert parcels(household) == []


def test_playing_on_from_the_review_earns_nothing_twice(start):
    household = start()
    game = finish(household).game
    for _ in range(2):
        session = household.host.play_on(game, game.actions[:-2])
        game = eat_the_last_fish(household, session, game.actions).game
    assert parcels(household) == BOTH


def test_playing_on_earns_if_the_first_game_was_never_finished(start):
    household, game = start(), before_the_last_fish()
    eat_the_last_fish(household, household.host.play_on(game, game.actions[:-2]), game.actions)
    assert parcels(household) == BOTH


def test_finishing_a_branch_and_then_its_original_earns_once(start):
    household, game = start(), before_the_last_fish()
    eat_the_last_fish(household, household.host.play_on(game, game.actions[:-2]), game.actions)
    finish(start(), game)
    assert parcels(start()) == BOTH


def test_nor_does_the_original_of_a_branch_whose_parcels_an_earlier_release_gave(start, folders):
    household, game = start(), before_the_last_fish()
    eat_the_last_fish(household, household.host.play_on(game, game.actions[:-2]), game.actions)
    unmarked = (replace(each, from_branch=False) for each in household.dressing_room.waiting)
    folders.wardrobe.write_bytes(WARDROBE.to_bytes(Wardrobe(frozenset(unmarked))))
    finish(start(), game)
    assert parcels(start()) == BOTH


def test_a_removed_persons_parcel_waits_for_them_and_dresses_nobody_elses_cat(start):
    household = start()
    setup = finish(household).game.setup
    household.people.change(members.removed(FAMILY, FAMILY.owner_of(Cat.MAUNZ)))
    assert list(household.dressing_room.parcels_at(setup)) == [Cat.MINZ]
    household.people.change(FAMILY)
    assert list(household.dressing_room.parcels_at(setup)) == [Cat.MINZ, Cat.MAUNZ]


def test_a_game_of_together_earns_each_person_a_parcel_whoever_wins(start):
    household, winners = start(), set()
    for seed in range(1, 5):
        winners.add(
            finish(household, before_the_last_fish(seed=seed, together=Temper.HUNGRY)).state.winners
        )
    assert winners == {(), (0, 1)}
    assert parcels(household) == BOTH * 4


def test_guests_earn_nothing_and_take_nobodys_parcel(start):
    household = start()
    finish(household)
    game = finish(household, before_the_last_fish(guest_seats([PlayedBy.PERSON] * 2))).game
    assert (parcels(household), household.dressing_room.parcels_at(game.setup)) == (BOTH, {})


def test_shared_copies_of_one_day_each_earn_but_the_copy_of_ones_own_game_does_not(start):
    household = start()
    own = finish(household).game
    for game in (
        replace(own, cursor=own.cursor - 1),
        *(before_the_last_fish(seed=n) for n in (2, 3)),
    ):
        eat_the_last_fish(household, household.host.resume(copy_to_share(game)), game.actions)
    assert sorted(parcels(household)) == sorted(BOTH * 3)


def test_a_key_grants_each_person_one_parcel_for_good(start):
    one, other, luna = start(), start(), first_id(Cat.LUNA)
    one.dressing_room.unwrap(one.dressing_room.grant(luna, "puzzles 4"))
    one.autosaver.flush()
    assert other.dressing_room.grant(luna, "puzzles 4") is None
    other.dressing_room.grant(first_id(Cat.HUGO), "puzzles 4")
    other.dressing_room.grant(luna, "puzzles 8")
    assert parcels(other) == [Cat.HUGO, Cat.LUNA]


def test_two_running_copies_unwrap_neither_the_same_parcel_nor_the_same_present(start):
    finish(start())
    one, other = start(), start()
    first, second = one.dressing_room.waiting
    assert one.dressing_room.unwrap(first)
    one.autosaver.flush()
    assert not other.dressing_room.unwrap(first)
    assert other.dressing_room.unwrap(second)
    assert [found_last(each.dressing_room.wardrobe, "abc") for each in (one, other)] == ["a", "b"]


def test_a_game_is_not_saved_as_finished_while_its_parcels_cannot_be_saved(
    start, folders, monkeypatch
):
    def with_room_for_games_only(path, data):
        if path == folders.wardrobe:
            raise OSError("No space left on device")
        write_atomically(path, data)

    with (
        monkeypatch.context() as full,
        closing(Household(folders, Thinker(), Flags())) as household,
    ):
        full.setattr("minz_game.storage.files.kept_file.write_atomically", with_room_for_games_only)
        household.games.save(game := before_the_last_fish())
        finish(household, game)
        assert household.autosaver.failed
    household = start()
    session = household.host.resume(household.games.running)
    assert session.state.food == 1
    eat_the_last_fish(household, session)
    assert parcels(start()) == BOTH


def test_if_the_folder_is_removed_during_play_all_that_was_kept_is_written_again(start, folders):
    household = start()
    household.preferences.change(replace(household.preferences.settings, volume=5))
    session = finish(household)
    shutil.rmtree(folders.data_folder, ignore_errors=True)
    session.undo()
    household.autosaver.flush()
    again = start()
    assert (parcels(again), again.people.value, again.preferences.settings.volume) == (
        BOTH,
        FAMILY,
        5,
    )


def test_playing_on_from_before_the_first_fish_is_a_game_of_its_own(start):
    household, other_way = start(), before_the_last_fish(seed=2).actions
    eat_the_last_fish(
        household, household.host.play_on(finish(household).game, other_way[:1]), other_way
    )
    assert parcels(household) == BOTH * 2


def test_no_present_comes_twice_until_all_are_found_and_then_they_come_round_again():
    wardrobe, given = Wardrobe(), ""
    for game in "12345":
        wardrobe = unwrapped(wardrobe, Parcel(game))
        given += found_last(wardrobe, "abc")
        assert found(wardrobe, "abc") == given[:3]
    assert given == "abcab"


def test_two_running_copies_lose_nothing_of_each_others(start, folders):
    one, other = start(), start()
    for household, cat, present in ((one, Cat.MINZ, "beret"), (other, Cat.HUGO, "antlers")):
        finish(household)
        household.dressing_room.unwrap(household.dressing_room.waiting[0])
        household.dressing_room.dress(cat, present)
        household.autosaver.flush()
    one.dressing_room.dress(Cat.MINZ, "rainbow")
    one.autosaver.flush()
    wardrobe = read(WARDROBE, folders.wardrobe)
    assert (len(wardrobe.wrapped), found(wardrobe, "abc")) == (2, "ab")
    assert read(PEOPLE, folders.people).outfits == {Cat.MINZ: "rainbow", Cat.HUGO: "antlers"}


def test_a_damaged_wardrobe_is_kept_aside(start, folders):
    folders.wardrobe.write_text('{"format": 1, "wrapped": [{"ga')
    household = start()
    assert household.troubles[0].error.is_damage
    finish(household)
    assert parcels(start()) == BOTH
    assert folders.wardrobe.with_name("wardrobe.damaged.json").read_text().endswith('[{"ga')


def test_a_newer_wardrobe_is_left_alone_and_new_parcels_are_kept_beside_it(start, folders):
    folders.wardrobe.write_text('{"format": 99}')
    household = start()
    assert household.troubles[0].error.has(Fault.NEWER_FORMAT)
    finish(household)
    assert (parcels(start()), folders.wardrobe.read_text()) == (BOTH, '{"format": 99}')


def test_wherever_a_crash_comes_each_person_ends_up_with_one_present(start, folders, monkeypatch):
    household, game, remains = start(), before_the_last_fish(), []
    household.games.save(game)
    household.autosaver.flush()

    def as_a_crash_would_leave_it(_):
        folder = folders.data_folder.with_name(f"crash {len(remains)}")
        remains.append(shutil.copytree(folders.data_folder, folder, ignore=LOCKS))

    with monkeypatch.context() as during:
        during.setattr("os.fsync", as_a_crash_would_leave_it)
        finish(household, game)
        household.dressing_room.unwrap(household.dressing_room.waiting[0])
        household.autosaver.flush()
    seen = set()
    for folder in remains:
        with closing(Household(folders_in(folder), Thinker(), Flags())) as reopened:
            session = reopened.host.resume(reopened.games.running)
            seen.add((session.state.food, len(parcels(reopened))))
            eat_the_last_fish(reopened, session)
            wardrobe = reopened.dressing_room.wardrobe
        assert sorted(each.person for each in wardrobe.wrapped | wardrobe.unwrapped) == [
            first_id(cat) for cat in BOTH
        ]
    assert {(1, 0), (1, 2), (0, 2)} <= seen <= {(1, 0), (1, 2), (0, 2), (0, 1)}


UP_TO_THE_LAST_FISH = """
from minz_game.play.family.household import Flags, Household, Thinker
from minz_game.storage.disk.folders import find_folders

household = Household(find_folders(), Thinker(), Flags())
session = household.host.resume(household.games.running)
session.choose(session.game.actions[-1])
while not session.advance():
    pass
household.autosaver.flush()
print("eaten", flush=True)
input()
"""


def test_parcels_survive_a_kill_between_the_last_fish_and_the_unwrapping(
    start, folders, monkeypatch
):
    with closing(Household(folders, Thinker(), Flags())) as household:
        household.games.save(before_the_last_fish())
    monkeypatch.setenv("MINZ_GAME_HOME", str(folders.data_folder))
    with Popen([sys.executable, "-c", UP_TO_THE_LAST_FISH], stdin=PIPE, stdout=PIPE) as game:
        assert game.stdout.readline().strip() == b"eaten"
        game.kill()
    assert parcels(start()) == BOTH


def test_the_fish_are_counted_cat_by_cat_and_one_by_one():
    piles = [Pile((0,), 2), Pile((1,), 0), Pile((2,), 1)]
    assert counts(piles) == [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0), (2, 1)]
