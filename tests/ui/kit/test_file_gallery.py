"""Sharing and the bin, on the shelf and among the rooms."""

import pytest

from minz_game.presentation.speeds import Speed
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
        click(friend, "play")
        assert play(friend).setup.board == board


def test_a_shared_game_is_played_on_elsewhere_and_sharing_again_keeps_the_first(puppet, tmp_path):
    game = sample_game(1)
    puppet.household.games.save(game)
    click(puppet, "shelf", "share 0", "no", "share 0", "no")
    names = [f"Minz - 2025-12-24 Minz, Maunz{number}.minz" for number in (" (2)", "")]
    assert ([copy.name for copy in copies(puppet)], puppet.shown_folders) == (names, [])
    with Puppet(tmp_path / "friend") as friend:
        friend.drop(copies(puppet)[0])
        assert friend.scene.session.game == game


def test_a_copy_that_cannot_be_written_is_told_of_with_its_cause(puppet):
    build(puppet, "Den")
    with full_disk():
        click(puppet, "rooms", "share 5")
    assert "could not be written" in puppet.scene.message.text
    assert "No space" in puppet.scene.message.text


@pytest.mark.parametrize("page", ["shelf", "rooms"])
def test_the_page_says_that_a_file_can_be_dropped_and_shows_no_empty_bin(watcher, page):
    click(watcher, page)
    assert "drop" in " ".join(watcher.screen.words())
    assert not watcher.screen.sprites("icon-bring-back")


def test_a_deleted_game_is_brought_back_after_a_restart_and_continued(tmp_path):
    game = sample_game(1)
    with Puppet(tmp_path) as puppet:
        puppet.household.games.save(game)
        click(puppet, "shelf", "delete 0", "yes")
    with Puppet(tmp_path) as puppet:
        assert "continue" not in puppet.widgets
        click(puppet, "shelf", "bin", "game 0")
        assert "review 0" in puppet.widgets and "bin" not in puppet.widgets
        click(puppet, "back")
        assert continued(puppet) == game


def test_deleted_rooms_are_shown_latest_first_and_brought_back_after_a_restart(watch, tmp_path):
    with Puppet(tmp_path / "ours") as puppet:
        boards = []
        for name in ("Den", "Attic"):
            boards.append(build(puppet, name))
            click(puppet, "rooms", "delete 5", "yes", "back")
    watcher = watch(home=tmp_path / "ours")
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
