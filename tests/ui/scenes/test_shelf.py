"""Each saved game's card on the shelf."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from pygame import FRect

from minz_game.play.game.switched_on import REAL_DICE
from minz_game.presentation.languages import Language
from minz_game.rules.house_rules import HouseRules, rules_of
from minz_game.rules.setup import LEVELS, Cat, Seat, Setup
from minz_game.rules.start import seats_for
from minz_game.storage.formats.people import HELPER
from minz_game.storage.formats.rooms import living_room
from minz_game.words.house_rules import picture_and_words
from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, bright
from tests.ui.stories import saved
from tools.families import add_person


def shelf_of(watcher, *games):
    """The last game is the latest."""
    for game in games:
        watcher.household.games.save(game)
        watcher.tick()
    watcher.click("door")
    watcher.click("shelf")
    watcher.wait(0.4)


def row_of(card, cat):
    """What is level with this cat's face, and to the right of it."""
    face = card.sprite(f"face-{cat}").at
    return card.within(FRect(face.x + 18, face.y - 14, 262, 28))


def players(card):
    faces = sorted(card.sprites("face-*"), key=lambda face: face.at.y)
    cats = [face.name.removeprefix("face-") for face in faces]
    return [(cat, *row_of(card, cat).words()) for cat in cats]


def test_a_card_shows_its_own_games_players_scores_and_position(watcher):
    shelf_of(watcher, saved(stories.ZOE_TO_ROLL), saved(stories.ONE_FISH_LEFT, stories.DUEL))
    duel, trio = watcher.on("game 0"), watcher.on("game 1")
    assert players(trio) == [("maunz", "1", "Ada"), ("coco", "3", "Coco"), ("hugo", "2", "Zoe")]
    assert players(duel) == [("luna", "3", "Ada"), ("minz", "3", "Minz")]
    assert SeenRoom(duel).pieces == {"luna": "d2", "minz": "e3", "dog": "b5", "bowl": "d3"}
    assert not watcher.screen.sprites("crown")


def test_the_winner_of_a_finished_game_is_crowned(watcher):
    shelf_of(watcher, saved(stories.ADA_HAS_EATEN, finished_early=True))
    card = watcher.on("game 0")
    assert card.sprite("crown").at.distance_to(card.sprite("face-coco").at) < 20


def test_a_card_is_dated_by_the_last_move_in_local_time(watcher):
    changed = datetime(2024, 3, 9, 17, 5).astimezone(UTC)
    shelf_of(watcher, saved(stories.OPENING, started=changed - timedelta(40), changed=changed))
    assert watcher.on("game 0").texts("9 Mar 2024, 17:05")


def test_a_card_opens_reviews_and_deletes_the_game_that_it_shows(watcher):
    shelf_of(watcher, saved(stories.OPENING), saved(stories.ONE_FISH_LEFT[:5], stories.DUEL))
    assert watcher.on("game 0").texts("Minz")
    watcher.click(watcher.on("game 1").sprite("icon-review").at)
    assert watcher.screen.sprites("cat-hugo")
    watcher.click("back")
    watcher.click(watcher.on("game 0").sprite("icon-delete").at)
    assert watcher.screen.overlay.words() == ["Put this game in the bin?"]
    watcher.click("yes")
    watcher.wait(0.2)
    assert watcher.screen.words("Minz", "Zoe") == ["Zoe"]
    watcher.click("game 0")
    assert SeenRoom(watcher.screen).pieces["maunz"] == "e6"


def test_the_pages_are_numbered_and_hold_every_game_once(watcher):
    setups = [stories.trio(stories.with_seat(0, name=name)) for name in "ABCDEFG"]
    shelf_of(watcher, *(saved(stories.START, setup) for setup in setups))
    names = []
    for number, arrow in (("1 / 2", "later"), ("2 / 2", "earlier")):
        assert watcher.screen.words("* / *") == [number]
        assert bright(watcher, "earlier", "later") == [arrow]
        names += watcher.screen.words("[A-G]")
        watcher.click(arrow)
        watcher.wait(0.2)
    assert sorted(names) == list("ABCDEFG")


def test_only_an_empty_shelf_says_what_it_is_for(watcher):
    shelf_of(watcher)
    assert watcher.screen.texts("Every game that you play is kept here.")
    watcher.click("back")
    watcher.click("back")
    shelf_of(watcher, saved(stories.START))
    assert not watcher.screen.texts("Every game*")


def test_a_card_names_its_room_and_translates_only_a_shipped_name(watch):
    watcher, seats = watch(language=Language.GERMAN), stories.DUEL.seats
    boards = living_room(), replace(stories.SNUG, name=living_room().name)
    shelf_of(watcher, *(saved((), Setup(board, seats)) for board in boards))
    assert watcher.on("game 0").texts("Living room") and watcher.on("game 1").texts("Wohnzimmer")


def test_a_card_shows_the_level_of_each_computer_beside_its_cat(watcher):
    seats = (Seat(Cat.MINZ), *map(Seat, list(Cat)[1:], LEVELS))
    shelf_of(watcher, saved((), Setup(living_room(), seats)))
    shown = [row_of(watcher.on("game 0"), seat.cat).names("icon-computer*") for seat in seats]
    assert shown == [[], *([f"icon-computer-{level}"] for level in ("friend", 1, 2, 3))]
    rows = [row_of(watcher.on("game 0"), seat.cat) for seat in seats]
    assert [len(row.sprites("icon-level-on")) for row in rows] == [0, 0, 1, 2, 3]


@pytest.mark.parametrize(
    "rule", [*rules_of(HouseRules), *rules_of(Seat), HELPER, REAL_DICE], ids=lambda rule: rule.key
)
def test_a_card_shows_the_house_rules_that_are_on_and_no_other(watcher, rule):
    printed = setup = Setup(living_room(), seats_for(2))
    if rule is REAL_DICE:
        setup = rule.with_next_value(setup)
    elif hasattr(Seat, rule.key):
        setup = replace(setup, seats=(setup.seats[0], rule.with_next_value(setup.seats[1])))
    else:
        setup = replace(setup, house_rules=rule.with_next_value(setup.house_rules))
    shelf_of(watcher, saved((), printed), saved((), setup))
    with_rule, without = (set(watcher.on(card).names("icon-*")) for card in ("game 0", "game 1"))
    assert with_rule - without == {picture_and_words(rule)[0]}


def test_two_who_won_together_are_both_crowned(watcher):
    tied = stories.trio(stories.with_seat(0, head_start=3))
    shelf_of(watcher, saved(stories.START, tied, finished_early=True))
    card = watcher.on("game 0")
    crowned = [
        card.within(crown.rect.inflate(20, 30)).names("face-*") for crown in card.sprites("crown")
    ]
    assert crowned == [["face-maunz"], ["face-coco"]]


def test_a_card_does_not_count_a_fish_that_was_undone(watcher):
    shelf_of(watcher, replace(saved(stories.ADA_HAS_EATEN), cursor=len(stories.ADA_TO_WALK)))
    card = watcher.on("game 0")
    assert (players(card)[0], SeenRoom(card).pieces["maunz"]) == (("maunz", "0", "Ada"), "e6")


def test_deleting_an_older_game_leaves_the_latest_to_be_continued(watcher):
    people = [add_person(watcher, seat.cat) for seat in stories.SEATS]
    watcher.click("minz")
    seats = (
        replace(seat, person=each.id) for seat, each in zip(stories.SEATS, people, strict=True)
    )
    ours = stories.trio(tuple(seats))
    shelf_of(watcher, saved(stories.OPENING, ours), saved(stories.ADA_HAS_EATEN, ours))
    for click in ("delete 1", "yes", "back", "back", "race"):
        watcher.click(click)
    assert SeenRoom(watcher.screen).pieces["maunz"] == "e7"
