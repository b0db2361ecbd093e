"""The grown-ups' page of who plays."""

from dataclasses import replace

import pytest

from minz_game.presentation.portraits import Portrait
from minz_game.rules.setup import LEVELS, Cat, PlayedBy, Seat
from minz_game.storage.formats.people import AIDS
from minz_game.words.controls import Control
from minz_game.words.house_rules import picture_and_words
from tests.play.families import PAPA, THREE, TOM, ZOE, family, with_awake
from tests.ui.senses.reading import card_of, is_bright, is_ticked
from tools.puppet import name_of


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


def test_the_page_opens_on_someone_who_plays(watcher):
    watcher.context.change_people(with_awake(THREE, PAPA, Cat.COCO))
    watcher.app.go(Control.PEOPLE)
    assert ticked(watcher) == ["hugo"]


def test_a_tab_shows_its_own_persons_name_portrait_and_aids(page):
    portraits = [name for name in page.widgets if name.startswith("person")]
    for cat, name, portrait, fish in (("luna", "Zoé", "plaits", 0), ("minz", "Tom", "big boy", 1)):
        click(page, cat)
        screen, widgets = page.screen, page.widgets
        assert screen.text_in(widgets[f"{cat} name"]) == [name]
        chosen = [each for each in portraits if is_bright(screen.within(widgets[each]))]
        assert chosen == [f"person {portrait}"]
        assert len(screen.within(widgets["head start"]).sprites("fish")) == fish


def test_a_small_child_grows_up_and_loses_a_childs_aids(page):
    click(page, "luna", "small child")
    assert ticked(page) == ["luna"]
    assert not page.on("luna").sprites("icon-small-child")


def test_each_removed_person_is_shown_with_their_portrait_and_comes_back_on_the_open_cat(page):
    click(page, "luna", "remove person", "hugo", "remove person", "coco")
    assert "later" not in page.widgets
    for name, portrait in (("Zoé", "plaits"), ("Papa", "man")):
        assert card_of(page.screen, name).names("icon-face-*") == [f"icon-face-{portrait}"]
    page.click(page.screen.text("Papa").at)
    assert [page.on(cat).words() for cat in ("coco", "hugo")] == [["Papa"], ["Hugo"]]


def test_each_level_shows_the_robot_that_it_puts_on_the_tab(page):
    click(page, "coco")
    for level, robot in zip(LEVELS, ("friend", 1, 2, 3), strict=True):
        card = f"computer {level.name.lower()}"
        shown = page.on(card).names("icon-computer*")
        click(page, card)
        assert shown == page.on("coco").names("icon-computer*") == [f"icon-computer-{robot}"]


def test_each_aid_shows_its_own_picture_and_words(page):
    screen = page.screen
    for aid in AIDS:
        card, (picture, words) = screen.within(page.widgets[name_of(aid)]), picture_and_words(aid)
        assert card.words() == [words]
        assert card.sprites("fish" if aid.key == "head_start" else picture)
