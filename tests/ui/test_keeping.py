import errno
import json
import os
import shutil

import pygame
import pytest

from minz_game.play.game.thinker import Thinker
from minz_game.presentation.languages import Language
from minz_game.presentation.speeds import Speed
from minz_game.rules.setup import Cat
from minz_game.storage.disk.folders import folders_in
from minz_game.storage.files.reading import read_game
from tests.storage.faults import full_disk
from tests.ui.stories import shorten_games
from tools.families import add_person
from tools.puppet import Puppet


def play_a_little(puppet, clicks=8):
    for _ in range(clicks):
        puppet.wait_for_prompt()
        puppet.click(puppet.first_focus)
    puppet.wait_for_prompt()
    return puppet.scene.session


def leave(puppet):
    puppet.click("menu")
    puppet.click("home")


def test_continue_resumes_mid_turn_with_the_same_dice(tmp_path):
    folder = tmp_path / "Léa 的 games"
    with Puppet(folder, speed=Speed.INSTANT) as puppet:
        assert not puppet.widgets["race"].unfinished
        puppet.click("race")
        session = play_a_little(puppet)
        while session.state.dice is None:
            play_a_little(puppet, 1)
    with Puppet(folder) as puppet:
        puppet.press(pygame.K_RETURN)
        assert puppet.scene.session.state == session.state
        assert puppet.scene.session.prompt == session.prompt


def test_a_new_game_keeps_the_unfinished_one_on_the_shelf(puppet):
    puppet.click("race")
    first = play_a_little(puppet)
    leave(puppet)
    puppet.click("anew")
    puppet.click("race")
    play_a_little(puppet, 2)
    leave(puppet)
    puppet.click("door")
    puppet.click("shelf")
    puppet.wait(0.3)
    puppet.click("game 1")
    assert puppet.scene.session.state == first.state


def test_deleting_a_game_asks_first_and_ends_continue(puppet):
    puppet.click("race")
    play_a_little(puppet)
    leave(puppet)
    puppet.click("door")
    puppet.click("shelf")
    puppet.wait(0.3)
    for key, left in (("no", 1), ("yes", 0)):
        puppet.click("delete 0")
        puppet.click(key)
        assert len(puppet.household.games.shelf.paths()) == left
    puppet.click("back")
    puppet.click("back")
    assert not puppet.widgets["race"].unfinished


def test_settings_seats_and_names_are_remembered_but_flags_are_not(tmp_path):
    name = "Зоя 猫 🐈 {0} %s\u200b"
    with Puppet(tmp_path, speed=Speed.INSTANT) as puppet:
        for key in ("door", "settings", "german", "sound", "back", "back"):
            puppet.click(key)
        add_person(puppet, Cat.HUGO, name=name)
        puppet.picture()
        puppet.click("race")
        play_a_little(puppet)
        puppet.picture()
    with Puppet(tmp_path) as puppet:
        settings = puppet.context.settings
        assert (settings.language, settings.muted) == (Language.GERMAN, True)
        assert settings.speed is Speed.NORMAL
        assert puppet.context.people.awake_people[1].name == name
        assert read_game(puppet.household.folders.autosave).setup.seats[1].name == name


@pytest.mark.parametrize("name", ["\u200d", "\u0301", "\ud800", " ", "\U0010ffff", "W" * 60])
def test_no_name_crashes_a_screen(puppet, name):
    add_person(puppet, Cat.MINZ, name=name[:40])
    for key in ("race", "menu", "door", "finish", "yes"):
        puppet.picture()
        puppet.click(key)
    puppet.picture()
    assert puppet.scene_name == "result"
    assert not puppet.app.supplies.overflowed
    assert not puppet.household.autosaver.failed


def test_a_dropped_game_opens_and_its_file_is_never_written(puppet, tmp_path):
    with Puppet(tmp_path / "friend", speed=Speed.INSTANT) as friend:
        friend.click("race")
        theirs = play_a_little(friend).state
    gift = shutil.copy(friend.household.folders.autosave, tmp_path / "GIFT.MINZ")
    as_given = gift.read_bytes()
    puppet.drop(gift)
    assert puppet.scene.session.state == theirs
    play_a_little(puppet)
    assert gift.read_bytes() == as_given


def test_a_dropped_file_that_is_no_game_is_explained(puppet, tmp_path):
    (tmp_path / "photo.minz").write_bytes(b"")
    puppet.drop(tmp_path / "photo.minz")
    assert "empty" in puppet.scene.message.text


def test_a_damaged_autosave_is_reported_and_the_one_before_continues(tmp_path):
    with Puppet(tmp_path, speed=Speed.INSTANT) as puppet:
        puppet.click("race")
        actions = play_a_little(puppet).game.actions
    autosave = puppet.household.folders.autosave
    autosave.write_bytes(autosave.read_bytes()[:200])
    with Puppet(tmp_path) as puppet:
        assert "autosave.minz" in puppet.scene.message.text
        assert "earlier" in puppet.scene.message.text
        puppet.click("all right")
        assert puppet.household.games.running.actions == actions[:-1]


def test_a_full_disk_gives_a_warning_and_play_goes_on(puppet, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    shorten_games(puppet)
    puppet.click("race")
    play_a_little(puppet, 1)
    saved = puppet.picture().get_at((640, 8))
    monkeypatch.setattr("os.fsync", full)
    play_a_little(puppet, 1)
    puppet.tick()
    assert puppet.picture().get_at((640, 8)) != saved
    puppet.play_to_the_end()
    assert puppet.scene_name == "result"


def test_the_game_plays_with_no_sound_device(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    with Puppet(tmp_path, thinker=Thinker()) as puppet:
        puppet.click("race")
        puppet.app.sound()
        assert not pygame.mixer.get_init()
        assert puppet.wait_for_prompt()


def test_the_sound_device_is_opened_for_a_sound_and_closed_in_silence(puppet):
    puppet.click("race")
    puppet.app.sound()
    assert pygame.mixer.get_init()
    puppet.wait(11)
    puppet.app.sound()
    puppet.wait(11)
    puppet.app.sound()
    assert not pygame.mixer.get_init()


def test_a_look_at_a_finished_game_leaves_the_one_to_continue(puppet):
    puppet.click("race")
    play_a_little(puppet)
    for key in ("menu", "door", "finish", "yes"):
        puppet.click(key)
    puppet.wait(1)
    puppet.click("again")
    unfinished = play_a_little(puppet).game
    leave(puppet)
    puppet.click("door")
    puppet.click("shelf")
    puppet.wait(0.3)
    puppet.click("game 1")
    assert (puppet.scene_name, puppet.household.games.running) == ("result", unfinished)


def test_saved_settings_do_not_hide_that_the_game_is_unsaved(puppet, monkeypatch):
    def refuse(_):
        raise PermissionError

    monkeypatch.setattr(puppet.household.games.shelf, "save", refuse)
    puppet.click("race")
    play_a_little(puppet, 1)
    puppet.click("sound")
    assert puppet.household.autosaver.failed


def test_choosing_what_a_flag_has_set_is_remembered(tmp_path):
    with Puppet(tmp_path, speed=Speed.FAST) as puppet:
        puppet.click("door")
        puppet.click("settings")
        puppet.click("fast")
    with Puppet(tmp_path) as puppet:
        assert puppet.context.settings.speed is Speed.FAST


@pytest.mark.parametrize("awake", [0, 1])
def test_settings_that_leave_too_few_cats_awake_get_the_usual_two(tmp_path, awake):
    folders_in(tmp_path).settings.write_text(json.dumps({"format": 1, "asleep": list(Cat)[awake:]}))
    with Puppet(tmp_path) as puppet:
        puppet.click("race")
        assert len(puppet.scene.session.state.cats) == 2


def test_continue_offers_the_game_that_a_second_copy_played_last(tmp_path, quick_disk):
    with Puppet(tmp_path, speed=Speed.INSTANT) as first:
        first.click("race")
        play_a_little(first, 2)
        os.utime(first.household.folders.autosave, (1, 1))
        with Puppet(tmp_path, seed=2, speed=Speed.INSTANT) as second:
            second.click("anew")
            second.click("race")
            session = play_a_little(second)
    with Puppet(tmp_path) as puppet:
        puppet.click("race")
        assert puppet.scene.session.state == session.state
        assert len(puppet.household.games.shelf.paths()) == 2


def test_the_shelf_opens_the_running_game_as_it_is_while_the_disk_refuses(puppet):
    puppet.click("race")
    play_a_little(puppet, 2)
    with full_disk():
        session = play_a_little(puppet)
        assert puppet.household.host.open(puppet.household.folders.autosave).state == session.state
