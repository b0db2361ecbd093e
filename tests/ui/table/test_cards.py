"""Each player's card beside the room."""

import pytest

from minz_game.presentation.speeds import Speed
from minz_game.rules.actions import Roll
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.ui.paint.palette import LIT
from tests.ui import stories
from tests.ui.senses.reading import card_of, dice, number_in
from tests.ui.stories import play, trio, with_seat

NAMES = "Ada", "Coco", "Zoe"


def cards(watcher):
    screen = watcher.screen
    return [card_of(screen, name) for name in NAMES]


def lit(watcher):
    return [name for name, card in zip(NAMES, cards(watcher), strict=True) if card.cards(LIT)]


@pytest.mark.parametrize("size", [(1280, 720), (960, 720)])
def test_a_card_shows_its_own_cat_and_the_cards_are_in_the_order_of_play(watch, size):
    watcher = watch(size=size)
    play(watcher, stories.OPENING)
    seen = cards(watcher)
    assert [card.names("cat-*") for card in seen] == [
        [f"cat-{cat}"] for cat in ("maunz", "coco", "hugo")
    ]
    assert seen == sorted(seen, key=lambda card: sum(card.area.center))


def test_a_card_counts_its_own_fish_in_figures_and_in_pictures(watcher):
    play(watcher, stories.ADA_TO_WALK)
    for eaten, then in (([0, 3, 2], "e7"), ([1, 3, 2], "undo"), ([0, 3, 2], "menu")):
        assert [number_in(card) for card in cards(watcher)] == eaten
        assert [len({tuple(f.at) for f in c.sprites("fish")}) for c in cards(watcher)] == eaten
        watcher.click(then)


def test_only_the_movers_card_is_lit(watcher):
    for actions, name in (
        (stories.HUGO_IS_CAUGHT, "Ada"),
        (stories.COCO_TO_ROLL, "Coco"),
        (stories.ZOE_TO_ROLL, "Zoe"),
    ):
        play(watcher, actions)
        assert lit(watcher) == [name]


@pytest.mark.parametrize("size", [(1280, 720), (800, 600)])
def test_each_of_five_cards_names_the_person_and_the_cat_however_long_the_name(watch, size):
    watcher = watch(size=size)
    names = "Al", "Wilhelmine-Marie", "Papa", "", "Zoe"
    stories.stage(
        watcher, seats=tuple(Seat(cat, name=n) for cat, n in zip(Cat, names, strict=True))
    )
    seen = [card_of(watcher.screen, cat.capitalize()) for cat in Cat]
    assert [card.words()[0][:5] for card in seen] == ["Al", "Wilhe", "Papa", "Coco", "Zoe"]
    assert all(card.area.contains(text.rect) for card in seen for text in card.texts())


def test_the_last_roll_stays_on_its_players_card_until_the_next_turn_is_over(watch):
    watcher = watch(speed=Speed.NORMAL)
    for actions, rolls in (
        (stories.START, [[], [], []]),
        (stories.HUGO_IS_CAUGHT, [[], [], [("cat", 2), ("dog", 1)]]),
        ((*stories.COCO_TO_ROLL, Roll(3, 5)), [[("cat", 1), ("dog", 2)], [], []]),
    ):
        play(watcher, actions)
        assert [dice(card) for card in cards(watcher)] == rolls
    play(watcher, stories.HUGO_IS_CAUGHT)
    watcher.click("sofa")
    assert [bool(dice(card)) for card in cards(watcher)] == [False, False, True]
    watcher.wait(1)
    assert [bool(dice(card)) for card in cards(watcher)] == [True, False, False]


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
def test_the_strip_shows_each_rule_in_force_large_with_the_cats_that_it_is_for(watch, size):
    watcher = watch(size=size)
    seats = with_seat(0, stops_early=True)
    play(watcher, stories.START, trio(seats, house_rules=HouseRules(stay_and_eat=True)))
    screen = watcher.screen
    for picture, badges in (
        ("icon-stay-and-eat", []),
        ("icon-stop-early", ["badge-maunz"]),
        ("icon-head-start", ["badge-coco", "badge-hugo"]),
    ):
        sign = screen.sprite(picture)
        assert sign.rect.w >= 39
        assert screen.within(sign).names("badge-*") == badges
    assert not screen.sprites("icon-short-game")


def test_there_is_no_strip_in_the_game_as_printed(watcher):
    stories.stage(watcher)
    assert not watcher.screen.sprites("icon-house-rules")


def test_the_moon_of_a_last_game_hangs_on_the_wall_and_hides_no_square(watcher):
    play(watcher, stories.OPENING)
    assert not watcher.screen.sprites("moon")
    watcher.context.bedtime.call_last_game()
    watcher.point_at("menu")
    screen = watcher.screen
    assert screen.sprite("moon").rect.collidelist([s.rect for s in screen.sprites("floor-*")]) < 0
