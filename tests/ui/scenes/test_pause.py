"""The menu during a game."""

from minz_game.rules.setup import PlayedBy
from tests.ui import stories
from tests.ui.senses.reading import card_of
from tests.ui.stories import play, trio, with_seat


def seats(watcher):
    """Each card's cat, the picture that is chosen, and the lit bolts."""
    menu = watcher.screen.overlay
    cards = [card_of(menu, name) for name in ("Ada", "Coco", "Zoe")]
    return [
        (
            card.sprite("cat-*").name,
            *(each.name for each in card.sprites("icon-face-*", "icon-comp*") if each.alpha == 1),
            len(card.sprites("icon-level-on")),
        )
        for card in cards
    ]


def test_the_menu_shows_who_plays_each_cat_and_at_what_level(watcher):
    play(watcher, stories.OPENING, trio(with_seat(2, played_by=PlayedBy.MEDIUM)))
    watcher.click("menu")
    assert seats(watcher) == [
        ("cat-maunz", "icon-face-puffs", 0),
        ("cat-coco", "icon-face-big-boy", 0),
        ("cat-hugo", "icon-computer-2", 2),
    ]


def test_handing_over_changes_that_seat_alone_in_the_menu_and_at_the_table(watcher):
    play(watcher, stories.OPENING)
    watcher.click("menu")
    for level, bolts in (("friend", 0), (1, 1), (2, 2), (3, 3), ("friend", 0)):
        watcher.click("coco computer")
        assert [seat[1:] for seat in seats(watcher)] == [
            ("icon-face-puffs", 0),
            (f"icon-computer-{level}", bolts),
            ("icon-face-woman", 0),
        ]
    watcher.click("continue")
    assert card_of(watcher.screen, "Coco").names("icon-computer-*") == ["icon-computer-friend"]


def test_each_tile_does_what_its_words_and_its_picture_say(watcher):
    for words, picture, scene in (
        ("Settings", "icon-settings", "settings"),
        ("Finish now", "icon-finish", "message"),
        ("Start screen", "icon-menu", "start"),
        ("Quit", "icon-quit", "pause"),
    ):
        play(watcher, stories.OPENING)
        watcher.click("menu")
        tile = card_of(watcher.screen.overlay, words)
        watcher.click(tile.sprite(picture).at)
        assert (watcher.scene_name, watcher.app.stack.wants_to_quit) == (scene, words == "Quit")
