"""Who will play, in which room, and the game that can be continued."""

import pytest
from pygame import FRect

from tests.ui import stories
from tests.ui.senses.reading import COLOURS, SeenRoom, bright, card_of, is_ticked, number_in
from tests.ui.senses.sight import left_to_right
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


def test_at_first_a_person_plays_minz_a_friend_maunz_and_the_others_sleep(watcher):
    assert [each.name for each in left_to_right(watcher.screen.sprites("cat-*"))] == [
        *("cat-minz", "cat-maunz", "cat-luna-asleep", "cat-coco-asleep", "cat-hugo-asleep")
    ]
    assert [chosen(watcher, cat) for cat in CATS] == [
        *("icon-face-boy", "icon-computer-friend", "icon-asleep", "icon-asleep", "icon-asleep")
    ]
    assert [len(bolts(watcher, cat)) for cat in CATS] == [0, 1, 0, 0, 0]


def test_the_robot_and_its_bolts_show_the_level(watcher):
    watcher.click("coco computer")
    assert chosen(watcher, "coco") == "icon-computer-friend"
    assert bolts(watcher, "coco") == ["icon-level-friend"]
    for level in (1, 2, 3):
        watcher.click("coco computer")
        assert chosen(watcher, "coco") == f"icon-computer-{level}"
        assert bolts(watcher, "coco") == ["icon-level-on"] * level + ["icon-level-off"] * (
            3 - level
        )
    watcher.click("coco computer")
    assert chosen(watcher, "coco") == chosen(watcher, "maunz") == "icon-computer-friend"


def test_clicks_on_a_cat_make_it_a_person_a_computer_and_a_sleeper_who_says_nothing(watcher):
    watcher.click("hugo person")
    for icon, voice in (
        ("face-plaits", ["miaow-luna"]),
        ("computer-friend", ["miaow-luna"]),
        ("asleep", []),
    ):
        watcher.played.clear()
        watcher.click("luna")
        assert (chosen(watcher, "luna"), watcher.heard) == (f"icon-{icon}", ["click", *voice])


def test_each_cat_has_its_own_voice_colour_cushion_and_name(watcher):
    for cat in CATS:
        watcher.click(f"{cat} person")
        assert watcher.heard[-1] == f"miaow-{cat}"
        assert watcher.on(f"{cat} person").cards(COLOURS[cat])
        seat = watcher.screen.within(watcher.widgets[cat].rect.inflate(0, 100))
        assert seat.names("cushion-*", "cat-*") == [f"cushion-{cat}", f"cat-{cat}"]
        name = watcher.on(f"{cat} name")
        assert (name.names(), name.words()) == ([f"badge-{cat}"], [cat.capitalize()])


def test_the_last_two_cats_cannot_be_sent_to_sleep(watcher):
    watcher.click("maunz asleep")
    assert (chosen(watcher, "maunz"), watcher.heard) == ("icon-computer-friend", ["nope"])


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_woken_cat_hops_unless_there_is_to_be_less_motion(watch, is_calm):
    watcher = watch(reduced_motion=is_calm)
    watcher.click("hugo person")
    heights = {frame.sprite("cat-hugo").at.y for frame in watcher.film(0.4, 0.1)}
    assert (len(heights) == 1) == is_calm


def test_the_game_begins_with_the_cats_names_and_levels_that_were_shown(watcher):
    for click in ("hugo computer", "hugo computer", "luna person", "maunz asleep", "luna name"):
        watcher.click(click)
    watcher.type("Ada")
    assert watcher.on("luna name").words() == ["Ada"]
    watcher.click("play")
    cards = [card_of(watcher.screen, name) for name in ("Minz", "Ada", "Hugo")]
    assert [card.names("cat-*", "icon-*") for card in cards] == [
        ["cat-minz", "icon-face-boy"],
        ["cat-luna", "icon-face-plaits"],
        ["cat-hugo", "icon-computer-1"],
    ]
    assert not watcher.screen.sprites("cat-maunz")


def test_a_small_childs_seat_shows_a_teddy_and_halves_the_food(watcher):
    assert not is_ticked(watcher.on("house rules"))
    watcher.click("minz child")
    assert bright(watcher, "minz child", "minz person") == ["minz child"]
    assert is_ticked(watcher.on("house rules"))
    teddy = [each for each in watcher.screen.sprites("icon-small-child") if each.alpha == 1]
    assert [each.rect.colliderect(watcher.widgets["minz child"].rect) for each in teddy] == [True]
    watcher.click("play")
    assert number_in(card_of(watcher.screen, "6")) == 6


def test_another_click_gives_a_person_another_face_which_the_card_shows(watcher):
    faces = []
    for _ in range(7):
        watcher.click("minz person")
        faces.append(chosen(watcher, "minz"))
    assert len(set(faces)) == 6
    watcher.click("play")
    assert card_of(watcher.screen, "Minz").names("icon-*") == faces[-1:]


def test_a_lone_player_who_clicks_a_sleeping_cat_changes_to_it(watcher):
    watcher.click("minz name")
    watcher.type("Ada")
    watcher.click("hugo")
    assert watcher.screen.names("cat-minz*", "cat-hugo*") == ["cat-minz-asleep", "cat-hugo"]
    assert (watcher.on("hugo name").words(), chosen(watcher, "hugo")) == (["Ada"], "icon-face-boy")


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


def test_the_words_under_the_pointer_name_the_robots_level(watcher):
    for level in ("easy", "medium", "hard"):
        watcher.click("maunz computer")
        watcher.point_at((0, 0))
        watcher.point_at("maunz computer")
        assert watcher.screen.words("Computer: *") == [f"Computer: {level}"]


def test_a_sleeping_cat_shows_neither_its_bolts_nor_its_teddy(watcher):
    for click in ("luna child", "coco computer", "luna asleep", "coco asleep"):
        watcher.click(click)
    assert bolts(watcher, "coco") == []
    assert all(teddy.alpha < 1 for teddy in watcher.screen.sprites("icon-small-child"))
