"""The menu during a game, and what is behind its door."""

import pygame
import pytest

from minz_game.presentation.narration import Narration
from minz_game.rules.setup import PlayedBy
from minz_game.storage.files.reading import read_game
from minz_game.words.narration.screen_lines import PAUSED
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, card_of
from tests.ui.stories import play, trio, with_seat


def seats(watcher):
    """Each card's cat, the picture that is chosen, and the lit bolts."""
    menu = watcher.screen
    cards = [card_of(menu, name) for name in ("Ada", "Coco", "Zoe")]
    return [
        (
            card.sprite("cat-*").name,
            *(each.name for each in card.sprites("icon-face-*", "icon-comp*") if each.alpha == 1),
            len(card.sprites("icon-level-on")),
        )
        for card in cards
    ]


def test_the_door_shows_who_plays_each_cat_and_at_what_level(watcher):
    play(watcher, stories.OPENING, trio(with_seat(2, played_by=PlayedBy.MEDIUM)))
    watcher.click("menu")
    watcher.click("door")
    assert seats(watcher) == [
        ("cat-maunz", "icon-face-puffs", 0),
        ("cat-coco", "icon-face-big-boy", 0),
        ("cat-hugo", "icon-computer-2", 2),
    ]


def test_handing_over_changes_that_seat_alone_behind_the_door_and_at_the_table(watcher):
    play(watcher, stories.OPENING)
    watcher.click("menu")
    watcher.click("door")
    for level, bolts in (("friend", 0), (1, 1), (2, 2), (3, 3), ("friend", 0)):
        watcher.click("coco computer")
        assert [seat[1:] for seat in seats(watcher)] == [
            ("icon-face-puffs", 0),
            (f"icon-computer-{level}", bolts),
            ("icon-face-woman", 0),
        ]
    watcher.click("back")
    watcher.click("continue")
    assert card_of(watcher.screen, "Coco").names("icon-computer-*") == ["icon-computer-friend"]


@pytest.mark.parametrize(
    ("way", "words", "picture", "scene"),
    [
        ((), "Home screen", "icon-menu", "home"),
        ((), "The rules", "icon-rules", "rules"),
        (("door",), "Settings", "icon-settings", "settings"),
        (("door",), "Finish now", "icon-finish", "message"),
        (("door",), "Quit", "icon-quit", "door"),
    ],
)
def test_each_tile_does_what_its_words_and_its_picture_say(watcher, way, words, picture, scene):
    play(watcher, stories.OPENING)
    for click in ("menu", *way):
        watcher.click(click)
    screen = watcher.screen if way else watcher.screen.overlay
    watcher.click(card_of(screen, words).sprite(picture).at)
    assert (watcher.scene_name, watcher.app.stack.wants_to_quit) == (scene, words == "Quit")


def test_redo_makes_the_move_again_and_shows_the_table(watcher):
    play(watcher, stories.ADA_HAS_EATEN)
    watcher.click("undo")
    assert SeenRoom(watcher.screen).pieces["maunz"] == "e6"
    for click in ("menu", "redo"):
        watcher.click(click)
    assert (watcher.scene_name, SeenRoom(watcher.screen).pieces["maunz"]) == ("play", "e7")


def test_the_game_can_be_sent_from_the_menu(watcher):
    play(watcher, stories.OPENING)
    for click in ("menu", "share"):
        watcher.click(click)
    [copy] = watcher.household.outbox.folder.glob("*.minz")
    assert read_game(copy).actions == stories.OPENING


def test_the_break_is_announced_with_nothing_to_redo_and_enter_carries_on(watch):
    watcher = watch(narration=Narration.ALWAYS)
    play(watcher, stories.OPENING)
    watcher.click("menu")
    assert watcher.listen()[-1] == PAUSED
    watcher.click("redo")
    assert (watcher.scene_name, watcher.heard[-1]) == ("pause", "nope")
    watcher.press(pygame.K_RETURN)
    assert watcher.scene_name == "play"


def test_a_person_takes_a_seat_back_from_the_computer(watcher):
    play(watcher, stories.OPENING, trio(with_seat(2, played_by=PlayedBy.MEDIUM)))
    for click in ("menu", "door", "hugo person"):
        watcher.click(click)
    assert [seat[1].startswith("icon-face-") for seat in seats(watcher)] == [True] * 3
