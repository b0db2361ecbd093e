"""The page of house rules: a switch shows the rule that the next game is played by."""

import pytest

from minz_game.rules.house_rules import HouseRule, HouseRules
from minz_game.rules.setup import Cat
from minz_game.words.controls import Control
from tests.ui.senses.reading import card_of, is_ticked
from tools.families import add_person


def ticked(watcher):
    return [name for name in watcher.widgets if is_ticked(watcher.on(name))]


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
    watcher.app.go(Control.HOUSE_RULES)
    assert ticked(watcher) == []
    watcher.click(card_of(watcher.screen, words).sprite(picture).at)
    assert is_ticked(card_of(watcher.screen, words))
    assert len(ticked(watcher)) == 1
    setup = watcher.household.host.setup()
    assert (setup.house_rules, setup.real_dice) == (rules, real_dice)


def test_the_rules_that_do_not_apply_to_together_say_so(watcher):
    watcher.app.go(Control.HOUSE_RULES)
    screen = watcher.screen
    sentences = "The short*", "Bello moves even*", "Bello needs no*", "A cat beside*", "Real dice*"
    tagged = [bool(card_of(screen, each).texts("Not in Together")) for each in sentences]
    assert tagged == [False, True, True, False, False]


def test_the_page_ticks_the_short_game_that_a_small_child_brings(watcher):
    add_person(watcher, Cat.MINZ, small_child=True)
    watcher.app.go(Control.HOUSE_RULES)
    assert ticked(watcher) == ["short game"]


def test_more_rules_than_fit_go_on_further_pages(watcher, monkeypatch):
    many = [HouseRule("stay_and_eat", (False, True), race_only=True)] * 8
    monkeypatch.setattr("minz_game.ui.scenes.house_rules.rules_of", lambda _: many)
    watcher.app.go(Control.HOUSE_RULES)
    assert len(watcher.screen.sprites("icon-stay-and-eat")) == 5
    watcher.click("later")
    assert len(watcher.screen.sprites("icon-stay-and-eat")) == 3
    assert not watcher.app.supplies.overflowed


def test_a_second_click_turns_a_rule_off_and_leaves_the_others_on(watcher):
    watcher.app.go(Control.HOUSE_RULES)
    for rule in ("real dice", "short game", "dog always moves", "short game"):
        watcher.click(rule)
    assert set(ticked(watcher)) == {"real dice", "dog always moves"}
