"""The paw, the keyboard's ring and the words under the pointer."""

import pygame

from minz_game.ui.paint.palette import GOLD
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom
from tests.ui.stories import play


def paw_is_on(watcher, widget):
    return (
        watcher.widgets[widget]
        .rect.inflate(16, 16)
        .collidepoint(watcher.screen.sprite("pointer").at)
    )


def test_the_paw_comes_after_a_wait_and_leaves_with_a_click(watcher):
    watcher.tick(2)
    assert not watcher.screen.sprites("pointer")
    watcher.tick(3)
    assert paw_is_on(watcher, "race")
    watcher.click("sound")
    assert not watcher.screen.sprites("pointer")


def test_the_paw_points_at_the_dice_the_food_the_catch_and_the_far_seat(watcher):
    for actions, target in (
        (stories.OPENING, "dice"),
        (stories.ADA_TO_WALK, "e7"),
        (stories.ADA_HAS_EATEN, "d2"),
        (stories.HUGO_IS_CAUGHT, "sofa"),
    ):
        play(watcher, actions)
        watcher.tick(5)
        assert paw_is_on(watcher, target)


def test_a_wrong_click_swells_the_marks_and_brings_the_paw(watcher):
    play(watcher, stories.ADA_TO_WALK)
    before = watcher.screen
    watcher.click(SeenRoom(before).at("h2"))
    watcher.tick(0.2)
    assert watcher.screen.sprite("mark-fish").rect.w > before.sprite("mark-fish").rect.w * 1.1
    assert paw_is_on(watcher, "e7")


def test_the_keyboards_ring_is_around_what_enter_takes(watcher):
    def ringed():
        rings = [card for card in watcher.screen.cards("none") if card.ink == GOLD]
        widgets = watcher.widgets.items()
        return [name for name, each in widgets for ring in rings if ring.rect.contains(each.rect)]

    assert ringed() == []
    watcher.press(pygame.K_TAB)
    assert ringed() == ["together"]
    watcher.press(pygame.K_TAB, pygame.KMOD_SHIFT)
    assert ringed() == ["race"]
    watcher.press(pygame.K_RETURN)
    assert watcher.scene_name == "play"


def test_the_words_under_the_pointer_say_what_the_button_does(watcher):
    def tips(*widgets):
        before = set(watcher.screen.words())
        for widget in widgets:
            watcher.point_at(widget)
            yield from set(watcher.screen.words()) - before

    assert [*tips("rooms", "sound", "door")] == ["Rooms", "Turn the sound off", "For grown-ups"]
    play(watcher, stories.ADA_TO_WALK)
    assert [*tips("undo", "hint", "menu")] == ["Undo", "Hint", "Menu"]


def test_a_click_puts_the_words_away_until_the_pointer_has_left_and_come_back(watcher):
    watcher.click("sound")
    watcher.point_at("sound")
    assert not watcher.screen.texts("Turn the sound*")
    watcher.point_at((0, 0))
    watcher.point_at("sound")
    assert watcher.screen.words("Turn the sound*") == ["Turn the sound on"]
