"""Who has won, and by how much."""

import pytest

from minz_game.ui.paint.palette import GOLD
from tests.ui import stories
from tests.ui.senses.reading import card_of, number_in
from tests.ui.senses.sight import left_to_right
from tests.ui.stories import play, trio, with_seat

PARTY_SECONDS = 30


def result_of(watcher, actions, setup=None, finished_early=True):
    play(watcher, actions, setup, finished_early=finished_early)
    watcher.tick(PARTY_SECONDS)
    assert watcher.scene_name == "result"
    return watcher.screen


def cat_at(screen, thing):
    return min(screen.sprites("cat-*"), key=lambda cat: abs(cat.at.x - thing.at.x)).name.split("-")[
        1
    ]


@pytest.mark.parametrize(
    ("game", "cheer", "crowned"),
    [
        ((stories.ADA_HAS_EATEN,), "Coco wins!", ["coco"]),
        ((stories.OPENING, trio(with_seat(1, head_start=0))), "Zoe wins!", ["hugo"]),
        (
            (stories.OPENING, trio(with_seat(0, head_start=3))),
            "Ada and Coco win together!",
            ["maunz", "coco"],
        ),
        ((stories.MINZ_HAS_WON, stories.DUEL, False), "Minz wins!", ["minz"]),
    ],
)
def test_those_who_ate_most_are_named_crowned_and_golden(watcher, game, cheer, crowned):
    screen = result_of(watcher, *game)
    assert screen.words("* win*") == [cheer]
    assert [cat_at(screen, crown) for crown in screen.sprites("crown")] == crowned
    assert screen.names("mark-turn-*") == [f"mark-turn-{cat}" for cat in crowned]
    cards = [screen.card_under(number) for number in screen.texts("[0-9]")]
    assert [cat_at(screen, card) for card in cards if card.fill == GOLD] == crowned


def test_each_cat_sits_over_its_own_name_and_its_own_fish(watcher):
    screen = result_of(watcher, stories.ADA_HAS_EATEN)
    for name, cat, eaten in (("Ada", "maunz", 1), ("Coco", "coco", 3), ("Zoe", "hugo", 2)):
        card = card_of(screen, name)
        assert cat_at(screen, card.text(name)) == cat
        assert number_in(card) == len(card.sprites("fish")) == eaten
    cushions = [each.name for each in left_to_right(screen.sprites("cushion-*"))]
    assert cushions == ["cushion-maunz", "cushion-coco", "cushion-hugo"]


@pytest.mark.parametrize(("is_calm", "hopping"), [(False, ["coco"]), (True, [])])
def test_the_winner_hops_under_confetti_unless_there_is_to_be_less_motion(watch, is_calm, hopping):
    watcher = watch(reduced_motion=is_calm)
    play(watcher, stories.ADA_HAS_EATEN, finished_early=True)
    frames = watcher.film(2, 0.5)
    cats = "maunz", "coco", "hugo"
    heights = {cat: {frame.sprite(f"cat-{cat}*").at.y for frame in frames} for cat in cats}
    assert [cat for cat in cats if len(heights[cat]) > 1] == hopping
    assert bool(frames[-1].sprites("confetti-*")) != is_calm


def test_each_button_does_what_its_picture_says(watcher):
    for picture, scene in (("undo", "play"), ("menu", "start"), ("review", "review")):
        watcher.click(result_of(watcher, stories.START).sprite(f"icon-{picture}").at)
        assert watcher.scene_name == scene
    watcher.click(result_of(watcher, stories.ADA_HAS_EATEN).sprite("icon-again").at)
    assert [number_in(card_of(watcher.screen, name)) for name in ("Ada", "Coco")] == [0, 3]
