"""Each player's card beside the room."""

import pytest

from minz_game.rules.setup import PlayedBy
from tests.ui import stories
from tests.ui.senses.reading import COLOURS, card_of, number_in
from tests.ui.stories import play, trio, with_seat

NAMES = "Ada", "Coco", "Zoe"


def cards(watcher):
    screen = watcher.screen
    return [card_of(screen, name) for name in NAMES]


def lit(watcher):
    return [
        (name, card.cards(*COLOURS.values())[0].fill)
        for name, card in zip(NAMES, cards(watcher), strict=True)
        if card.cards(*COLOURS.values())
    ]


@pytest.mark.parametrize("size", [(1280, 720), (960, 720)])
def test_a_card_shows_its_own_cat_and_the_cards_are_in_the_order_of_play(watch, size):
    watcher = watch(size=size)
    play(watcher, stories.OPENING)
    seen = cards(watcher)
    assert [card.names("cat-*", "badge-*") for card in seen] == [
        [f"cat-{cat}", f"badge-{cat}"] for cat in ("maunz", "coco", "hugo")
    ]
    assert seen == sorted(seen, key=lambda card: sum(card.area.center))


def test_a_card_counts_its_own_fish_in_figures_and_in_pictures(watcher):
    play(watcher, stories.ADA_TO_WALK)
    for eaten, then in (([0, 3, 2], "e7"), ([1, 3, 2], "undo"), ([0, 3, 2], "menu")):
        assert [number_in(card) for card in cards(watcher)] == eaten
        assert [len({tuple(f.at) for f in c.sprites("fish")}) for c in cards(watcher)] == eaten
        watcher.click(then)


def test_only_the_movers_card_is_lit_and_in_that_cats_colour(watcher):
    for actions, name, cat in (
        (stories.HUGO_IS_CAUGHT, "Ada", "maunz"),
        (stories.COCO_TO_ROLL, "Coco", "coco"),
        (stories.ZOE_TO_ROLL, "Zoe", "hugo"),
    ):
        play(watcher, actions)
        assert lit(watcher) == [(name, COLOURS[cat])]


def test_a_card_shows_who_plays_it_and_at_what_level(watcher):
    for played_by, icon in (
        (PlayedBy.FRIEND, "icon-computer-friend"),
        (PlayedBy.EASY, "icon-computer-1"),
        (PlayedBy.MEDIUM, "icon-computer-2"),
        (PlayedBy.HARD, "icon-computer-3"),
    ):
        play(watcher, stories.OPENING, trio(with_seat(1, played_by=played_by)))
        icons = [card.sprite("icon-face-*", "icon-computer-*").name for card in cards(watcher)]
        assert icons == ["icon-face-puffs", icon, "icon-face-woman"]


@pytest.mark.parametrize("size", [(1280, 720), (800, 600)])
def test_a_card_shows_its_own_seats_aids(watch, size):
    watcher = watch(size=size)
    child = with_seat(1, small_child=True, stops_early=True, helper=True, head_start=1)
    play(watcher, stories.START, trio(child))
    aids = [set(card.names("icon-*")) - set(card.names("icon-face-*")) for card in cards(watcher)]
    assert aids == [
        set(),
        {"icon-stop-early", "icon-head-start", "icon-helper", "icon-counting"},
        {"icon-head-start"},
    ]
