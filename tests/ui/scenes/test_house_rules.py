"""The page of house rules: a switch shows the rule that the next game is played by."""

import pytest

from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Cat
from tests.ui.senses.reading import card_of, is_bright, is_ticked
from tools.families import add_person
from tools.tour import open_gate


def ticked(watcher):
    return [name for name in watcher.widgets if is_ticked(watcher.on(name))]


def next_game(watcher):
    watcher.click("back")
    assert is_ticked(watcher.on("house rules"))
    watcher.click("play")
    return watcher.scene.session.game.setup


def switch_at(watcher, words, cat):
    """Where the row of these words meets the column of this cat."""
    screen = watcher.screen
    return screen.sprite(f"face-{cat}").at.x, screen.text(words).at.y


@pytest.mark.parametrize(
    ("words", "picture", "rules", "real_dice"),
    [
        ("The short game*", "icon-short-game", HouseRules(short_game=True), False),
        ("Bello moves even*", "icon-dog-always", HouseRules(dog_always_moves=True), False),
        ("Real dice*", "icon-real-dice", HouseRules(), True),
    ],
)
def test_a_tables_switch_is_ticked_alone_and_does_what_it_says(
    watcher, words, picture, rules, real_dice
):
    watcher.click("house rules")
    assert ticked(watcher) == []
    watcher.click(card_of(watcher.screen, words).sprite(picture).at)
    assert is_ticked(card_of(watcher.screen, words))
    assert len(ticked(watcher)) == 1
    setup = next_game(watcher)
    assert (setup.house_rules, setup.real_dice) == (rules, real_dice)


@pytest.mark.parametrize(
    ("words", "picture", "field"),
    [("May stop early*", "icon-stop-early", "stops_early"), ("A helper*", "icon-helper", "helper")],
)
def test_a_cats_switch_is_ticked_alone_and_holds_for_that_cat(watcher, words, picture, field):
    watcher.click("house rules")
    watcher.click(switch_at(watcher, words, "maunz"))
    [switch] = ticked(watcher)
    assert watcher.widgets[switch].rect.collidepoint(switch_at(watcher, words, "maunz"))
    assert watcher.on(switch).sprites(picture)
    assert is_bright(watcher.on(switch))
    assert not is_bright(watcher.on(switch.replace("maunz", "minz")))
    assert [getattr(seat, field) for seat in next_game(watcher).seats] == [False, True]


def test_a_head_start_shows_as_many_fish_as_the_cat_gets(watcher):
    watcher.click("house rules")
    at = switch_at(watcher, "A head start*", "maunz")
    [switch] = [name for name, each in watcher.widgets.items() if each.rect.collidepoint(at)]
    for fish in (1, 2, 3, 0, 1, 2):
        watcher.click(at)
        assert watcher.on(switch).names("fish*") == ["fish"] * fish + ["fish-eaten"] * (3 - fish)
        assert is_ticked(watcher.on(switch)) == (fish > 0)
    assert [seat.head_start for seat in next_game(watcher).seats] == [0, 2]


def test_the_page_shows_who_is_playing_by_name(watcher):
    add_person(watcher, Cat.COCO, name="Ada")
    watcher.click("house rules")
    screen = watcher.screen
    assert screen.names("face-*") == ["face-minz", "face-coco"]
    assert watcher.widgets["coco helper"].rect.centerx == pytest.approx(
        screen.text("Ada").at.x, abs=2
    )


def test_the_page_ticks_what_a_small_child_brings_and_for_that_cat_alone(watcher):
    add_person(watcher, Cat.MINZ, small_child=True)
    watcher.click("house rules")
    open_gate(watcher)
    screen = watcher.screen
    on = [name for name, each in watcher.widgets.items() if is_ticked(screen.within(each))]
    assert on == ["short game", "minz stops early", "minz helper"]


def test_a_sleeping_cats_aid_does_not_tick_the_start_screens_button(watcher):
    for click in ("coco", "house rules", "coco helper", "back"):
        watcher.click(click)
    assert is_ticked(watcher.on("house rules"))
    watcher.click("coco")
    assert not is_ticked(watcher.on("house rules"))
