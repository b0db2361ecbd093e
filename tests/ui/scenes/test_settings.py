"""The settings page shows what is set, and sets what it shows."""

from enum import Enum, nonmember

import pygame
import pytest

from minz_game.presentation.speeds import Speed
from minz_game.rules.setup import Cat
from minz_game.ui.paint.palette import SAND
from tests.ui.senses.reading import card_of, is_ticked
from tools.families import add_person

SWITCHES = {
    "Less motion": ("icon-calm", "reduced_motion"),
    "Show Bello's reach": ("icon-dog-reach", "show_dog_reach"),
    "Full screen": ("icon-full-screen", "full_screen"),
    "Open all the puzzles": ("stone-next", "all_puzzles_open"),
}


@pytest.fixture
def page(watcher):
    watcher.click("door")
    watcher.click("settings")
    return watcher


def chosen(page, pictures):
    return [each.name for each in page.screen.sprites(pictures) if each.alpha == 1]


def test_a_flag_chooses_its_language(page):
    for code, row in (("de", "Sprache"), ("fr", "Langue"), ("en", "Language")):
        page.click(page.screen.sprite(f"icon-language-{code}").at)
        assert chosen(page, "icon-language-*") == [f"icon-language-{code}"]
        assert card_of(page.screen, row).sprites("icon-language-*")


def test_a_speeds_picture_chooses_that_speed_and_is_named_for_it(page):
    for speed in Speed:
        at = page.screen.sprite(f"icon-speed-{speed}").at
        page.point_at(at)
        assert page.screen.texts(speed.capitalize())
        page.click(at)
        assert chosen(page, "icon-speed-*") == [f"icon-speed-{speed}"]
        assert page.context.settings.speed is speed


@pytest.mark.parametrize("words", SWITCHES)
def test_a_switch_is_ticked_alone_while_it_is_on(page, words):
    picture, setting = SWITCHES[words]
    for on in ([words], []):
        page.click(card_of(page.screen, words).sprite(picture).at)
        assert [each for each in SWITCHES if is_ticked(card_of(page.screen, each))] == on
        assert getattr(page.context.settings, setting) == bool(on)


def test_the_knob_stands_at_the_volume_that_is_heard_and_ends_the_silence(page):
    page.click("sound")
    line = page.on("volume").cards(SAND)[0].rect
    for volume in (0.3, 0.9):
        at = line.x + line.w * volume, line.centery
        page.click(at)
        assert page.on("volume").sprite("face-dog").at.distance_to(at) < 2
        assert page.played[-1] == ("plop", pytest.approx(volume, abs=0.01))


def test_the_narrators_row_shows_the_picture_that_was_chosen(page):
    for name, picture in (("never", "-off"), ("always", ""), ("for children", "-auto")):
        page.click(name)
        assert chosen(page, "icon-narrator*") == [f"icon-narrator{picture}"]


def test_the_arrow_keys_turn_the_volume_up_and_down_and_stop_at_the_top(page):
    page.change(volume=90)
    page.tab_to("volume")
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT, pygame.K_LEFT):
        page.press(key)
    volumes = [volume for name, volume in page.played if name == "plop"]
    assert volumes == pytest.approx([1, 0.9, 0.8], abs=0.01)


@pytest.mark.parametrize("count", [1, 5, 17])
def test_any_number_of_switches_is_laid_out_and_each_can_be_reached(page, monkeypatch, count):
    class Many(Enum):
        picture, label = nonmember("icon-calm"), nonmember("Less motion")
        is_on, flipped = nonmember(lambda *_: False), nonmember(lambda _, settings: settings)

    switches = Many("Switches", [f"SWITCH_{number}" for number in range(count)])
    monkeypatch.setattr(switches, "GATE", None, raising=False)
    monkeypatch.setattr("minz_game.ui.scenes.settings.Switch", switches)
    reached = []
    for _ in range(page.scene.pages):
        boxes = [widget.rect for widget in page.widgets.values()]
        assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)
        assert all(page.context.area.contains(box) for box in boxes)
        reached += [name for name in page.widgets if name.startswith("switch")]
        page.wheel(1)
    assert reached == [f"switch {number}" for number in range(count)]


def test_each_row_holds_what_it_names_and_each_narrators_picture_says_when_it_speaks(page):
    for row, picture in (("Speed", "icon-speed-*"), ("Sound", "face-dog")):
        assert card_of(page.screen, row).sprites(picture)
    for picture, tip in (("-auto", "For small children"), ("", "Always"), ("-off", "Never")):
        page.point_at(card_of(page.screen, "Narrator").sprite(f"icon-narrator{picture}").at)
        assert page.screen.texts(tip)


def test_the_gate_is_ticked_while_the_family_has_a_small_child(page):
    assert not is_ticked(page.on("gate"))
    add_person(page, Cat.MINZ, small_child=True)
    page.point_at("gate")
    assert is_ticked(page.on("gate"))
    assert not is_ticked(page.on("reduced motion"))
