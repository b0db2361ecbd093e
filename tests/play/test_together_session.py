"""Whole games of Together are played, saved, loaded and undone."""

import json
from pathlib import Path
from random import Random

import pytest

from minz_game.play.game.history import new_saved_game
from minz_game.play.game.session import Session
from minz_game.play.game.thinker import Thinker
from minz_game.rules.house_rules import HouseRules
from minz_game.rules.setup import Cat, PlayedBy, Seat, Setup, Temper
from minz_game.rules.state import Phase
from minz_game.storage.formats.games import game_bytes, game_in
from minz_game.storage.formats.rooms import living_room


class InMemory:
    busy = False

    def save(self, game):
        self.data = game_bytes(game)


def start(players, temper, saver):
    seats = tuple(map(Seat, Cat, players))
    setup = Setup(living_room(), seats, HouseRules(short_game=True), together=temper)
    return Session(new_saved_game(setup, seed=4), Thinker(), saver)


@pytest.mark.parametrize(
    ("players", "temper"),
    [
        ([PlayedBy.PERSON], Temper.HUNGRY),
        ([PlayedBy.EASY, PlayedBy.PERSON, PlayedBy.MEDIUM], Temper.PLAYFUL),
    ],
)
def test_a_whole_game_is_saved_loaded_and_undone_to_each_choice_of_a_person(players, temper):
    saver, rng, choices = InMemory(), Random(1), []
    session = start(players, temper, saver)
    while not session.state.outcome:
        if prompt := session.prompt:
            assert session.state.phase is not Phase.MOVE_DOG
            choices += [] if prompt.is_roll else [session.state]
            session.choose(rng.choice([prompt.suggested, *prompt.choices[:1]]).action)
        session.advance()
    loaded = Session(game_in(Path("game.minz"), saver.data), Thinker(), InMemory())
    assert loaded.state == session.state and len(choices) > 2
    for state in reversed(choices):
        loaded.undo()
        assert loaded.state == state


def test_a_house_rule_that_is_off_is_not_written():
    game = start([PlayedBy.PERSON], Temper.SLEEPY, InMemory()).game
    setup = json.loads(game_bytes(game))["setup"]
    assert (setup["house_rules"], setup["together"]) == ({"short_game": True}, "sleepy")
    assert not {"stops_early", "head_start"} & set(setup["seats"][0])
