"""A game goes back and forth between two families."""

import json
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from minz_game.play.family.household import Household
from minz_game.play.family.preferences import Flags
from minz_game.play.game.thinker import Thinker
from minz_game.presentation.portraits import Portrait
from minz_game.rules.setup import Cat, Seat, Setup
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files.reading import read_game
from minz_game.storage.formats.rooms import living_room
from tests.storage.sample_games import played_on, sample_game

ZOE = Seat(Cat.LUNA, name="Zoé", stops_early=True, small_child=True, portrait=Portrait.PLAITS)
ROOM = replace(living_room(), name="Zoé's room")
OURS = sample_game(7, setup=Setup(ROOM, (replace(ZOE, person="p1"), Seat(Cat.HUGO, name="Opa"))))


@pytest.fixture
def family(tmp_path, quick_disk):
    with ExitStack() as started:
        yield lambda name: started.enter_context(
            closing(Household(folders_in(tmp_path / name), Thinker(), Flags()))
        )


def answer(household, letter, seed=0):
    """Opens the letter, plays on, and returns the copy to send back."""
    game = played_on(household.host.open(letter).game, seed=seed)
    household.games.save(game)
    return household.outbox.share_game(game)


def shelf_of(household):
    household.autosaver.flush()
    return [read_game(path) for path in household.games.paths()]


def test_after_five_times_back_and_forth_each_has_one_game_and_we_keep_our_names(family):
    we, they = family("we"), family("they")
    we.games.save(sample_game(3))
    we.games.save(OURS)
    letter = we.outbox.share_game(OURS)
    for _ in range(5):
        letter = answer(we, answer(they, letter))
    [ours, other], [theirs] = shelf_of(we), shelf_of(they)
    assert (ours.id, ours.setup, ours.cursor) == (OURS.id, OURS.setup, OURS.cursor + 30)
    assert (theirs.actions, other) == (ours.actions[:-3], sample_game(3))


def test_a_reply_takes_the_place_of_a_game_that_was_not_played_last(family):
    we = family("we")
    we.games.save(OURS)
    we.games.save(sample_game(3))
    reply = answer(family("they"), we.outbox.share_game(OURS))
    assert we.host.open(reply).game.actions == read_game(reply).actions
    assert sorted(game.cursor for game in shelf_of(we)) == [12, 15]


def test_a_game_that_has_gone_another_way_is_kept_beside_ours(family):
    we = family("we")
    reply = answer(family("they"), we.outbox.share_game(OURS), seed=1)
    we.games.save(meanwhile := played_on(OURS, seed=2))
    theirs = we.host.open(reply).game
    assert (theirs.actions, theirs.setup) == (read_game(reply).actions, OURS.setup)
    assert theirs.actions != meanwhile.actions and set(shelf_of(we)) == {theirs, meanwhile}


def test_an_old_letter_opens_the_game_as_it_stands_now(family):
    they = family("they")
    letter = family("we").outbox.share_game(OURS)
    answer(they, letter)
    assert they.host.open(letter).game.cursor == OURS.cursor + 3
    assert len(shelf_of(they)) == 1


def test_an_old_letter_can_be_played_again_once_its_game_is_over(family):
    we = family("we")
    we.games.save(over := replace(played_on(OURS), finished_early=True))
    assert we.host.open(we.outbox.share_game(OURS)).game.cursor == OURS.cursor
    assert over in shelf_of(we)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The time zone cannot be set here.")
def test_a_shared_copy_holds_only_what_the_rules_need_and_the_local_day(family):
    late = datetime(2026, 3, 4, 22, 41, 17, tzinfo=UTC)
    game = replace(OURS, started=late, changed=late, cursor=OURS.cursor - 1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        copy = family("we").outbox.share_game(game)
    time.tzset()
    written, shared = copy.read_text("utf-8"), read_game(copy)
    assert copy.name == "Minz - 2026-03-05 Luna, Hugo.minz"
    assert not any(secret in written for secret in ("Zoé", "Opa", "plaits", '"p1"', OURS.id))
    assert {json.loads(written)[key] for key in ("started", "changed")} == {"2026-03-05T00:00:00"}
    assert shared.setup.seats == (Seat(Cat.LUNA, stops_early=True), Seat(Cat.HUGO))
    assert shared.actions == OURS.actions[:-1]
