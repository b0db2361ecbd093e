"""The grown-ups' page of who plays."""

from dataclasses import replace

import pytest

from minz_game.presentation.portraits import Portrait
from minz_game.rules.setup import Cat, PlayedBy, Seat
from minz_game.words.controls import Control
from tests.play.families import PAPA, THREE, TOM, ZOE, family
from tests.ui.senses.reading import is_ticked


@pytest.fixture
def page(watcher):
    watcher.context.change_people(THREE)
    watcher.app.go(Control.PEOPLE)
    return watcher


def click(puppet, *keys):
    for key in keys:
        puppet.click(key)


def ticked(watcher):
    screen = watcher.screen
    cards = {name: each for name, each in watcher.widgets.items() if not name.startswith("person")}
    return [name for name, each in cards.items() if is_ticked(screen.within(each))]


def test_each_tab_shows_who_plays_that_cat(page):
    tabs = [page.on(cat) for cat in Cat]
    assert [tab.words() for tab in tabs] == [["Tom"], ["Maunz"], ["Zoé"], ["Coco"], ["Papa"]]
    assert tabs[2].names("face-*", "icon-*") == [
        "face-luna+big-bow",
        "icon-face-plaits",
        "icon-small-child",
    ]
    assert tabs[3].names("icon-*") == ["icon-computer-friend", "icon-plus"]


def test_a_new_person_is_named_at_once_and_plays_with_what_was_chosen(page, watch):
    click(page, "coco", "add person")
    page.type("Ida")
    click(page, "person woman", "small child", "helper", "head start", "head start")
    assert ticked(page) == ["coco", "small child", "stops early", "head start", "danger marks"]
    assert page.on("head start").names("fish*") == ["fish", "fish", "fish-eaten"]
    tom, zoe, ida, papa = watch().household.host.setup().seats
    assert (tom, zoe, papa) == (TOM.seat, ZOE.seat, PAPA.seat)
    assert replace(ida, person="") == Seat(
        Cat.COCO,
        name="Ida",
        stops_early=True,
        head_start=2,
        small_child=True,
        portrait=Portrait.WOMAN,
        danger_marks=True,
    )


def test_a_computers_level_and_aids_are_for_that_cat_alone(page):
    click(page, "coco", "computer hard", "stops early")
    assert ticked(page) == ["coco", "computer hard", "stops early"]
    assert [page.context.people.seat_of(cat) for cat in (Cat.MAUNZ, Cat.COCO)] == [
        Seat(Cat.MAUNZ, PlayedBy.FRIEND),
        Seat(Cat.COCO, PlayedBy.HARD, stops_early=True),
    ]


def test_a_removed_person_is_brought_back_with_all_that_was_theirs(page):
    page.household.dressing_room.grant(ZOE.id, "a puzzle")
    click(page, "luna", "remove person", "hugo", "remove person")
    assert (page.context.people.present, page.household.dressing_room.waiting) == ([TOM], [])
    click(page, "luna")
    page.click(page.screen.text("Zoé").at)
    assert page.context.people.awake_people == [TOM, ZOE]
    assert len(page.household.dressing_room.waiting) == 1


def test_any_number_of_removed_people_can_be_reached(page):
    click(page, "coco")
    for number in range(5):
        click(page, "add person")
        page.type(f"Guest {number}")
        click(page, "remove person")
    seen = set()
    for _ in range(3):
        seen |= set(page.screen.words("Guest *"))
        click(page, "later")
    assert len(seen) == 5


def test_the_last_person_cannot_be_removed(page):
    page.context.change_people(family(TOM))
    click(page, "remove person")
    assert page.context.people.present == [TOM]
