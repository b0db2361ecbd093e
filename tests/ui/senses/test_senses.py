"""The eyes and ears themselves: if they flattered the game, every test that uses them would."""

import pytest
from pygame import FRect


def show(watcher, paint):
    watcher.scene.paint = paint
    watcher.point_at((0, 0))
    return watcher.screen


@pytest.mark.parametrize("size", [(1280, 720), (800, 600)])
def test_a_sprite_in_a_baked_and_turned_picture_is_seen_where_its_pixels_are(watch, size):
    def paint(painter):
        painter.card(FRect(0, 0, 960, 720), "#FF00FF", 0, 0)
        box = FRect(100, 100, 200, 200)
        painter.baked("pip", box, lambda inner: inner.sprite("pip-dog", (280, 200), 20), angle=90)

    watcher = watch(size=size)
    pip = show(watcher, paint).sprite("pip-dog")
    assert pip.at.distance_to((200, 120)) < 2
    assert watcher.surface.get_at(pip.at * watcher.context.scale) != (255, 0, 255)


def test_a_picture_whose_key_forgets_a_fact_is_seen_to_show_the_old_one(watcher):
    def score(number):
        box = FRect(0, 0, 99, 99)
        return lambda painter: painter.baked(
            "score", box, lambda inner: inner.label(number, box.center, 30)
        )

    assert show(watcher, score("1")).words() == ["1"]
    assert show(watcher, score("2")).words() == ["1"]


def test_a_large_card_and_a_wrapped_text_are_one_thing_each(watcher):
    def paint(painter):
        painter.card(FRect(10, 20, 900, 600), alpha=0.4)
        painter.text("Three fish are left", FRect(100, 100, 120, 200))

    screen = show(watcher, paint)
    [card] = screen.cards()
    assert (card.rect, card.alpha) == (FRect(10, 20, 900, 600), 0.4)
    assert screen.text_in(card) == ["Three fish are left"]


def test_a_sound_is_heard_with_its_volume(watch):
    watcher = watch(volume=50)
    watcher.click("door")
    assert watcher.played == [("click", 0.5)]
