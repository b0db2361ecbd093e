"""A family's week. After a grown-up has set up the people, every click is on a picture."""

from dataclasses import replace
from itertools import combinations

import pytest

from minz_game.rules.house_rules import HouseRules
from minz_game.words.controls import Control
from minz_game.words.presents import PRESENTS
from tests.play.families import PAPA, THREE, TOM, ZOE

GROUPS = [group for size in (1, 2, 3) for group in combinations((TOM, ZOE, PAPA), size)]
RACE, TOGETHER = "cat-*-running*", "hearts"


class Day:
    """One run of the game, with the hats that the family should be wearing by now."""

    def __init__(self, watcher, hats):
        self.watcher, self.hats = watcher, hats

    def press(self, picture):
        self.watcher.click(self.watcher.screen.sprites(picture)[-1].at)

    def follow_the_paw(self):
        self.watcher.tick(20)
        self.press("pointer")

    def wake(self, group):
        """Wakes those who play, and then puts the others to sleep."""
        for person in (*group, *(each for each in THREE.present if each not in group)):
            screen = self.watcher.screen
            if bool(screen.sprites(f"cushion-{person.cat}")) != (person in group):
                self.watcher.click(screen.sprite(f"icon-face-{person.portrait}").at)

    def shows_bookmark(self, card):
        screen = self.watcher.screen
        x = screen.sprites(card)[0].at.x
        return any(0 < mark.at.x - x < 350 for mark in screen.sprites("bookmark"))

    def sit_down(self, group, card):
        """Presses a card, and checks that each has their own cat, name, help, hat and voice."""
        watcher = self.watcher
        self.press(card)
        while watcher.scene_name != "play":
            self.press("icon-skip") if watcher.screen.sprites(
                "icon-skip"
            ) else self.follow_the_paw()
        watcher.said.clear()
        watcher.wait_for_prompt()
        screen, game = watcher.screen, watcher.scene.session.game
        seats = [replace(seat, helper=False) for seat in game.setup.seats if seat.person]
        assert seats == [replace(person.seat, helper=False) for person in group]
        for person in THREE.present:
            assert bool(screen.texts(person.name)) == (person in group)
        for person in group:
            hats = {name.partition("+")[2] for name in screen.names(f"cat-{person.cat}*")}
            assert hats == {self.hats[person.id]}
        assert bool(watcher.listen()) == (ZOE in group)
        return game

    def play_a_little_and_leave(self):
        for _ in range(2):
            self.watcher.wait_for_prompt()
            self.watcher.click(self.watcher.paw_key)
        self.watcher.wait_for_prompt()
        game = self.watcher.scene.session.game
        self.press("icon-menu")
        self.watcher.click(self.watcher.screen.overlay.sprite(Control.HOME.picture).at)
        return game


@pytest.fixture
def morning(watch):
    """Closes the game if it is running, and starts it again."""
    hats, days = {person.id: person.wears for person in THREE.present}, []

    def start():
        for day in days[-1:]:
            day.watcher.household.close()
        days.append(Day(watch(reduced_motion=True), hats))
        return days[-1]

    first = start().watcher
    first.context.change_people(THREE)
    first.change(room="small", house_rules=HouseRules(short_game=True))
    return start


def test_each_always_gets_their_own_cat_help_voice_hat_parcels_and_game(morning):
    plans = [(group, RACE) for group in GROUPS] + [((ZOE,), TOGETHER), ((ZOE, PAPA), TOGETHER)]
    left = []
    # Monday to Wednesday: everybody begins a game, and nobody finishes.
    for number, (group, card) in enumerate(plans):
        if number % 3 == 0:
            day = morning()
        day.wake(group)
        assert not day.shows_bookmark(card)
        day.sit_down(group, card)
        left.append(day.play_a_little_and_leave())
    # Thursday and Friday: each finds that game again, in another order.
    for number, ((group, card), game) in enumerate(reversed([*zip(plans, left, strict=True)])):
        if number % 5 == 0:
            day = morning()
        day.wake(group)
        assert day.shows_bookmark(card)
        found = day.sit_down(group, card)
        assert (found.id, found.actions) == (game.id, game.actions)
        day.play_a_little_and_leave()
    # Saturday: Zoé and Papa finish theirs, and are called away from their parcels.
    day = morning()
    day.wake((ZOE, PAPA))
    day.sit_down((ZOE, PAPA), RACE)
    day.watcher.play_to_the_end()
    # Sunday: Tom finds no parcel. The others each open their own, and all three play on.
    day = morning()
    assert (day.shows_bookmark(RACE), day.shows_bookmark(TOGETHER)) == (False, True)
    day.wake((TOM,))
    assert not day.watcher.screen.sprites("parcel")
    for person, present in zip((PAPA, ZOE), PRESENTS, strict=False):
        day.wake((person,))
        day.press("parcel")
        for _ in range(3):
            day.follow_the_paw()
        assert (day.watcher.scene_name, day.watcher.screen.names("parcel")) == ("home", [])
        day.hats[person.id] = present.key
    day.wake((TOM, ZOE, PAPA))
    assert day.sit_down((TOM, ZOE, PAPA), RACE).id == left[len(GROUPS) - 1].id
