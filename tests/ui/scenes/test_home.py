"""The home screen: who is awake, and the cards that start a game or carry one on."""

from dataclasses import replace

import pygame
import pytest

from minz_game.presentation.portraits import Portrait
from minz_game.rules.setup import Cat, PlayedBy, Temper
from minz_game.ui.kit.destinations import To, ToPlay
from minz_game.ui.paint.palette import GOLD
from minz_game.words.controls import Control
from minz_game.words.narration.home_lines import PICK_A_GAME, STAYS_AWAKE, WHICH_ANEW, WHO_PLAYS
from minz_game.words.narration.screen_lines import HELLO
from tests.ui.senses.reading import card_of, scores
from tests.ui.table import team as together
from tools.families import add_person, wake_computer


@pytest.fixture
def family(watcher):
    """Zoé, a small child, and Papa are awake. Tom is asleep."""
    add_person(watcher, Cat.MINZ, name="Tom")
    add_person(watcher, Cat.LUNA, name="Papa", portrait=Portrait.MAN)
    add_person(watcher, Cat.HUGO, name="Zoé", portrait=Portrait.PLAITS, small_child=True)
    watcher.click("minz")
    return watcher


def leave_unfinished(watcher, together=None):
    """Begins a game of those awake, makes a move and goes home. Returns the game's id."""
    host = watcher.household.host
    session = host.begin(host.setup(together))
    watcher.app.go(ToPlay(session))
    watcher.wait_for_prompt()
    watcher.click(watcher.first_focus)
    watcher.click("menu")
    watcher.click("home")
    return session.game.id


def game_behind(watcher, *clicks):
    for click in clicks:
        watcher.click(click)
    game = watcher.scene.session.game
    watcher.app.go(To.HOME)
    return game


def test_each_cat_shows_whether_it_is_awake_and_who_plays_it(family):
    wake_computer(family, Cat.COCO, PlayedBy.HARD)
    seen = {cat: (family.on(cat).names("cat-*", "icon-*"), family.on(cat).words()) for cat in Cat}
    assert seen == {
        "minz": (["cat-minz-curled", "icon-face-boy"], ["Tom", "Minz"]),
        "maunz": (["cat-maunz-curled", "icon-computer-friend"], ["Maunz"]),
        "luna": (["cat-luna", "icon-face-man"], ["Papa", "Luna"]),
        "coco": (["cat-coco", "icon-computer-3"], ["Coco"]),
        "hugo": (["cat-hugo", "icon-small-child", "icon-face-plaits"], ["Zoé", "Hugo"]),
    }


@pytest.mark.parametrize("cat", Cat)
def test_a_click_on_a_cat_wakes_it_or_puts_it_to_sleep_and_nothing_else(family, cat):
    people, settings = family.context.people, family.context.settings
    family.click(cat)
    assert family.context.people == replace(people, awake=people.awake ^ {cat})
    assert family.context.settings == settings
    assert family.heard[-1] == ("purr" if cat in people.awake else f"miaow-{cat}")


def test_the_last_person_stays_awake_and_hears_why(family):
    for click in ("coco", "luna", "hugo"):
        family.click(click)
    assert family.on("hugo").names("cat-*") == ["cat-hugo"]
    assert STAYS_AWAKE in family.listen()


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_woken_cat_hops_unless_there_is_to_be_less_motion_and_then_all_is_still(watch, is_calm):
    watcher = watch(reduced_motion=is_calm)
    watcher.click("hugo")
    place = watcher.widgets["hugo"]
    heights = {frame.within(place).sprite("cat-hugo").at.y for frame in watcher.film(0.4, 0.1)}
    assert (len(heights) == 1) == is_calm
    watcher.tick(10)
    assert watcher.scene.is_at_rest


def test_the_cards_show_who_would_play_and_a_lone_racer_gets_the_friend(family):
    assert sorted(family.on("together").names("cat-*")) == ["cat-hugo", "cat-luna"]
    family.click("luna")
    assert family.on("together").names("cat-*") == ["cat-hugo"]
    assert sorted(family.on("race").names("cat-*")) == ["cat-hugo-running", "cat-maunz-running"]
    seats = game_behind(family, "race").setup.seats
    assert [(seat.name, seat.played_by) for seat in seats] == [("Zoé", "person"), ("", "friend")]


def test_the_child_is_greeted_and_enter_plays(family, watch):
    family.household.close()
    watcher = watch()
    assert watcher.listen() == [HELLO, WHO_PLAYS, PICK_A_GAME]
    watcher.press(pygame.K_RETURN)
    assert watcher.scene.table.still.state.setup.together


def test_a_card_carries_on_the_game_of_those_awake_and_nobody_elses(family):
    ours = leave_unfinished(family)
    assert family.on("race").sprites("bookmark") and not family.on("together").sprites("bookmark")
    assert family.widgets["race"].line == Control.CONTINUE.line
    family.click("hugo")
    assert not family.screen.sprites("bookmark") and "anew" not in family.widgets
    papas = leave_unfinished(family)
    assert game_behind(family, "race").id == papas != ours
    family.click("hugo")
    assert game_behind(family, "race").id == ours


def test_the_card_shows_each_cats_fish_so_far(watcher):
    add_person(watcher, Cat.MINZ, aids={"head_start": 1})
    add_person(watcher, Cat.COCO, aids={"head_start": 3})
    leave_unfinished(watcher)
    assert watcher.on("race").names("face-*", "fish")[-6:] == [
        *("face-minz", "fish", "face-coco", "fish", "fish", "fish")
    ]


def test_with_both_games_unfinished_there_are_at_most_13_controls_and_each_can_start_anew(family):
    race, team = leave_unfinished(family), leave_unfinished(family, Temper.HUNGRY)
    assert len(family.widgets) <= 13
    assert family.first_focus == "together"
    anew = family.widgets["anew"].rect
    assert anew.size == family.widgets["door"].rect.size
    assert not any(anew.colliderect(family.widgets[card].rect) for card in ("race", "together"))
    family.click("anew")
    assert family.listen()[-1] == WHICH_ANEW
    assert not family.screen.sprites("bookmark")
    assert game_behind(family, "anew", "race").id == race
    assert game_behind(family, "anew", "race").id not in (race, team)
    assert game_behind(family, "together").id == team


def test_a_small_childs_next_game_is_in_the_next_room_unless_one_was_chosen(family):
    rooms = [room.board for room in family.household.rooms.listed()]
    played = [game_behind(family, "race").setup.board for _ in range(len(rooms) + 1)]
    assert played == [*rooms, rooms[0]]
    assert game_behind(family, "rooms", "room 4", "race").setup.board == rooms[3]
    family.click("race")
    family.scene.session.finish_early()
    family.wait(2)
    finished_in = family.scene.session.game.setup.board
    assert (
        game_behind(family, "again").setup.board
        == rooms[(rooms.index(finished_in) + 1) % len(rooms)]
    )


def test_bigger_players_stay_in_their_room(family):
    family.click("hugo")
    assert len({game_behind(family, "race").setup.board for _ in range(2)}) == 1


@pytest.mark.parametrize("has_small_child", [False, True])
def test_muting_lasts_until_the_next_start_where_there_is_a_small_child(watch, has_small_child):
    watcher = watch()
    add_person(watcher, Cat.MINZ, small_child=has_small_child)
    watcher.click("sound")
    assert watcher.on("sound").names() == ["icon-sound-off"]
    watcher.household.close()
    assert watch().on("sound").names() == ["icon-sound" if has_small_child else "icon-sound-off"]


def test_each_picture_behind_the_door_leads_to_the_page_that_bears_it(watcher):
    watcher.click("door")
    for picture, heading in (
        ("icon-rules", "The rules"),
        ("icon-settings", "Settings"),
        ("icon-house-rules", "House rules"),
        ("icon-shelf", "Saved games"),
    ):
        watcher.click(watcher.screen.sprite(picture).at)
        assert card_of(watcher.screen, heading).names() == [picture]
        watcher.click("back")
    watcher.click("build")
    assert watcher.scene_name == "editor"


def test_the_together_card_shows_all_the_teams_fish_and_then_bellos(watcher):
    seats = tuple(
        add_person(watcher, cat, aids={"head_start": fish}).seat
        for cat, fish in ((Cat.MINZ, 1), (Cat.LUNA, 2))
    )
    together.play(watcher, together.ZOE_TO_WALK, seats)
    watcher.click("f5")
    watcher.wait_for_prompt()
    watcher.app.go(To.HOME)
    assert watcher.on("together").names("face-*", "fish") == [
        *("face-minz", "face-luna", "fish", "fish", "fish", "face-dog", "fish")
    ]
    card = watcher.on("together")
    assert not card.within(card.sprite("face-dog")).sprites("fish")


def test_where_the_fish_would_not_fit_on_the_card_each_cat_has_its_number(watcher):
    for cat, fish in zip(Cat, (1, 3, 0, 2, 3), strict=True):
        add_person(watcher, cat, aids={"head_start": fish})
    leave_unfinished(watcher)
    assert scores(watcher.on("race")) == list(zip(Cat, (1, 3, 0, 2, 3), strict=True))


def test_anew_marks_only_the_card_with_a_game_and_esc_puts_the_bookmark_back(family):
    def marks():
        cards = "race", "together", "puzzles"
        return [family.on(card).names("bookmark", "icon-new-game") for card in cards]

    ours = leave_unfinished(family)
    assert marks() == [["bookmark"], [], []]
    assert [bool(family.on(card).cards(GOLD)) for card in ("race", "together")] == [True, False]
    assert len(family.screen.sprites(Control.ANEW.picture)) == 1
    family.click("anew")
    assert marks() == [["icon-new-game"], [], []]
    assert family.on("anew").sprites("icon-yes")
    family.press(pygame.K_ESCAPE)
    assert (family.scene_name, marks()) == ("home", [["bookmark"], [], []])
    assert game_behind(family, "race").id == ours


def test_anew_is_forgotten_after_a_visit_to_the_puzzles(family):
    ours = leave_unfinished(family)
    for click in ("anew", "puzzles", "back"):
        family.click(click)
    assert game_behind(family, "race").id == ours


def test_a_card_shows_the_cats_of_its_unfinished_game_until_it_would_start_anew(family):
    leave_unfinished(family)
    wake_computer(family, Cat.COCO)
    runners = ["cat-hugo-running", "cat-luna-running"]
    assert sorted(family.on("race").names("cat-*")) == runners
    family.click("anew")
    assert sorted(family.on("race").names("cat-*")) == ["cat-coco-running", *runners]


def test_the_puzzles_card_shows_no_computers_cat(family):
    wake_computer(family, Cat.COCO)
    assert sorted(family.on("puzzles").names("cat-*")) == ["cat-hugo-thinking", "cat-luna-thinking"]


def test_enter_takes_the_race_while_a_small_child_has_its_lessons_to_come(watch):
    watcher = watch(as_launched=True)
    for click in ("childs game", "back"):
        watcher.click(click)
    watcher.tick(5)
    assert watcher.on("race").sprites("pointer")


def test_the_round_buttons_are_in_the_window_and_in_their_order(watcher):
    buttons = [watcher.widgets[name].rect for name in ("rooms", "wardrobe", "sound", "door")]
    assert all(watcher.context.area.contains(button) for button in buttons)
    assert buttons == sorted(buttons, key=lambda button: button.x)
