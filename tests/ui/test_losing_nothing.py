"""Ways in which a family could lose a game, a room or a setting, played through by clicks."""

import os
import shutil

import pytest

from minz_game.presentation.languages import Language
from minz_game.presentation.speeds import Speed
from minz_game.rules.board import Board
from minz_game.rules.setup import Cat
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files.reading import read_game
from minz_game.storage.files.rooms import all_rooms, save_room
from minz_game.storage.formats.games import game_bytes
from tests.storage.faults import full_disk
from tests.storage.sample_games import played_on, sample_game
from tools.families import add_person
from tools.puppet import Puppet

pytestmark = pytest.mark.usefixtures("quick_disk")
ROWS = ("##SSS###", "...s....", "........", "....r...", "........", "...B..aA")


@pytest.fixture
def folders(tmp_path):
    return folders_in(tmp_path / "home")


@pytest.fixture
def start(folders):
    """Starts a copy of the game, for a `with` block."""
    return lambda folder=folders.data_folder: Puppet(folder, seed=None, speed=Speed.INSTANT)


def click(puppet, *keys):
    for key in keys:
        puppet.click(key)
        if puppet.scene_name == "shelf":
            puppet.wait(0.3)


def play(puppet, clicks=4):
    for _ in range(clicks):
        puppet.wait_for_prompt()
        puppet.click(puppet.first_focus)
    puppet.wait_for_prompt()
    return puppet.scene.session.game


def play_two_games(puppet):
    click(puppet, "race")
    old = play(puppet)
    click(puppet, "menu", "home", "anew", "race")
    return old, play(puppet)


def continued(puppet):
    click(puppet, "race")
    return puppet.scene.session.game


def own_rooms(folders):
    return [room.board for room in all_rooms(folders) if not room.shipped]


@pytest.mark.parametrize("restarts", [False, True])
def test_a_draft_replaces_the_room_that_it_began_as_and_never_a_namesake(start, folders, restarts):
    for rows in (ROWS, (*ROWS, "." * 8)):
        save_room(folders, Board("My room", rows))
    first, _ = own_rooms(folders)
    with start() as puppet:
        click(puppet, "rooms", "later", "edit 6", "a3", "back", "earlier")
        if not restarts:
            click(puppet, "build", "save", "yes")
    if restarts:
        with start() as puppet:
            click(puppet, "rooms", "build", "save", "yes")
    assert first in own_rooms(folders)
    assert sorted(board.rows[2][0] for board in own_rooms(folders)) == [".", "T"]


def test_a_new_room_with_the_name_of_another_is_kept_beside_it(start, folders):
    save_room(folders, Board("Den", ROWS))
    with start() as puppet:
        click(puppet, "rooms", "build", "a3", "name")
        puppet.type("Den")
        click(puppet, "save")
    assert [board.name for board in own_rooms(folders)] == ["Den", "Den"]


def test_the_backup_of_a_deleted_unreadable_autosave_is_shown_at_once(start, folders):
    game = sample_game(1)
    folders.data_folder.mkdir()
    folders.backup.write_bytes(game_bytes(game))
    folders.autosave.write_bytes(game_bytes(played_on(game)).replace(b'"start ', b'"cat ', 1))
    with start() as puppet:
        click(puppet, "all right", "door", "shelf", "delete 0", "yes")
        assert "review 0" in puppet.widgets
        click(puppet, "back", "back")
        assert continued(puppet).actions[: game.cursor] == game.actions


def test_continue_offers_the_last_game_in_a_copied_folder(start, folders, tmp_path):
    with start() as puppet:
        _, last = play_two_games(puppet)
    copy = shutil.copytree(folders.data_folder, tmp_path / "copy", copy_function=shutil.copy)
    os.utime(copy / "autosave.minz", (1, 1))
    with start(copy) as puppet:
        assert continued(puppet) == last


def test_merely_opening_a_game_does_not_make_it_the_one_to_continue(start):
    with start() as first:
        old, last = play_two_games(first)
        with start() as second:
            click(second, "door", "shelf", "game 1")
            assert second.scene.session.game == old
    with start() as puppet:
        assert continued(puppet) == last


def test_saving_a_room_in_one_copy_leaves_the_draft_of_the_other(start):
    with start() as first, start() as second:
        click(second, "rooms", "build")
        click(first, "rooms", "build", "a3")
        click(second, "h3", "save")
        half_built = first.scene.draft.board
    with start() as puppet:
        click(puppet, "rooms", "build")
        assert puppet.scene.draft.board == half_built


def test_the_drafts_of_two_copies_are_both_found_again(start):
    with start() as first, start() as second:
        click(first, "rooms", "build", "a3")
        click(second, "rooms", "build", "h3")
    found = set()
    for _ in range(2):
        with start() as puppet:
            click(puppet, "rooms", "build")
            found.add(puppet.scene.draft.board.rows[2])
            click(puppet, "save")
    assert found == {"T.......", ".......T"}


def test_one_copy_cannot_delete_the_game_that_the_other_plays(start):
    with start() as first, start() as second:
        click(second, "race")
        game = play(second)
        click(first, "door", "shelf", "delete 0", "yes")
        assert "cannot be deleted" in first.scene.message.text
        assert list(map(read_game, first.household.games.shelf.paths())) == [game]


def test_the_settings_that_two_copies_change_are_all_kept(start):
    with start() as first, start() as second:
        add_person(first, Cat.HUGO)
        click(first, "door", "settings", "german")
        add_person(second, Cat.LUNA)
        click(second, "door", "settings", "sound")
    with start() as puppet:
        settings = puppet.context.settings
    assert (settings.language, settings.muted) == (Language.GERMAN, True)
    assert [each.cat for each in puppet.context.people.awake_people] == ["minz", "luna", "hugo"]


def test_while_writes_fail_the_editor_keeps_every_stroke(start):
    with start() as puppet:
        click(puppet, "rooms", "build", "a3")
        with full_disk():
            click(puppet, "b3", "back", "build")
            assert puppet.scene.draft.board.rows[2] == "TT......"


def test_while_writes_fail_a_game_that_was_left_reopens_as_it_was_left(start):
    with start() as puppet:
        click(puppet, "race")
        play(puppet)
        with full_disk():
            left = play(puppet)
            click(puppet, "menu", "home", "anew", "race")
            play(puppet)
            click(puppet, "menu", "home", "door", "shelf", "game 0")
            assert puppet.scene.session.game == left


def test_starting_afresh_can_be_undone_after_leaving_the_editor(start):
    with start() as puppet:
        click(puppet, "rooms", "build", "a3", "clear", "back", "build", "undo")
        assert puppet.scene.draft.board.rows[2] == "T......."
