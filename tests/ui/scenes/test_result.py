"""Who has won, and by how much."""

import pygame
import pytest

from minz_game.presentation.narration import Narration
from minz_game.presentation.speeds import Speed
from minz_game.rules.setup import Cat
from minz_game.ui.paint.palette import GOLD
from minz_game.words.narration.game_lines import WINS
from minz_game.words.narration.line import number
from minz_game.words.narration.present_lines import COUNT_FIRST, COUNT_NEXT, PLAY_AGAIN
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
    cards = [screen.card_under(figure) for figure in screen.texts("[0-9]")]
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


def test_each_cats_fish_are_counted_aloud_one_by_one_before_anybody_is_crowned(watch):
    watcher = watch(speed=Speed.NORMAL, narration=Narration.ALWAYS)
    play(watcher, stories.ADA_HAS_EATEN, finished_early=True)
    while watcher.scene_name != "result":
        watcher.tick()
    watcher.said.clear()
    told = []
    while not (screen := watcher.screen).sprites("crown", "confetti-*"):
        assert "fanfare" not in watcher.heard and not screen.words("* win*")
        if len(watcher.said) > len(told):
            plate = screen.within(screen.card_under(face := screen.sprite("face-*")))
            told.append((watcher.said[-1], face.name, len(plate.sprites("fish"))))
        watcher.tick(0.2)
    assert told == [
        (number(fish) if fish else naming.of(cat), f"face-{cat}", fish)
        for naming, cat, eaten in (
            (COUNT_FIRST, Cat.MAUNZ, 1),
            (COUNT_NEXT, Cat.COCO, 3),
            (COUNT_NEXT, Cat.HUGO, 2),
        )
        for fish in range(eaten + 1)
    ]
    watcher.listen()
    assert watcher.said[len(told) :] == [WINS.of(Cat.COCO), PLAY_AGAIN]


def test_the_counting_can_be_skipped_and_the_paw_does_not_ask_for_that(watch):
    watcher = watch(speed=Speed.SLOW)
    play(watcher, stories.ADA_HAS_EATEN, finished_early=True)
    watcher.wait(5)
    assert watcher.screen.names("crown", "pointer") == []
    watcher.click(watcher.screen.sprite("icon-skip").at)
    assert watcher.screen.words("* win*") == ["Coco wins!"]


def test_while_one_cat_is_counted_it_is_lit_and_no_later_card_gives_its_fish_away(watch):
    watcher = watch(speed=Speed.NORMAL)
    play(watcher, stories.ADA_TO_WALK, finished_early=True)
    assert watcher.scene_name == "result"
    watcher.tick()
    screen = watcher.screen
    assert screen.text_in(screen.card_under(screen.sprite("face-maunz"))) == ["0"]
    for _ in range(3):
        watcher.tick(2)
    screen = watcher.screen
    assert screen.names("face-*", "mark-turn-*") == ["face-coco", "mark-turn-coco"]
    figures = [card_of(screen, name).words("[0-9]") for name in ("Ada", "Coco", "Zoe")]
    assert figures == [["0"], ["2"], []]


def test_a_click_or_a_key_that_was_meant_for_the_last_move_starts_no_new_game(watcher):
    play(watcher, stories.ADA_HAS_EATEN, finished_early=True)
    watcher.click("again")
    watcher.press(pygame.K_RETURN)
    assert watcher.screen.texts("Coco wins!")


@pytest.mark.parametrize("small_child", [False, True])
def test_the_winner_is_named_aloud_if_a_small_child_has_played(watcher, small_child):
    setup = trio(with_seat(2, small_child=small_child))
    play(watcher, stories.ADA_HAS_EATEN, setup, finished_early=True)
    assert (WINS.of(Cat.COCO) in watcher.listen()) is small_child
    assert watcher.heard == ["fanfare"]
