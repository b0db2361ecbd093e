"""The rule book: each page's picture shows what its words say."""

from dataclasses import replace

import pygame
import pytest

from minz_game.presentation.languages import Language
from minz_game.presentation.narration import Narration
from minz_game.rules.house_rules import HouseRules, rules_of
from minz_game.rules.setup import Temper
from minz_game.rules.start import seats_for
from minz_game.ui.kit.destinations import About
from minz_game.ui.paint.palette import GOLD
from minz_game.words.controls import Control
from tests.ui.senses.reading import SeenRoom, bright, card_of, dice
from tests.ui.stories import play, trio
from tests.ui.team_stories import team


def page_with(watcher, words):
    if watcher.scene_name != "rules":
        watcher.app.go(Control.RULES)
    for _ in range(21):
        if watcher.screen.texts(words):
            return watcher.screen
        watcher.click("later")
    raise AssertionError(f"no page says {words}")


def ruling_on(page):
    return " ".join(page.text_in(page.card_under(page.sprite("icon-ruling"))))


def test_the_pages_are_numbered_and_an_arrow_is_bright_while_there_are_more(watcher):
    watcher.app.go(Control.RULES)
    for page in range(1, 22):
        assert watcher.screen.words("* / *") == [f"{page} / 21"]
        arrows = ["earlier"] * (page > 1) + ["later"] * (page < 21)
        assert bright(watcher, "earlier", "later") == arrows
        watcher.click("later")
    watcher.click(watcher.on("earlier").sprite("icon-back").at)
    assert watcher.screen.words("* / *") == ["20 / 21"]


def test_each_page_shows_its_rule_with_the_small_print_and_the_dice_that_go_with_it(watcher):
    assert page_with(watcher, "Race to the bowl*").texts("Two to five play*")

    room = SeenRoom(page_with(watcher, "*The highest roll goes first*"))
    assert room.pieces == {
        "minz": "sofa",
        "maunz": "sofa",
        "luna": "sofa",
        "dog": "d6",
        "bowl": "e8",
    }

    page = page_with(watcher, "*as many steps as the wooden die*")
    assert dice(page)[0] == ("cat", len(SeenRoom(page).steps))
    assert page.texts("*Use every step*")

    page = page_with(watcher, "End your move beside the bowl*")
    room = SeenRoom(page)
    assert room.pieces["bowl"] == "d5"
    assert room.steps[-1][1] in set(room.squares("mark-fish")) & {"c5", "d4", "e5"}
    assert page.texts("Passing the bowl*")

    page = page_with(watcher, "Roll the circle*")
    assert dice(page)[0] == ("cat", "circle")
    assert SeenRoom(page).squares("mark-bowl", "mark-place")
    assert page.texts("The bowl goes on*")

    page = page_with(watcher, "Then Bello runs as far*")
    room = SeenRoom(page)
    assert room.steps[-1] == (dice(page)[1][1], room.pieces["maunz"])
    assert page.texts("He leaps over cats*")

    page = page_with(watcher, "A caught cat goes*")
    assert len(page.sprites("mark-home")) == 2
    assert page.texts("Whoever moved Bello chooses*")

    room = SeenRoom(page_with(watcher, "An animal that cannot*"))
    assert (room.pieces["minz"], [room.pieces["dog"]]) == ("sofa", room.squares("exit-mat")[:1])
    assert room.nearest(room.sight.sprite("mark-shut-in"), "c1", room.pieces["maunz"]) == "c1"


def test_the_food_for_each_number_of_players_is_drawn_fish_by_fish(watcher):
    page = page_with(watcher, "The more cats play*")
    for players, food in ((2, 11), (3, 16), (4, 21), (5, 26)):
        row = card_of(page, str(food))
        assert (len(row.sprites("face-*")), len(row.sprites("fish"))) == (players, food)


def test_what_is_barred_is_crossed_out_and_the_route_goes_round_it(watcher):
    room = SeenRoom(page_with(watcher, "The table is in the way*"))
    table = room.sight.sprite("table-*").rect
    assert [table.collidepoint(each.at) for each in room.sight.sprites("icon-no")] == [True, True]
    assert [square for _, square in room.steps] == ["b2", "c2", "d2", "e2", "e3"]

    room = SeenRoom(page_with(watcher, "Nobody walks onto the sofa*"))
    assert room.squares("icon-no") == ["c1"]

    room = SeenRoom(page_with(watcher, "*nor cross it*"))
    assert sorted([room.pieces["minz"], *room.squares("icon-no")]) == room.squares("chair")
    assert [square for _, square in room.steps] == ["d3", "c3", "b3", "b4"]


def test_our_rulings_are_marked_and_no_printed_rule_is(watcher):
    rulings = {
        "Race to the bowl*": ("Bello does not move again", "win together"),
        "The cats start*": ("brown die", "roll again"),
        "The more cats*": (),
        "Roll both dice*": ("counts as visited",),
        "The table is*": ("The bowl is in the way",),
        "Nobody walks*": ("counts as one step",),
        "End your move*": ("No cat eats from the armchair", "Passing", "put beside you"),
        "Roll the circle*": ("another square, with no animal",),
        "Then Bello*": ("without catching them", "not stop on your own cat"),
        "On a chair*": (),
        "A caught cat*": (),
    }
    for rule, ours in rulings.items():
        page = page_with(watcher, rule)
        assert bool(page.sprites("icon-ruling")) == bool(ours), rule
        assert all(words in ruling_on(page) for words in ours), rule


def test_the_narrator_reads_each_page_as_it_is_turned(watch):
    watcher = watch(narration=Narration.ALWAYS)
    watcher.app.go(Control.RULES)
    pages = set()
    for _ in range(21):
        pages.add(watcher.screen.text(watcher.listen()[-1].forms[0]).text)
        watcher.click("later")
    assert len(pages) == 20


def test_the_living_room_is_called_our_reconstruction_and_opens_in_the_editor(watcher):
    page_with(watcher, "*the living room is our reconstruction*")
    watcher.click("build")
    assert watcher.scene.draft.board.rows == watcher.household.rooms.board.rows
    watcher.click("c3")
    half_built = watcher.scene.draft.board
    watcher.click("back")
    watcher.click("build")
    assert watcher.scene.draft.board == half_built != watcher.household.rooms.board


def golden(page):
    return [page.text_in(card) for card in page.cards(GOLD)]


def test_that_the_armchair_is_like_a_chair_is_printed(watcher):
    page = page_with(watcher, "*The armchair is like a chair*")
    assert not page.sprites("icon-ruling")


@pytest.mark.parametrize(
    ("game", "fish"),
    [(trio(house_rules=HouseRules(short_game=True)), 8), (trio(), 16), (team(), 7)],
)
def test_from_a_game_the_book_gives_that_games_fish(watcher, game, fish):
    watcher.app.go(About(Control.RULES, game))
    page = page_with(watcher, "The more cats play*")
    assert page.texts(f"This game began with {fish} fish*")
    assert golden(page)[0] == [str(fish)]
    row = card_of(page, str(fish))
    assert (len(row.sprites("face-*")), len(row.sprites("fish"))) == (len(game.seats), fish)


def test_a_house_rule_stands_on_the_page_that_it_changes_with_the_cats_that_have_it(watcher):
    watcher.app.go(About(Control.RULES, trio(house_rules=HouseRules(dog_always_moves=True))))
    page = page_with(watcher, "The more cats play*")
    assert card_of(page, "A head start*").names("face-*") == ["face-coco", "face-hugo"]
    assert not page.texts("Bello moves even*", "The short game*")
    page = page_with(watcher, "An animal that cannot*")
    assert golden(page) == [["Bello moves even if the cat is shut in"]]


def test_a_game_of_together_opens_on_its_own_sealed_pages_and_has_none_of_the_races(watcher):
    watcher.app.go(About(Control.RULES, team(temper=Temper.SLEEPY)))
    assert watcher.screen.texts("The cats are one team*")
    pages = []
    for _ in range(watcher.scene.pages):
        pages.append(watcher.screen)
        watcher.click("later")
    assert [bool(page.texts("Together is our own game*")) for page in pages] == [True] * 7 + [
        False
    ] * 6
    assert all(page.sprites("icon-ruling") for page in pages[:7])
    assert golden(pages[6]) == [["Sleepy", "Naps on a 4, 5 or 6"]]
    assert any(page.texts("Roll both dice*") for page in pages)
    assert not any(page.texts("Race to*", "Whoever moved Bello*") for page in pages)


def test_the_arrow_keys_turn_the_pages(watcher):
    watcher.app.go(Control.RULES)
    for key, page in (
        (pygame.K_LEFT, 1),
        (pygame.K_RIGHT, 2),
        (pygame.K_DOWN, 3),
        (pygame.K_LEFT, 2),
    ):
        watcher.press(key)
        assert watcher.screen.texts(f"{page} / 21")


def test_the_menu_of_a_game_opens_the_book_for_that_game(watcher):
    play(watcher, [], team())
    for click in ("menu", "rules"):
        watcher.click(click)
    assert watcher.screen.texts("The cats are one team*")


def test_a_click_on_a_page_reads_its_rule_again(watch):
    watcher = watch(narration=Narration.ALWAYS)
    rule = page_with(watcher, "Roll both dice*").text("Roll both dice*")
    watcher.listen().clear()
    watcher.click(rule.at)
    assert [line.forms for line in watcher.listen()] == [(rule.text,)]


@pytest.mark.parametrize("language", Language)
def test_every_page_fits_with_every_house_rule_on(watch, language):
    watcher = watch(language=language, size=(800, 600))
    rules = HouseRules(**{rule.key: rule.values[-1] for rule in rules_of(HouseRules)})
    seats = tuple(
        replace(each, stops_early=True, head_start=3, helper=True) for each in seats_for(5)
    )
    for together, pages in ((None, 13), (Temper.SLEEPY, 2)):
        watcher.app.go(About(Control.RULES, trio(seats, house_rules=rules, together=together)))
        for _ in range(pages):
            watcher.picture()
            watcher.press(pygame.K_RIGHT)
    assert not watcher.app.supplies.overflowed


def test_the_shield_on_the_chair_hides_no_step_of_bellos(watcher):
    page = page_with(watcher, "On a chair*")
    assert not page.sprite("mark-bubble").rect.colliderect(page.text("4").rect)


def test_enter_turns_the_pages_and_after_the_last_closes_the_book(watcher):
    watcher.app.go(About(Control.RULES, team()))
    for _ in range(12):
        watcher.press(pygame.K_RETURN)
    assert watcher.screen.texts("13 / 13")
    watcher.press(pygame.K_UP)
    assert watcher.screen.texts("12 / 13")
    for _ in range(2):
        watcher.press(pygame.K_RETURN)
    assert watcher.scene_name == "home"


def test_from_a_race_the_pages_of_together_say_nothing_of_this_game(watcher):
    watcher.app.go(About(Control.RULES, trio(house_rules=HouseRules(short_game=True))))
    assert not watcher.screen.texts("This game began*")
    for _ in range(14):
        watcher.press(pygame.K_RIGHT)
    page = watcher.screen
    assert page.texts("Every fish that a cat eats*") and golden(page) == []
    assert len(card_of(page, "9").sprites("face-*")) == 1 and not page.texts("This game began*")


def test_the_bubbles_show_who_wins_and_who_takes_the_fish(watcher):
    for words, bubbles in (
        ("Race to the bowl*", ["crown", "fish"]),
        ("On a chair*", ["icon-safety"]),
        ("The cats are one team*", ["crown", "crown"]),
        ("*Bello takes a fish*", ["fish"]),
    ):
        page = page_with(watcher, words)
        shown = [page.above(each).names()[0] for each in page.sprites("mark-bubble")]
        assert shown == bubbles, words
