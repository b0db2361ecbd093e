"""Who will play, in which room, and the game that can be continued."""

from pygame import FRect

from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, bright, card_of, is_ticked
from tests.ui.stories import play

CATS = "minz", "maunz", "luna", "coco", "hugo"


def chosen(watcher, cat):
    if is_ticked(watcher.on(f"{cat} asleep")):
        return "icon-asleep"
    [option] = bright(watcher, f"{cat} child", f"{cat} person", f"{cat} computer")
    return watcher.on(option).names("icon-*")[0]


def bolts(watcher, cat):
    x = watcher.widgets[cat].rect.centerx
    return watcher.screen.within(FRect(x - 80, 0, 160, 720)).names("icon-level-*")


def test_the_gold_button_carries_on_whenever_there_is_a_game_to_carry_on(watcher):
    gold = watcher.widgets["play"].rect.center
    session = play(watcher, stories.OPENING)
    watcher.household.games.save(session.game)
    for click in ("menu", "start", gold):
        watcher.click(click)
    assert watcher.scene.session.game.id == session.game.id
    for click in ("menu", "start", "play"):
        watcher.click(click)
    assert watcher.scene.session.game.actions == ()


def test_continue_shows_the_unfinished_game_as_it_stands(watcher):
    assert "continue" not in watcher.widgets
    for actions, maunz in ((stories.OPENING, "e6"), (stories.ADA_HAS_EATEN, "e7")):
        watcher.household.games.save(play(watcher, actions).game)
        watcher.click("menu")
        watcher.click("start")
        assert SeenRoom(watcher.on("continue")).pieces["maunz"] == maunz


def test_a_finished_game_is_not_offered(watcher):
    play(watcher, stories.ONE_FISH_LEFT, stories.DUEL)
    watcher.click("d2")
    watcher.tick(30)
    watcher.click("start")
    assert (watcher.scene_name, "continue" in watcher.widgets) == ("start", False)


def test_each_picture_leads_to_the_page_that_bears_it(watcher):
    for picture, heading in (
        ("icon-rules", "The rules"),
        ("icon-settings", "Settings"),
        ("icon-house-rules", "House rules"),
        ("icon-shelf", "Saved games"),
    ):
        watcher.click(watcher.screen.sprite(picture).at)
        assert card_of(watcher.screen, heading).names() == [picture]
        watcher.click("back")
