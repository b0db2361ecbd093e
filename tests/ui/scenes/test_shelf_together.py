"""A game of Together on the shelf."""

from dataclasses import replace

import pytest

from minz_game.play.game.history import state_of
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Temper
from minz_game.words.controls import Control
from tests.ui.stories import saved
from tests.ui.team_stories import played_out, team


def test_the_card_shows_bellos_temper_fish_and_crown_and_no_rule_of_the_race(watcher):
    setup = replace(team(), house_rules=HouseRules(short_game=True, dog_always_moves=True))
    game = saved(played_out(setup, careful=False), setup)
    watcher.household.games.save(game)
    watcher.tick()
    watcher.app.go(Control.SHELF)
    watcher.wait(0.5)
    card = watcher.on("game 0")
    bello = card.sprite("temper-hungry")
    row = [text.text for text in card.texts() if abs(text.at.y - bello.at.y) < 4]
    assert row == [str(state_of(game).dog_eaten), "Bello"]
    assert card.sprite("crown").rect.colliderect(bello.rect)
    assert card.names("icon-short-game", "icon-dog-always") == ["icon-short-game"]


@pytest.mark.parametrize(("length", "crowned"), [(None, ["face"] * 2), (3, [])])
def test_a_team_that_has_won_is_crowned_and_nobody_before_the_end(watcher, length, crowned):
    setup = team(temper=next(iter(Temper)))
    watcher.household.games.save(saved(played_out(setup, careful=True)[:length], setup))
    watcher.tick()
    watcher.app.go(Control.SHELF)
    watcher.wait(0.2)
    card = watcher.on("game 0")
    assert card.names("temper-*") == [f"temper-{setup.together}"]
    heads = card.sprites("face-*", "temper-*")
    under = [
        min(heads, key=lambda head: head.at.distance_to(each.at)) for each in card.sprites("crown")
    ]
    assert [head.name.split("-")[0] for head in under] == crowned
