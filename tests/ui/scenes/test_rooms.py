"""Each room's card, and which room is chosen."""

from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, card_of, is_ticked

SIZES = {"Big garden": (12, 9), "Snug bedroom": (6, 5), "Narrow kitchen": (7, 6)}


def ticked(watcher):
    cards = [watcher.on(name) for name in watcher.widgets if name.startswith("room ")]
    return [card.words()[0] for card in cards if is_ticked(card)]


def test_a_card_shows_the_room_that_it_names(watcher):
    watcher.click("rooms")
    assert {name: SeenRoom(card_of(watcher.screen, name)).size for name in SIZES} == SIZES


def test_the_room_that_is_clicked_is_ticked_shown_on_the_home_screen_and_played_in(watcher):
    watcher.click("rooms")
    watcher.click(watcher.screen.text("Narrow kitchen").at)
    assert watcher.on("rooms").names() == ["kitchen-armchair"]
    watcher.click("rooms")
    assert ticked(watcher) == ["Narrow kitchen"]
    watcher.click("back")
    watcher.click("race")
    assert SeenRoom(watcher.screen).size == (7, 6)


def test_only_the_familys_own_room_has_a_bin_and_it_takes_that_room(watcher):
    watcher.household.rooms.keep(stories.SNUG)
    watcher.click("rooms")
    the_bin = watcher.screen.sprite("icon-delete")
    assert card_of(watcher.screen, "Snug").area.collidepoint(the_bin.at)
    watcher.click(the_bin.at)
    assert watcher.screen.overlay.words() == ["Put this room in the bin?"]
    watcher.click("yes")
    assert not watcher.screen.texts("Snug")
    assert ticked(watcher) == [stories.trio().board.name]


def test_the_pencil_opens_the_room_that_it_lies_on(watcher):
    watcher.click("rooms")
    watcher.click(card_of(watcher.screen, "Narrow kitchen").sprite("icon-edit").at)
    assert (watcher.scene_name, SeenRoom(watcher.screen).size) == ("editor", (7, 6))


def test_deleting_another_room_leaves_the_chosen_one_ticked(watcher):
    watcher.household.rooms.keep(stories.SNUG)
    watcher.click("rooms")
    watcher.click(watcher.screen.text("Narrow kitchen").at)
    for click in ("rooms", "delete 5", "yes"):
        watcher.click(click)
    assert ticked(watcher) == ["Narrow kitchen"]


def test_the_pencil_says_that_a_shipped_room_is_changed_as_a_copy(watcher):
    watcher.household.rooms.keep(stories.SNUG)
    watcher.click("rooms")
    for pencil, tip in (("edit 1", "Change a copy"), ("edit 5", "Change")):
        watcher.point_at(pencil)
        assert watcher.screen.words("Change*") == [tip]


def test_giving_up_a_half_built_room_is_asked_and_opens_the_room_that_was_clicked(watcher):
    for click in ("rooms", "build", "a3", "back"):
        watcher.click(click)
    watcher.click(card_of(watcher.screen, "Narrow kitchen").sprite("icon-edit").at)
    assert watcher.screen.overlay.texts("Another room is half built.*")
    watcher.click("yes")
    assert SeenRoom(watcher.screen).size == (7, 6)
