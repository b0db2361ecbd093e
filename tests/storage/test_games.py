from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from minz_game.play.game.dice import roll
from minz_game.rules.actions import RollForStart
from minz_game.rules.limits import MAX_ACTIONS
from minz_game.rules.setup import Cat, Seat, Setup
from minz_game.rules.start import first_state
from minz_game.storage.files.reading import read_game, read_room
from minz_game.storage.formats.games import game_bytes, game_in
from minz_game.storage.formats.rooms import living_room
from minz_game.storage.problems import MAX_BYTES, Fault, FileError
from tests.rules.random_games import random_setup
from tests.storage.sample_games import sample_game

FORMATS = Path(__file__).parent / "formats"


def reloaded(game):
    return game_in(Path("game.minz"), game_bytes(game))


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(), st.integers(0, 80), st.data())
def test_save_then_load_gives_the_same_game_and_the_same_dice_to_come(seed, length, data):
    game = sample_game(seed, length, random_setup(Random(seed)))
    cursor = data.draw(st.integers(0, len(game.actions)))
    game = replace(game, cursor=cursor, inherited=cursor // 2, finished_early=seed % 2 == 0)
    loaded, state = reloaded(game), first_state(game.setup)
    assert loaded == game
    assert roll(state, loaded.seed, cursor) == roll(state, game.seed, cursor)


@pytest.mark.parametrize("seed", [-1, 2**64, -(10**4299)], ids=["negative", "large", "longest"])
def test_any_seed_that_can_be_typed_survives(seed):
    assert reloaded(replace(sample_game(), seed=seed)).seed == seed


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.text(max_size=40))
@example("\ud83d, half a cat")
@example("🐈" * 40)
@example('"\\\x00\r\n\u2028 مينز')
def test_any_name_survives(name):
    board = replace(living_room(), name=name)
    game = sample_game(length=0, setup=Setup(board, (Seat(Cat.MINZ, name=name), Seat(Cat.HUGO))))
    assert reloaded(game) == game


def test_the_longest_game_loads_and_would_fit_if_every_action_were_the_longest():
    game = replace(sample_game(), actions=(RollForStart(1),) * MAX_ACTIONS)
    data = game_bytes(game)
    assert len(data.replace(b"start 1", b"send armchair")) < MAX_BYTES
    assert reloaded(game) == game


@pytest.mark.parametrize(
    ("read", "name", "fault"),
    [(read_game, "room-1.json", Fault.NOT_A_GAME), (read_room, "game-1.minz", Fault.NOT_A_ROOM)],
)
def test_a_room_and_a_game_are_not_taken_for_each_other(read, name, fault):
    with pytest.raises(FileError) as caught:
        read(FORMATS / name)
    assert caught.value.has(fault)
