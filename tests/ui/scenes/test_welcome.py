"""Who is met by the two pictures, and where each leads."""

import shutil
from pathlib import Path

import pygame
import pytest

from minz_game.play.family.household import Household
from minz_game.play.family.preferences import Flags
from minz_game.play.game.thinker import Thinker
from minz_game.presentation.languages import Language
from minz_game.rules.setup import Cat, PlayedBy
from minz_game.rules.start import food_at_start
from minz_game.storage.disk.folders import folders_in
from minz_game.ui.kit.context import Context
from minz_game.ui.shell.launch import _app
from minz_game.words.controls import Control
from minz_game.words.lessons import PRESS_THE_TEDDY
from minz_game.words.narration.game_lines import FOLLOW_THE_PAW
from minz_game.words.narration.screen_lines import HELLO
from tests.ui.senses.reading import dice
from tools.puppet import Puppet

FORMATS = Path(__file__).parents[2] / "storage" / "formats"


def opens_on(folder, *clicks):
    with Puppet(folder, as_launched=True) as puppet:
        first = puppet.scene_name
        for name in clicks:
            puppet.click(name)
        return first


def test_the_paw_the_voice_and_enter_all_mean_the_small_childs_game(watch):
    watcher = watch(as_launched=True)
    assert watcher.on("childs game").names("pointer", "icon-small-child") == [
        "icon-small-child",
        "pointer",
    ]
    assert watcher.listen() == [HELLO, PRESS_THE_TEDDY]
    watcher.point_at("printed game")
    watcher.wait(0.6)
    assert watcher.said[-1] == Control.PRINTED_GAME.line
    watcher.press(pygame.K_ESCAPE)
    watcher.press(pygame.K_RETURN)
    assert watcher.scene_name == "tutorial"
    watcher.click("skip lessons")
    setup = watcher.scene.session.game.setup
    assert [seat.is_small_child for seat in setup.seats] == [True, False]
    assert food_at_start(setup) == 6
    assert watcher.context.is_gate_shut


def test_the_other_picture_leads_to_the_game_as_printed(watch):
    watcher = watch(as_launched=True)
    watcher.click("printed game")
    watcher.click("race")
    setup = watcher.scene.session.game.setup
    assert (food_at_start(setup), setup.rules_in_force) == (11, set())
    assert not watcher.context.is_gate_shut
    assert not watcher.context.narrator.is_on


def test_a_parent_changes_the_language_and_the_child_is_greeted_in_it(watch):
    watcher = watch(as_launched=True)
    watcher.listen().clear()
    watcher.click("german")
    assert watcher.on("childs game").texts("Das Spiel für die Kleinen")
    assert watcher.listen() == [HELLO, PRESS_THE_TEDDY]


def test_going_back_from_the_first_lessons_leads_to_the_start_screen(watch):
    watcher = watch(as_launched=True)
    watcher.click("childs game")
    watcher.click("back")
    assert watcher.scene_name == "home"


@pytest.mark.parametrize("picture", ["childs game", "printed game"])
def test_the_pictures_come_until_one_is_chosen_and_never_after(tmp_path, quick_disk, picture):
    folders_in(tmp_path).window.write_text("{}")
    assert opens_on(tmp_path) == "welcome"
    assert opens_on(tmp_path, "french", "sound") == "welcome"
    assert opens_on(tmp_path, picture) == "welcome"
    assert opens_on(tmp_path) == ("tutorial" if picture == "childs game" else "home")


@pytest.mark.parametrize(
    ("sample", "place"),
    [
        ("settings-1.json", "settings.json"),
        ("game-1.minz", "autosave.minz"),
        ("game-1.minz", "autosave.previous"),
        ("game-1.minz", "games/old.minz"),
        ("game-1.minz", "bin/old.minz"),
        ("room-1.json", "rooms/old.json"),
        ("room-1.json", "draft.json"),
    ],
)
def test_a_family_that_has_played_before_is_not_asked(tmp_path, quick_disk, sample, place):
    (tmp_path / place).parent.mkdir(exist_ok=True)
    shutil.copy(FORMATS / sample, tmp_path / place)
    assert opens_on(tmp_path) == "home"


def test_damaged_settings_are_no_first_start(tmp_path, quick_disk):
    folders_in(tmp_path).settings.write_text("{")
    with Puppet(tmp_path, as_launched=True) as puppet:
        puppet.click("all right")
        assert puppet.scene_name == "home"


@pytest.mark.parametrize(
    ("players", "file", "scene"),
    [
        ((), None, "WelcomeScene"),
        ((PlayedBy.PERSON, PlayedBy.EASY), None, "PlayScene"),
        ((), FORMATS / "game-1.minz", "ReviewScene"),
    ],
)
def test_players_or_a_saved_game_on_the_command_line_skip_it(tmp_path, players, file, scene):
    household = Household(folders_in(tmp_path), Thinker(), Flags())
    app = _app(
        Context(household.preferences, Language.ENGLISH), household, Flags(players=players), file
    )
    household.close()
    assert type(app.stack.top).__name__ == scene


def test_a_child_who_waits_is_told_of_the_teddy_and_then_of_the_paw(watch):
    watcher = watch(as_launched=True)
    for wait in (7, 11):
        watcher.listen()
        watcher.tick(wait)
    assert watcher.listen()[2:] == [PRESS_THE_TEDDY, FOLLOW_THE_PAW]


def test_each_picture_shows_its_own_game_over_its_own_note(watch):
    watcher = watch(as_launched=True)
    childs, printed = watcher.on("childs game"), watcher.on("printed game")
    assert childs.texts("A voice teaches it*") and childs.sprites("bowl")
    assert printed.texts("For two to five*") and printed.sprites("*sofa")
    assert {f"cat-{cat}" for cat in Cat} <= set(printed.names())
    assert dice(printed) == [("cat", 4), ("dog", 6)]
