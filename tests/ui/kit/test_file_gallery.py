"""Sharing and the bin, on the shelf and among the rooms."""

from dataclasses import replace

import pygame
import pytest

from minz_game.play.family.draft import BARE
from minz_game.presentation.speeds import Speed
from minz_game.rules.setup import Setup
from minz_game.rules.start import seats_for
from minz_game.storage.files.reading import read_room
from tests.storage.faults import full_disk, read_only_disk
from tests.storage.sample_games import sample_game
from tests.ui import stories
from tests.ui.senses.reading import card_of, is_ticked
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


def test_a_room_that_is_brought_back_is_shown_even_as_the_first_of_the_next_page(watcher):
    build(watcher, "Attic")
    build(watcher, "Den", "h3")
    click(watcher, "rooms", "later", "delete 6", "yes", "bin", "room 0")
    assert watcher.on("room 6").texts("Den")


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


def test_the_bin_has_its_own_heading_and_escape_leaves_it_before_the_page(watcher):
    build(watcher, "Den")
    click(watcher, "rooms", "delete 5", "yes", "bin")
    notes = "Rooms", "The bin", "Choose what*", "Open a file*"
    assert watcher.screen.words(*notes) == ["The bin", "Choose what to bring back."]
    watcher.press(pygame.K_ESCAPE)
    assert watcher.screen.words(*notes) == ["Rooms", "Open a file, or drop one here."]
    watcher.press(pygame.K_ESCAPE)
    assert watcher.scene_name == "home"


def test_the_bin_opens_on_its_first_page_and_a_room_comes_back_on_its_own_page(watcher):
    rooms = watcher.household.rooms
    for name in "ABCDEFGHI":
        rooms.keep(replace(BARE, name=name))
    for room in rooms.listed()[-7:]:
        rooms.delete(room)
    click(watcher, "rooms", "later", "bin")
    assert watcher.screen.words("* / *") == ["1 / 2"]
    [name] = watcher.on("room 2").words("[A-I]")
    click(watcher, "room 2")
    assert watcher.screen.words("* / *") == ["2 / 2"]
    assert is_ticked(card_of(watcher.screen, name))


def test_an_old_game_comes_back_on_its_own_page(watcher):
    for name in "ABCDE":
        setup = stories.trio(stories.with_seat(0, name=name))
        watcher.household.games.save(stories.saved(stories.START, setup))
        watcher.tick()
    click(watcher, "door", "shelf", "later")
    [name] = watcher.screen.words("[A-E]")
    click(watcher, "delete 4", "yes")
    assert len(watcher.screen.words("[A-E]")) == 4 and not watcher.screen.texts("* / *")
    click(watcher, "bin")
    assert watcher.on("game 0").names("icon-*")[-1:] == ["icon-bring-back"]
    click(watcher, "bring back 0")
    assert watcher.screen.texts(name)


def test_the_game_that_is_shared_is_the_one_clicked_and_not_the_latest(puppet, tmp_path):
    for actions in (stories.START, stories.OPENING):
        puppet.household.games.save(stories.saved(actions))
        puppet.tick()
    click(puppet, "door", "shelf", "share 1", "no")
    with Puppet(tmp_path / "friend") as friend:
        friend.drop(*copies(puppet))
        assert friend.scene.session.game.actions == stories.START


def test_a_draft_in_the_bin_is_called_half_built_and_bears_a_pencil(watcher):
    click(watcher, "rooms", "build", "a3", "clear", "back", "bin")
    card = watcher.on("room 0")
    assert card.words() == ["Half built"] and card.sprites("icon-edit")


def test_a_game_that_cannot_be_brought_back_is_told_of_and_stays_in_the_bin(watcher):
    watcher.household.games.save(sample_game(1))
    click(watcher, "door", "shelf", "delete 0", "yes", "bin")
    with read_only_disk():
        click(watcher, "game 0")
    assert watcher.screen.overlay.texts("*cannot be brought back*")
    click(watcher, "all right")
    assert watcher.screen.texts("The bin") and watcher.on("game 0").texts("Minz")


def test_a_games_room_that_cannot_be_added_is_told_of_and_still_offered(watcher):
    watcher.household.games.save(sample_game(1, setup=Setup(BARE, seats_for(2))))
    click(watcher, "door", "shelf")
    with read_only_disk():
        click(watcher, "add room 0")
    assert watcher.screen.overlay.texts("*could not be saved*")
    click(watcher, "all right", "add room 0", "all right", "back", "shelf")
    assert "review 0" in watcher.widgets and "add room 0" not in watcher.widgets
