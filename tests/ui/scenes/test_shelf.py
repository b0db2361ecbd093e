"""Each saved game's card on the shelf."""

from datetime import UTC, datetime, timedelta

from tests.ui import stories
from tests.ui.senses.reading import SeenRoom, bright, scores
from tests.ui.stories import saved


def shelf_of(watcher, *games):
    """The last game is the latest."""
    for game in games:
        watcher.library.save(game)
        watcher.tick()
    watcher.click("shelf")
    watcher.wait(0.4)


def tile_of(watcher, names):
    [tile] = [each for each in watcher.widgets if "game" in each and watcher.on(each).texts(names)]
    return tile


def test_a_card_shows_its_own_games_players_scores_and_position(watcher):
    shelf_of(watcher, saved(stories.ZOE_TO_ROLL), saved(stories.ONE_FISH_LEFT, stories.DUEL))
    trio, duel = (watcher.on(tile_of(watcher, each)) for each in ("Ada, Coco, Zoe", "Ada, Minz"))
    assert scores(trio) == [("maunz", 1), ("coco", 3), ("hugo", 2)]
    assert scores(duel) == [("luna", 3), ("minz", 3)]
    assert SeenRoom(duel).pieces == {"luna": "d2", "minz": "e3", "dog": "b5", "bowl": "d3"}
    assert not watcher.screen.sprites("crown")


def test_the_winner_of_a_finished_game_is_crowned(watcher):
    shelf_of(watcher, saved(stories.ADA_HAS_EATEN, finished_early=True))
    card = watcher.on("game 0")
    assert abs(card.sprite("crown").at.x - card.sprite("face-coco").at.x) < 5


def test_a_card_is_dated_by_the_last_move_in_local_time(watcher):
    changed = datetime(2024, 3, 9, 17, 5).astimezone(UTC)
    shelf_of(watcher, saved(stories.OPENING, started=changed - timedelta(40), changed=changed))
    assert watcher.on("game 0").texts("9 Mar 2024, 17:05")


def test_a_card_opens_reviews_and_deletes_the_game_that_it_shows(watcher):
    shelf_of(watcher, saved(stories.OPENING), saved(stories.ONE_FISH_LEFT[:5], stories.DUEL))
    assert tile_of(watcher, "Ada, Minz") == "game 0"
    watcher.click(watcher.on("game 1").sprite("icon-review").at)
    assert watcher.screen.sprites("cat-hugo")
    watcher.click("back")
    watcher.click(watcher.on("game 0").sprite("icon-delete").at)
    assert watcher.screen.overlay.words() == ["Delete this game for good?"]
    watcher.click("yes")
    watcher.wait(0.2)
    assert watcher.screen.words("Ada, *") == ["Ada, Coco, Zoe"]
    watcher.click("game 0")
    assert SeenRoom(watcher.screen).pieces["maunz"] == "e6"


def test_the_pages_are_numbered_and_hold_every_game_once(watcher):
    setups = [stories.trio(stories.with_seat(0, name=name)) for name in "ABCDEFG"]
    shelf_of(watcher, *(saved(stories.START, setup) for setup in setups))
    names = []
    for number, arrow in (("1 / 2", "later"), ("2 / 2", "earlier")):
        assert watcher.screen.words("* / *") == [number]
        assert bright(watcher, "earlier", "later") == [arrow]
        names += [words[0] for words in watcher.screen.words("?, Coco, Zoe")]
        watcher.click(arrow)
        watcher.wait(0.2)
    assert sorted(names) == list("ABCDEFG")


def test_only_an_empty_shelf_says_what_it_is_for(watcher):
    shelf_of(watcher)
    assert watcher.screen.texts("Every game that you play is kept here.")
    watcher.click("back")
    shelf_of(watcher, saved(stories.START))
    assert not watcher.screen.texts("Every game*")
