"""Sharing and the bin, on the shelf and among the rooms."""

from dataclasses import replace

import pytest

from minz_game.play.family.draft import BARE
from minz_game.presentation.speeds import Speed
from minz_game.rules.setup import Setup
from minz_game.rules.start import seats_for
from minz_game.storage.files.reading import read_room
from tests.storage.faults import full_disk, read_only_disk
from tests.storage.sample_games import sample_game
from tests.ui.test_losing_nothing import click, continued, own_rooms, play
from tools.puppet import Puppet

pytestmark = pytest.mark.usefixtures("quick_disk")


def build(puppet, name, square="a3"):
    click(puppet, "rooms", "build", square, "name")
    puppet.type(name)
    click(puppet, "save")
    return puppet.household.rooms.board


def copies(puppet):
    return sorted(puppet.household.folders.documents_folder.iterdir())


def test_a_room_is_built_shared_and_played_in_an_empty_home(watcher, tmp_path):
    board = build(watcher, "../Léa 猫")
    click(watcher, "rooms", "share 5")
    [copy] = copies(watcher)
    assert copy.name == "Minz - Léa 猫.json"
    assert (
        copy.name in watcher.scene.message.text and str(copy.parent) in watcher.scene.message.text
    )
    click(watcher, "yes")
    assert watcher.shown_folders == [copy.parent]
    with Puppet(tmp_path / "friend", speed=Speed.INSTANT) as friend:
        friend.drop(copy)
        click(friend, "race")
        assert play(friend).setup.board == board


def test_a_shared_game_is_played_on_elsewhere_and_sharing_again_keeps_the_first(puppet, tmp_path):
    game = sample_game(1)
    puppet.household.games.save(game)
    click(puppet, "door", "shelf", "share 0", "no", "share 0", "no")
    names = [f"Minz - 2025-12-24 Minz, Maunz{number}.minz" for number in (" (2)", "")]
    assert ([copy.name for copy in copies(puppet)], puppet.shown_folders) == (names, [])
    with Puppet(tmp_path / "friend") as friend:
        friend.drop(copies(puppet)[0])
        received = friend.scene.session.game
        assert (received.setup, received.seed, received.actions) == (game.setup, 1, game.actions)


def test_a_copy_that_cannot_be_written_is_told_of_with_its_cause(puppet):
    build(puppet, "Den")
    with full_disk():
        click(puppet, "rooms", "share 5")
    assert "could not be written" in puppet.scene.message.text
    assert "No space" in puppet.scene.message.text


@pytest.mark.parametrize("way", [("door", "shelf"), ("rooms",)])
def test_the_page_says_that_a_file_can_be_dropped_and_shows_no_empty_bin(watcher, way):
    click(watcher, *way)
    assert "drop" in " ".join(watcher.screen.words())
    assert not watcher.screen.sprites("icon-bring-back")


def test_a_deleted_game_is_brought_back_after_a_restart_and_continued(tmp_path):
    game = sample_game(1)
    with Puppet(tmp_path) as puppet:
        puppet.household.games.save(game)
        click(puppet, "door", "shelf", "delete 0", "yes")
    with Puppet(tmp_path) as puppet:
        assert not puppet.widgets["race"].unfinished
        click(puppet, "door", "shelf", "bin", "game 0")
        assert "review 0" in puppet.widgets and "bin" not in puppet.widgets
        click(puppet, "back", "back")
        assert continued(puppet).actions == game.actions


def test_deleted_rooms_are_shown_latest_first_and_brought_back_after_a_restart(watch, tmp_path):
    with Puppet(tmp_path / "ours") as puppet:
        boards = []
        for name in ("Den", "Attic"):
            boards.append(build(puppet, name))
            click(puppet, "rooms", "delete 5", "yes", "back")
    watcher = watch(folder=tmp_path / "ours")
    click(watcher, "rooms", "bin")
    assert [watcher.on(f"room {index}").words() for index in (0, 1)] == [["Attic"], ["Den"]]
    click(watcher, "bring back 1")
    assert own_rooms(watcher.household.folders) == boards[:1] and watcher.screen.texts("Den")
    click(watcher, "bin")
    assert not watcher.screen.texts("Den")
    click(watcher, "back")
    assert watcher.screen.texts("Rooms")


def test_a_replaced_room_is_brought_back_beside_the_new_one(puppet):
    old = build(puppet, "Den")
    click(puppet, "rooms", "edit 5", "b3", "save", "yes")
    new = puppet.household.rooms.board
    click(puppet, "rooms", "bin", "room 0")
    assert set(own_rooms(puppet.household.folders)) == {old, new} and old != new


@pytest.mark.parametrize("giving_up", [("clear", "back"), ("back", "edit 1", "yes", "back")])
def test_a_draft_that_was_given_up_changes_places_with_the_next(tmp_path, giving_up):
    with Puppet(tmp_path) as puppet:
        click(puppet, "rooms", "build", "a3", *giving_up)
        assert "bin" in puppet.widgets
        click(puppet, "build", "h3")
    for row in ("T.......", ".......T"):
        with Puppet(tmp_path) as puppet:
            click(puppet, "rooms", "bin", "room 0")
            assert puppet.scene.draft.board.rows[2] == row


def test_what_cannot_be_brought_back_stays_in_the_bin(puppet):
    build(puppet, "Den")
    click(puppet, "rooms", "delete 5", "yes", "bin")
    with read_only_disk():
        click(puppet, "room 0")
    assert "cannot be brought back" in puppet.scene.message.text
    assert len(puppet.household.rooms.binned()) == 1


def test_the_room_that_is_shared_is_the_one_clicked_and_not_the_chosen_one(puppet):
    attic, _ = build(puppet, "Attic"), build(puppet, "Den", "h3")
    click(puppet, "rooms", "share 5")
    assert [read_room(copy) for copy in copies(puppet)] == [attic]


def test_a_received_games_room_can_be_added_to_ones_own(watcher):
    watcher.household.games.save(sample_game(1, setup=Setup(BARE, seats_for(2))))
    watcher.household.games.save(sample_game(2))
    click(watcher, "door", "shelf")
    assert "add room 0" not in watcher.widgets
    click(watcher, "add room 1")
    assert "A friend's room" in watcher.scene.message.text
    click(watcher, "all right")
    assert "add room 1" not in watcher.widgets
    assert own_rooms(watcher.household.folders) == [replace(BARE, name="A friend's room")]


def test_each_bin_is_emptied_only_after_a_yes_and_leaves_the_other_as_it_is(puppet):
    build(puppet, "Den")
    puppet.household.games.save(sample_game(1))
    click(puppet, "door", "shelf", "delete 0", "yes", "back", "back", "rooms", "delete 5", "yes")
    click(puppet, "bin", "empty bin", "no")
    assert len(puppet.household.rooms.binned()) == 1
    with read_only_disk():
        click(puppet, "empty bin", "yes")
    assert "cannot be emptied" in puppet.scene.message.text
    click(puppet, "all right", "empty bin", "yes")
    assert "bin" not in puppet.widgets
    assert [path.suffix for path in puppet.household.folders.bin.iterdir()] == [".minz"]
    click(puppet, "back", "door", "shelf", "bin", "empty bin", "yes")
    assert not any(puppet.household.folders.bin.iterdir())
