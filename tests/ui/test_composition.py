"""Whether things lie where they are understood, and as large as there is room for."""

from dataclasses import replace

import pytest

from minz_game.ai.reasons import Reason, Why
from minz_game.presentation.languages import Language
from minz_game.rules.actions import CIRCLE, Roll
from minz_game.rules.setup import Cat, Temper
from minz_game.ui.kit.destinations import ToPlay
from minz_game.ui.paint.painter import Painter, Supplies
from minz_game.ui.paint.palette import GOLD
from minz_game.ui.table.advice import reason_text
from minz_game.words.catalogue import words_in
from minz_game.words.reasons import Against
from tests.ui import stories, team_stories
from tests.ui.senses.reading import COLOURS, SeenRoom, card_of, dice
from tests.ui.table import team

LONG_NAME = "Wilhelmine-Marie"
RED_CAT = replace(team.BIG_ZOE, cat=Cat.MAUNZ)


def test_in_together_the_red_cats_square_is_framed_in_gold(watcher):
    team.play(watcher, team.ZOE_TO_WALK, (RED_CAT, team.PAPA))
    watcher.point_at("h3")
    room = SeenRoom(watcher.screen)
    assert (room.frames(GOLD), room.frames(COLOURS["maunz"])) == (["h3"], [])


def test_the_bowls_place_is_ringed_in_gold(watcher):
    team.play(watcher, (Roll(CIRCLE, 3),), (RED_CAT, team.PAPA))
    watcher.point_at("h5")
    room = SeenRoom(watcher.screen)
    assert [room.square(ring.at) for ring in room.sight.cards(GOLD)] == ["h5"]


@pytest.mark.parametrize("cats", [1, 2])
def test_two_cards_fill_the_column_and_the_last_roll_covers_no_name(watcher, cats):
    if cats == 1:
        team.play(watcher, team.OPENING[:2], (team.ZOE,))
    else:
        stories.play(watcher, (), stories.trio((team.ZOE, team.PAPA)))
    screen = watcher.screen
    lower = screen.card_under(screen.text("Bello" if cats == 1 else "Papa"))
    assert lower.rect.bottom > 0.88 * screen.area.h
    card = card_of(screen, "Zoe")
    assert card.words("Minz") and card.sprite("cat-minz").rect.w > 0.6 * card.area.w
    assert len(dice(card)) == (2 if cats == 1 else 0)
    assert not any(
        die.rect.collidelistall([t.rect for t in card.texts()]) for die in card.sprites("die-*")
    )


@pytest.mark.parametrize("language", Language)
def test_a_short_hint_has_the_whole_name(language):
    setup = stories.trio(stories.with_seat(0, name=LONG_NAME))
    painter, words = Painter(Supplies(), 1), words_in(language)
    assert LONG_NAME in reason_text(painter, Reason(Why.EATS, 0), setup, Against.OTHER_MOVES, words)


def test_a_lone_winner_has_her_whole_name_in_the_headline(watcher):
    setup = stories.trio(stories.with_seat(0, name=LONG_NAME, head_start=3))
    stories.play(watcher, stories.OPENING, setup, finished_early=True)
    watcher.tick(30)
    assert LONG_NAME in watcher.screen.text("* win*").text


def test_when_bello_wins_each_parcel_lies_on_its_card_beside_the_name(watcher):
    team_stories.finish(watcher, team_stories.team(), careful=False)
    watcher.tick(30)
    screen = watcher.screen
    card, names = screen.card_under(screen.text("Ada")), screen.texts("Ada", "Coco")
    parcels = [parcel.rect for parcel in screen.sprites("parcel")]
    assert len(parcels) == 2 and all(card.rect.contains(parcel) for parcel in parcels)
    assert not any(name.rect.collidelistall(parcels) for name in names)


@pytest.mark.parametrize("card", ["race", "together"])
def test_anew_is_tied_to_the_card_with_the_bookmark(watcher, card):
    host = watcher.household.host
    watcher.app.go(ToPlay(host.begin(host.setup(Temper.SLEEPY if card == "together" else None))))
    watcher.wait_for_prompt()
    for key in ("dice", "menu", "home"):
        watcher.click(key)
    (ribbon,) = watcher.screen.cards("#EE7A57")
    tied = {key for key, widget in watcher.widgets.items() if widget.rect.colliderect(ribbon.rect)}
    assert tied == {"anew", card}
