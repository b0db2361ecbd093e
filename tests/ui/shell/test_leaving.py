"""Quitting with something unsaved."""

import pygame

from minz_game.rules.setup import Cat
from tests.storage.faults import full_disk


def close_the_window(watcher):
    """Returns whether the game then quits."""
    watcher.tick()
    for kind in (pygame.WINDOWCLOSE, pygame.QUIT):
        watcher.app.handle(pygame.Event(kind))
    return watcher.app.stack.wants_to_quit


def test_it_says_so_each_time_and_quits_unasked_once_the_disk_has_room(watcher, watch):
    with full_disk():
        watcher.household.dressing_room.dress(Cat.MINZ, "beret")
        for _ in range(2):
            assert not close_the_window(watcher)
            assert watcher.screen.overlay.texts("Not all is saved*")
            watcher.click("no")
    assert close_the_window(watcher)
    assert watch().context.people.outfits == {Cat.MINZ: "beret"}


def test_yes_or_closing_the_window_again_quits_all_the_same(watch, tmp_path):
    one, other = watch(), watch(tmp_path / "other")
    with full_disk():
        for each in (one, other):
            each.household.dressing_room.dress(Cat.MINZ, "beret")
            close_the_window(each)
        one.click("yes")
        assert one.app.stack.wants_to_quit and close_the_window(other)
